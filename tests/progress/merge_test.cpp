#include "os/files.hpp"
#include "progress/merge.hpp"
#include "store/progress_file.hpp"
#include "store/save_folder.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

using progress::Career;

Career career_in(const std::string& fixture) {
    return store::SaveFolder(data_path(fixture), store::SaveFolder::Access::read_only, tables())
        .take_saved();
}

void check_nothing_is_lost(const Career& merged, const Career& part) {
    for (const auto& [id, record] : part.records) {
        CHECK(merged.records.at(id).stars >= record.stars);
        CHECK((record.stars == 0 || merged.records.at(id).fewest_turns <= record.fewest_turns));
    }
    const std::vector<Puzzle>& kept = merged.workshop.puzzles;
    for (const Puzzle& puzzle : part.workshop.puzzles) {
        CHECK(std::any_of(kept.begin(), kept.end(), [&](const Puzzle& one) {
            return one.board == puzzle.board && one.title.starts_with(puzzle.title);
        }));
    }
    if (part.profile) {
        const progress::Profile& profile = merged.profile.value();
        CHECK(std::includes(profile.achievements.begin(), profile.achievements.end(),
                            part.profile->achievements.begin(), part.profile->achievements.end()));
        CHECK(profile.best_classic_streak >= part.profile->best_classic_streak);
        for (const progress::Game& game : part.profile->shelf) {
            const progress::PuzzleId latest = profile.classic.latest();
            const bool is_passed = game.id.mode == latest.mode && game.id.seed == latest.seed &&
                                   game.id.number < latest.number;
            CHECK((is_passed || find_shelved(profile, game.id) != nullptr ||
                   merged.game.value().id == game.id));
        }
    }
    if (part.descent_records) {
        CHECK(merged.descent_records.value().history.size() >=
              part.descent_records->history.size());
        CHECK(merged.descent_records.value().highest_open_rank >=
              part.descent_records->highest_open_rank);
    }
}

} // namespace

TEST_CASE("Merging any two careers loses nothing of either, and a second time changes nothing") {
    std::vector<Career> careers{{}};
    for (const char* name : {"saves-v1", "saves-v2", "saves-v2-full", "saves-v2-pieces",
                             "saves-v2-castle", "saves-v3"}) {
        careers.push_back(career_in(name));
    }
    for (const Career& ours : careers) {
        for (const Career& theirs : careers) {
            CAPTURE(&ours - careers.data(), &theirs - careers.data());
            const Career merged = merge(ours, theirs).career;
            check_nothing_is_lost(merged, ours);
            check_nothing_is_lost(merged, theirs);
            CHECK((!ours.game || merged.game == ours.game));
            CHECK(merge(merged, theirs).career == merged);
            const store::ProgressFile file{merged};
            CHECK(store::parse_progress_file(format_progress_file(file), tables()) == file);
        }
    }
}

TEST_CASE("Of two runs under way ours is kept, unless theirs is the same run further on") {
    const Career ours = career_in("saves-v3");
    Career theirs = ours;
    theirs.saved_run.value().run.turns += 10;
    CHECK(merge(ours, theirs).career.saved_run == theirs.saved_run);
    CHECK(merge(theirs, ours).career.saved_run == theirs.saved_run);
    theirs.saved_run.value().run.seed += 1;
    const progress::Merged merged = merge(ours, theirs);
    CHECK(merged.left_out_their_run);
    CHECK(merged.career.saved_run == ours.saved_run);
}

TEST_CASE("Version 1 of the progress file opens whole, however an editor saved it") {
    const std::string text = os::read_file(data_path("progress-v1.json"));
    const store::ProgressFile file = store::parse_progress_file(text, tables());
    CHECK(file.career == career_in("saves-v1"));
    REQUIRE(file.packs.size() == 1);
    CHECK(file.packs.front().name == "Sam");
    const TempFolder folder;
    CHECK(store::is_progress_file(folder.write("a.txt", "\xEF\xBB\xBF" + text)));
    CHECK(store::parse_progress_file("\xEF\xBB\xBF" + text + "\r\n", tables()) == file);
    CHECK_FALSE(store::is_progress_file(data_path("saves-v1/profile.json")));
}

} // namespace backstep::test
