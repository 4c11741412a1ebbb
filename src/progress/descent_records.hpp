// What is saved of Descent: the current run, and the records of earlier runs.
#pragma once

#include "core/date.hpp"
#include "descent/log.hpp"
#include "descent/run.hpp"

#include <map>

namespace backstep::progress {

struct SavedRun {
    static constexpr std::size_t log_size = 100;

    /// Counts the player's runs from 1.
    int number = 0;
    descent::Run run;
    /// Oldest first.
    std::vector<descent::LogLine> log;
    /// How many lines at the end of `log` came from the latest order.
    int fresh_lines = 0;
    /// For a daily run.
    std::optional<Date> day;

    friend bool operator==(const SavedRun&, const SavedRun&) = default;
};

/// Carries out an order and logs it. `events` is set to what happened.
descent::Refusal act(SavedRun& saved_run, const descent::Order& order, descent::Events& events);

/// A run that has ended. It holds no pointer into the tables, so it stays valid if they change.
struct RunResult {
    int number = 0;
    std::string class_name;
    std::uint64_t seed = 0;
    int gold = 0;
    int floor = 0;
    bool is_crowned = false;
    /// Empty if the hero was not slain.
    std::string killed_by;
    /// Its tier's.
    int rank = 0;
    std::optional<Date> day;
    /// Their ids.
    std::vector<std::string> boons;

    friend bool operator==(const RunResult&, const RunResult&) = default;
};

struct DescentRecords {
    static constexpr std::size_t table_size = 10;
    static constexpr std::size_t history_size = 100;

    int runs_begun = 0;
    /// Kept, so that leaving the creation screen does not roll again.
    std::uint64_t next_seed = 0;
    /// For each feat, the highest count in any one run. These unlock classes.
    descent::Tally best_feats;
    /// Most gold first.
    std::vector<RunResult> best_runs;
    /// Descent was played more recently than any puzzle, so Continue resumes it.
    bool is_latest = false;
    /// A win at this rank of tier opens the next.
    int highest_open_rank = 0;
    /// Newest first.
    std::vector<RunResult> history;
    /// How many have been slain of each kind of foe that has been seen, by its id.
    std::map<std::string, int> bestiary;

    /// Null if that day's run is not in the history.
    [[nodiscard]] const RunResult* result_of(Date day) const;

    [[nodiscard]] bool is_open(const descent::HeroClass& hero_class) const {
        return !hero_class.deed || best_feats[hero_class.deed->feat] >= hero_class.deed->count;
    }

    friend bool operator==(const DescentRecords&, const DescentRecords&) = default;
};

/// Records a run's feats, and its result if it has ended. Calling it twice changes nothing.
void record(DescentRecords& records, const SavedRun& saved_run);
/// Sorts the best runs, and cuts them and the history to their sizes.
void trim(DescentRecords& records);
/// Adds the foes that are in sight, and those that the events slew, to the bestiary.
void record_foes(DescentRecords& records, const descent::Run& run, const descent::Events& events);

RunResult result_of(const SavedRun& saved_run);
/// The boons that he holds, each once and without the curses.
std::vector<std::string> boon_ids(const descent::Hero& hero);

/// The same for everyone on that day. It is on the normal tier, and any class may come up.
descent::Run start_daily_run(const descent::Content& content, Date day);

} // namespace backstep::progress
