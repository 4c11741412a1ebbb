#pragma once

#include "core/daily.hpp"
#include "progress/castle_progress.hpp"
#include "progress/profile.hpp"
#include "session/background_search.hpp"
#include "session/tracked.hpp"

#include <set>

namespace backstep::store {
struct Saved;
}

namespace backstep::session {

class SaveWriter;

/// The current puzzle, the unfinished ones and the records, while the game runs.
class PuzzleSession {
public:
    /// `new_seed` seeds the Journey and Classic if the player has no saved profile.
    PuzzleSession(store::Saved& saved, castle::Campaign campaign, std::uint64_t new_seed,
                  Pacing pacing);

    [[nodiscard]] const progress::Records& records() const { return records_; }
    [[nodiscard]] std::uint64_t journey_seed() const { return profile_->journey_seed; }
    [[nodiscard]] const progress::Profile& profile() const { return *profile_; }
    /// The Classic level that the run has reached.
    [[nodiscard]] progress::PuzzleId classic_id() const { return profile_->classic.latest(); }

    [[nodiscard]] const castle::Campaign& campaign() const { return campaign_; }
    [[nodiscard]] progress::CastleProgress castle_progress() const { return {campaign_, records_}; }
    /// The first level of the Catacombs that is neither won nor skipped.
    [[nodiscard]] progress::PuzzleId deepest_catacomb() const;
    /// The current puzzle's room, or null if it is none of the Castle's as they now are.
    [[nodiscard]] const castle::Room* room() const;
    /// Whether the current puzzle is in the Castle, and that tale of its wing has not been told.
    [[nodiscard]] bool is_untold(progress::Tale tale) const;
    [[nodiscard]] bool has_met_wing(int wing) const {
        return profile_->tales_told.contains(campaign_.wing(wing).place + ".opening");
    }
    void note_told(progress::Tale tale) { profile_.edit().tales_told.insert(name_of(tale)); }

    [[nodiscard]] bool has_game() const { return game_->has_value(); }
    [[nodiscard]] const progress::Game& game() const { return game_->value(); }
    /// The puzzle that follows the current one, in the Journey, the Catacombs or Classic.
    [[nodiscard]] std::optional<progress::PuzzleId> next_puzzle() const;

    // As in History. A win is entered in the records.
    castle::Turn play(Action action);
    progress::Move undo();
    progress::Move redo();
    bool restart();
    /// Undoes or redoes until the attempt is at a turn, or as near to it as the history goes.
    void go_to_turn(int turn);
    /// The same puzzle with no moves and no help.
    void retry();
    /// Unlocks the next level without a win.
    void skip();

    /// Whether a hint or the solution for this board would cost stars. It does not once the current
    /// game on that board is won, or already aided.
    [[nodiscard]] bool would_help_cost(const Position& board) const;
    /// Call this when showing a hint or the solution.
    void note_help(const Position& board);

    /// Makes any puzzle but a custom one the current one, resuming it if it was begun. False
    /// if the level is still being generated after waiting for `patience`; call it again later.
    bool open(const progress::PuzzleId& id, std::chrono::milliseconds patience);
    /// The puzzle for which `open` last said false.
    [[nodiscard]] const progress::PuzzleId& awaited() const { return awaited_; }
    [[nodiscard]] int percent_made() const { return search_.percent_done(); }
    void open_custom(const Position& board, const progress::Origin& origin = {});
    /// Goes on with the Classic run of that seed, or starts it.
    void switch_classic_run(std::uint64_t seed);
    void switch_journey(std::uint64_t seed) { profile_.edit().journey_seed = seed; }
    void follow_renamed_pack(const std::string& old_key, const std::string& new_key);

    void note_learnt(progress::Lesson lesson) { profile_.edit().lessons_learnt.insert(lesson); }
    void keep_achievements(const std::set<std::string>& names) {
        profile_.edit().achievements = names;
    }
    /// Goes up whenever a result is recorded.
    [[nodiscard]] int results_entered() const { return results_entered_; }

    /// How far the search for the current puzzle's par has come, while that takes long.
    [[nodiscard]] std::optional<int> percent_solved() const;

    void tick();
    /// Says whether a puzzle, other than a test in the editor, has been played since the last call.
    bool save_changes(SaveWriter& writer);

    /// The day that was last chosen in the calendar.
    Date chosen_day = first_date;

private:
    [[nodiscard]] const progress::Game* find_unfinished(const progress::PuzzleId& id) const;
    [[nodiscard]] std::string name_of(progress::Tale tale) const;
    progress::Game& edit_game() { return game_.edit().value(); }
    void start_making(const progress::PuzzleId& id);
    void switch_to(progress::Game next);
    void find_par_if_unknown();
    void record_if_won();
    void record_result();
    void judge_for_streak(bool is_clean_win);

    castle::Campaign campaign_;
    progress::Records records_;
    std::set<progress::PuzzleId> changed_records_;
    Tracked<progress::Profile> profile_;
    Tracked<std::optional<progress::Game>> game_;
    BackgroundSearch<castle::Level> search_;
    BackgroundSearch<Solution> par_search_;
    progress::PuzzleId awaited_;
    progress::PuzzleId being_made_{};
    int results_entered_ = 0;
};

} // namespace backstep::session
