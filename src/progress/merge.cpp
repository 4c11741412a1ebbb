#include "progress/merge.hpp"

#include "core/title.hpp"

#include <algorithm>
#include <tuple>

namespace backstep::progress {
namespace {

template <typename Values, typename Value>
bool holds(const Values& values, const Value& value) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

void merge_records(Records& ours, const Records& theirs) {
    for (const auto& [id, other] : theirs) {
        Record& record = ours.try_emplace(id, other).first->second;
        if (other.stars > 0) {
            const bool is_won = record.stars > 0;
            record.first_win = is_won ? record.first_win : other.first_win;
            record.fewest_turns =
                is_won ? std::min(record.fewest_turns, other.fewest_turns) : other.fewest_turns;
            record.stars = std::max(record.stars, other.stars);
        }
        if (other.stars == 0 && record.stars == 0 && record.help == Help::none) {
            record.help = other.help;
        }
    }
}

int levels_reached(const Records& records, std::uint64_t seed) {
    return frontier(records, seed) + frontier(records, seed, Mode::catacombs);
}

void merge_classic_runs(Profile& ours, const Profile& theirs) {
    std::vector<ClassicRun> runs = theirs.other_classic_runs;
    runs.push_back(theirs.classic);
    for (const ClassicRun& run : runs) {
        std::vector<ClassicRun>& others = ours.other_classic_runs;
        const auto same = std::find_if(others.begin(), others.end(), [&run](const ClassicRun& one) {
            return one.first_seed == run.first_seed;
        });
        if (ours.classic.first_seed == run.first_seed || same != others.end()) {
            ClassicRun& kept = same != others.end() ? *same : ours.classic;
            kept = std::tie(run.dealt, run.judged) > std::tie(kept.dealt, kept.judged) ? run : kept;
        } else if (run.dealt > 0) {
            others.push_back(run);
        }
    }
    if (ours.classic.dealt == 0 && theirs.classic.dealt > 0) {
        switch_classic_run(ours, theirs.classic.first_seed);
    }
    ours.best_classic_streak = std::max(ours.best_classic_streak, theirs.best_classic_streak);
}

void merge_puzzles(Career& ours, const Career& theirs) {
    merge_records(ours.records, theirs.records);
    if (!theirs.profile) {
        return;
    }
    const Profile& other = *theirs.profile;
    Profile& profile = ours.profile ? *ours.profile : ours.profile.emplace(other);
    if (levels_reached(ours.records, other.journey_seed) >
        levels_reached(ours.records, profile.journey_seed)) {
        profile.journey_seed = other.journey_seed;
    }
    merge_classic_runs(profile, other);
    profile.lessons_learnt.insert(other.lessons_learnt.begin(), other.lessons_learnt.end());
    profile.achievements.insert(other.achievements.begin(), other.achievements.end());
    profile.tales_told.insert(other.tales_told.begin(), other.tales_told.end());
    ours.game = ours.game ? ours.game : theirs.game;
    std::vector<Game> unfinished = other.shelf;
    if (theirs.game) {
        unfinished.insert(unfinished.begin(), *theirs.game); // newer than its copy on the shelf
    }
    for (const Game& game : unfinished) {
        if (find_shelved(profile, game.id) == nullptr && (!ours.game || ours.game->id != game.id)) {
            shelve(profile, game);
        }
    }
}

/// A title that is taken gets a number.
void add_own_puzzle(std::vector<Puzzle>& puzzles, const Puzzle& puzzle) {
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : " " + std::to_string(number);
        const Puzzle named{
            make_title(make_title(puzzle.title, longest_title - suffix.size()) + suffix),
            puzzle.board};
        if (holds(puzzles, named)) {
            return;
        }
        if (std::none_of(puzzles.begin(), puzzles.end(),
                         [&named](const Puzzle& one) { return one.title == named.title; })) {
            puzzles.push_back(named);
            return;
        }
    }
}

void merge_workshops(Workshop& ours, const Workshop& theirs) {
    for (const Puzzle& puzzle : theirs.puzzles) {
        add_own_puzzle(ours.puzzles, puzzle);
    }
    if (ours.draft == Workshop().draft) {
        ours.draft = theirs.draft;
        ours.locked = theirs.locked;
    }
    std::vector<Puzzle> unsaved = theirs.sketches;
    unsaved.push_back(theirs.draft);
    for (const Puzzle& sketch : unsaved) {
        if (sketch != ours.draft && !sketch.board.pieces().empty() &&
            !holds(ours.sketches, sketch) && !holds(theirs.puzzles, sketch)) {
            ours.sketches.push_back(sketch);
        }
    }
}

/// Each device numbers its own runs, so the number says nothing.
bool is_same_result(RunResult one, const RunResult& other) {
    one.number = other.number;
    return one == other;
}

const RunResult* find_result(const DescentRecords& records, const RunResult& wanted) {
    for (const std::vector<RunResult>* list : {&records.history, &records.best_runs}) {
        for (const RunResult& result : *list) {
            if (is_same_result(result, wanted)) {
                return &result;
            }
        }
    }
    return nullptr;
}

void merge_results(DescentRecords& ours, const DescentRecords& theirs) {
    DescentRecords all = ours;
    for (const std::vector<RunResult>* list : {&theirs.history, &theirs.best_runs}) {
        for (RunResult result : *list) {
            if (find_result(all, result) == nullptr) {
                result.number = ++all.runs_begun;
                all.history.push_back(result);
                all.best_runs.push_back(result);
            }
        }
    }
    trim(all);
    // Results that fit in neither list would be counted again by every import.
    if (all.history != ours.history || all.best_runs != ours.best_runs) {
        ours = std::move(all);
    }
    ours.runs_begun = std::max(ours.runs_begun, theirs.runs_begun);
    ours.highest_open_rank = std::max(ours.highest_open_rank, theirs.highest_open_rank);
    for (std::size_t index = 0; index < ours.best_feats.values.size(); ++index) {
        int& best = ours.best_feats.values[index];
        best = std::max(best, theirs.best_feats.values[index]);
    }
    for (const auto& [kind, slain] : theirs.bestiary) {
        ours.bestiary[kind] = std::max(ours.bestiary[kind], slain);
    }
}

bool goes_on(const std::optional<SavedRun>& saved) {
    return saved &&
           (saved->run.fate == descent::Fate::playing || saved->run.fate == descent::Fate::won);
}

bool is_same_run(const descent::Run& one, const descent::Run& other) {
    return one.seed == other.seed && one.hero.hero_class == other.hero.hero_class;
}

/// Says whether their run had to be left out.
bool merge_descents(Career& ours, const Career& theirs) {
    if (!theirs.descent_records) {
        return false;
    }
    if (!ours.descent_records || ours.descent_records->runs_begun == 0) {
        // Two devices that shared their next seed would each play the same run.
        const std::uint64_t seed = ours.descent_records.value_or(DescentRecords()).next_seed;
        ours.descent_records = theirs.descent_records;
        ours.descent_records->next_seed = seed;
        ours.saved_run = theirs.saved_run;
        return false;
    }
    DescentRecords& records = *ours.descent_records;
    merge_results(records, *theirs.descent_records);
    if (!goes_on(theirs.saved_run)) {
        return false;
    }
    SavedRun run = *theirs.saved_run;
    if (ours.saved_run && is_same_run(ours.saved_run->run, run.run)) {
        if (goes_on(ours.saved_run) && run.run.turns > ours.saved_run->run.turns) {
            run.number = ours.saved_run->number;
            ours.saved_run = std::move(run);
        }
        return false;
    }
    const bool has_ended_here =
        std::any_of(records.history.begin(), records.history.end(), [&run](const RunResult& one) {
            return one.seed == run.run.seed && one.class_name == run.run.hero.hero_class->name &&
                   !(run.run.is_crowned && is_same_result(one, result_of(run)));
        });
    if (has_ended_here || goes_on(ours.saved_run)) {
        return !has_ended_here;
    }
    // A won run that may go on has a result already, under the number that it must keep.
    const RunResult* const result = find_result(records, result_of(run));
    run.number = result != nullptr ? result->number : ++records.runs_begun;
    ours.saved_run = std::move(run);
    return false;
}

} // namespace

Merged merge(Career ours, const Career& theirs) {
    merge_puzzles(ours, theirs);
    merge_workshops(ours.workshop, theirs.workshop);
    const bool left_out_their_run = merge_descents(ours, theirs);
    return {std::move(ours), left_out_their_run};
}

std::vector<std::uint64_t> journey_seeds(const Records& records) {
    std::set<std::uint64_t> seeds;
    for (const auto& [id, record] : records) {
        if (id.mode == Mode::journey || id.mode == Mode::catacombs) {
            seeds.insert(id.seed);
        }
    }
    return {seeds.begin(), seeds.end()};
}

} // namespace backstep::progress
