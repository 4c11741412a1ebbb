#include "progress/descent_records.hpp"

#include <tuple>

namespace backstep::progress {

descent::Refusal act(SavedRun& saved_run, const descent::Order& order, descent::Events& events) {
    events.clear();
    if (const descent::Refusal refusal = act(saved_run.run, order, events)) {
        return refusal;
    }
    const std::vector<descent::LogLine> lines = log_lines_of(events, *saved_run.run.content);
    saved_run.log.insert(saved_run.log.end(), lines.begin(), lines.end());
    if (saved_run.log.size() > SavedRun::log_size) {
        saved_run.log.erase(saved_run.log.begin(), saved_run.log.end() - SavedRun::log_size);
    }
    saved_run.fresh_lines = static_cast<int>(std::min(lines.size(), saved_run.log.size()));
    return std::nullopt;
}

void record(DescentRecords& records, const SavedRun& saved_run) {
    const descent::Run& run = saved_run.run;
    records.runs_begun = std::max(records.runs_begun, saved_run.number);
    for (std::size_t index = 0; index < run.tally.values.size(); ++index) {
        int& best = records.best_feats.values[index];
        best = std::max(best, run.tally.values[index]);
    }
    if (run.fate == descent::Fate::playing) {
        return;
    }
    if (run.is_crowned) {
        records.highest_open_rank = std::max(records.highest_open_rank, run.rank() + 1);
    }
    // A won run that goes on into the Depths ends a second time, so replace its first result.
    for (std::vector<RunResult>* list : {&records.history, &records.best_runs}) {
        std::erase_if(
            *list, [&saved_run](const RunResult& one) { return one.number == saved_run.number; });
        list->insert(list->begin(), result_of(saved_run));
    }
    trim(records);
}

void trim(DescentRecords& records) {
    records.history.resize(std::min(records.history.size(), DescentRecords::history_size));
    std::vector<RunResult>& table = records.best_runs;
    std::sort(table.begin(), table.end(), [](const RunResult& a, const RunResult& b) {
        return std::tie(b.gold, a.number) < std::tie(a.gold, b.number);
    });
    table.resize(std::min(table.size(), DescentRecords::table_size));
}

void record_foes(DescentRecords& records, const descent::Run& run, const descent::Events& events) {
    for (const descent::Monster& monster : run.floor.monsters) {
        if (monster.is_foe() && run.floor.cells[monster.at].is_visible) {
            records.bestiary.try_emplace(monster.kind->id, 0);
        }
    }
    for (const descent::Event& event : events) {
        const auto* slain = std::get_if<descent::Slain>(&event);
        if (slain != nullptr && !slain->who.is_hero() && !slain->is_ally) {
            ++records.bestiary[slain->who.kind->id];
        }
    }
}

const RunResult* DescentRecords::result_of(Date day) const {
    const auto found = std::find_if(history.begin(), history.end(),
                                    [day](const RunResult& one) { return one.day == day; });
    return found == history.end() ? nullptr : &*found;
}

RunResult result_of(const SavedRun& saved_run) {
    const descent::Run& run = saved_run.run;
    return {saved_run.number, run.hero.hero_class->name,
            run.seed,         run.tally[descent::Feat::gold],
            run.floor.depth,  run.is_crowned,
            run.killed_by,    run.rank(),
            saved_run.day,    boon_ids(run.hero)};
}

std::vector<std::string> boon_ids(const descent::Hero& hero) {
    std::vector<std::string> ids;
    for (const descent::HeldBoon& held : hero.boons) {
        if (held.boon->grade != descent::Grade::curse) {
            ids.push_back(held.boon->id);
        }
    }
    return ids;
}

descent::Run start_daily_run(const descent::Content& content, Date day) {
    Random random(static_cast<std::uint64_t>((day - first_date).count()), Stream::daily_run);
    const std::uint64_t seed = random.next();
    const auto index =
        static_cast<std::size_t>(random.below(static_cast<int>(content.classes.size())));
    return start_run(content, seed, content.classes[index],
                     descent::with_best_rolls_for_fighting(descent::roll_attributes(seed)));
}

} // namespace backstep::progress
