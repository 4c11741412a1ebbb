#include "app/rig.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/save_formats.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

const std::string two_boards = "^g..../....../....../....../....../......\n" + sample_board;

/// Another copy of the game on the same data folder.
struct OtherCopy {
    explicit OtherCopy(const TempFolder& data) : session({data.path()}, assets, notices) {}

    store::Assets assets = store::Assets::compiled_in();
    session::Notices notices;
    session::Session session;
};

std::map<std::string, std::string> files_in(const TempFolder& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        if (const auto ending = entry.path().extension(); ending == ".json" || ending == ".txt") {
            files[os::to_text(entry.path())] = os::read_file(entry.path());
        }
    }
    return files;
}

} // namespace

TEST_CASE("Continue has the focus and returns to the same board and history") {
    Rig rig({"--level", "12", "--seed", "18446744073709551615"});
    rig.wait_for_title("turn 0");
    for (const Action action : std::span(rig.puzzle().level.shortest_win).first(4)) {
        rig.press(key_for(action));
    }
    rig.press(SDL_SCANCODE_Z);
    const progress::Game before = rig.puzzle();
    rig.relaunch();
    rig.play("A");
    CHECK(rig.title() == "Backstep - Level 12 - turn 3");
    CHECK(rig.puzzle() == before);
    CHECK(rig.game().session().puzzles().journey_seed() == UINT64_MAX);
}

TEST_CASE("Playing one mode loses nothing of another") {
    Rig rig({"--classic", "--seed", "5"});
    rig.play("A");
    const progress::Game classic = rig.puzzle();
    rig.relaunch({"--board", sample_board});
    rig.play("DA");
    rig.relaunch();
    rig.click_text("Classic");
    CHECK(rig.puzzle() == classic);
    rig.relaunch({"--board", sample_board});
    CHECK(rig.title() == "Backstep - Custom - turn 0");
    rig.press(SDL_SCANCODE_Z);
    CHECK(rig.title() == "Backstep - Custom - turn 2");
}

TEST_CASE("A turn writes only the game in hand") {
    Rig rig({"--board", sample_board});
    rig.game().session().wait_until_saved();
    std::filesystem::remove(rig.data().path() / "profile.json");
    rig.play("D");
    rig.game().session().wait_until_saved();
    CHECK(store::parse_game(rig.data().read("game.json")) == rig.puzzle());
    CHECK_FALSE(rig.data().has("profile.json"));
}

TEST_CASE("A disk that refuses gives one notice and is written when it is back") {
    Rig rig({"--board", sample_board});
    rig.game().session().wait_until_saved();
    const std::string before = rig.data().read("game.json");
    rig.data().write("game.json.tmp/in the way", "");
    int notices = 0;
    for (const char* move : {"D", "A", "D"}) {
        rig.play(move);
        rig.game().session().wait_until_saved();
        rig.wait(100);
        notices += rig.screen().find("cannot write") != std::string::npos ? 1 : 0;
        rig.wait(15'000);
    }
    CHECK(notices == 1);
    CHECK(rig.data().read("game.json") == before);

    std::filesystem::remove_all(rig.data().path() / "game.json.tmp");
    rig.relaunch();
    CHECK(rig.puzzle().history.current().turns == 3);
}

TEST_CASE("Stars outlive the loss of the profile") {
    Rig rig({"--level", "1", "--seed", "77"});
    rig.play_shortest_win();
    rig.quit();
    std::filesystem::remove(rig.data().path() / "profile.json");
    rig.relaunch();
    CHECK(rig.game().session().puzzles().journey_seed() == 77);
    CHECK(stars_along(rig.game().session().puzzles().records(), 77) == 3);
}

TEST_CASE("Settings are kept but an art set from the command line is not") {
    Rig rig;
    rig.choose({"More", "Settings"});
    rig.play("DDDDLLDDDDRDA");
    rig.quit();
    std::vector<Message> faults;
    CHECK(store::parse_settings(rig.data().read("settings.json"), faults) ==
          progress::Settings{
              .music_volume = 5, .speed = progress::AnimationSpeed::fast, .reduced_motion = true});
}

TEST_CASE("One bad setting is named and costs only itself") {
    Rig rig;
    rig.quit();
    rig.data().write("settings.json", R"({"version": 1, "music_volume": 50, "sound_volume": 2,
        "speed": "warp", "preview": true, "keys": {"hint": "h", "undo": 24}})");
    rig.relaunch();
    rig.wait(50);
    CHECK_THAT(rig.screen(), mentions("music_volume") || mentions("keys/hint"));
    CHECK(rig.settings() == progress::Settings{.sound_volume = 2,
                                               .art = progress::ArtSet::builtin,
                                               .preview = true,
                                               .keys = {{"undo", 24}}});
    CHECK_FALSE(rig.data().has("settings.json.damaged-1"));
}

TEST_CASE("A data folder that vanishes is written again whole") {
    Rig rig({"--level", "1"}, {1280, 720},
            GENERATE(session::Pacing::threads, session::Pacing::slices));
    rig.play_shortest_win();
    rig.paste(two_boards);
    rig.settings().sound_volume = 1;
    rig.relaunch({"--level", "2"});
    rig.play("A");
    rig.let_it_save();
    const auto before = files_in(rig.data());
    REQUIRE(before.size() == 5);
    // Windows leaves the lock, since it is open.
    const bool leaves_lock = GENERATE(false, true);
    for (const auto& entry : std::filesystem::directory_iterator(rig.data().path())) {
        std::error_code held;
        if (!leaves_lock || entry.path().filename() != "lock") {
            remove_all(entry.path(), held);
        }
    }
    rig.let_it_save();
    CHECK(files_in(rig.data()) == before);
    CHECK(OtherCopy(rig.data()).session.is_unsaved());
}

TEST_CASE("A second copy shows that it is not saving, and starts to when the first has closed") {
    Rig rig;
    rig.quit();
    std::optional<OtherCopy> first(std::in_place, rig.data());
    rig.relaunch({"--board", sample_board});
    rig.play("DA");
    rig.wait(30'000);
    CHECK_THAT(rig.screen(), mentions("Not saving"));
    CHECK_FALSE(rig.data().has("game.json"));

    first->session.settings().sound_volume = 1;
    first.reset();
    rig.let_it_save();
    CHECK_THAT(rig.screen(), !mentions("Not saving"));
    CHECK(rig.title() == "Backstep - Custom - turn 2");
    CHECK(rig.settings().sound_volume == 1);
    rig.play("D");
    rig.relaunch();
    CHECK(rig.puzzle().history.current().turns == 3);
}

TEST_CASE("A second copy never saves over what the first has played, and exports nothing") {
    Rig rig;
    rig.quit();
    std::optional<OtherCopy> first(std::in_place, rig.data());
    rig.relaunch({"--board", sample_board});
    rig.play("DA");
    first->session.puzzles().open_custom(parse_board(sample_board));
    first->session.puzzles().play(Action::attack);
    first.reset();
    const auto before = files_in(rig.data());
    rig.let_it_save();
    rig.game().session().editor().change_draft({"", parse_board(sample_board)});
    rig.game().session().editor().keep_draft("Mine");
    CHECK_THROWS_WITH(rig.game().session().keep_export("Mine", ".txt", sample_board),
                      mentions("not saving"));
    CHECK_THAT(rig.screen(), mentions("Not saving"));
    rig.quit();
    CHECK(files_in(rig.data()) == before);
}

TEST_CASE("A Classic seed that is given again goes on with its run, and another keeps it") {
    Rig rig({"--classic", "--seed", "5"});
    rig.play_shortest_win();
    rig.wait_for_title("Classic 2");
    rig.press(key_for(rig.puzzle().level.steps.front()));
    const progress::Game left = rig.puzzle();
    for (const char* seed : {"5", "900", "5"}) {
        rig.relaunch({"--classic", "--seed", seed});
    }
    rig.press(SDL_SCANCODE_Z);
    CHECK(rig.puzzle().id == left.id);
    CHECK(rig.puzzle().history.current() == left.history.current());
}

TEST_CASE("A new run asks before it ends one that could go on") {
    Arena arena("^");
    arena.run.fate = GENERATE(descent::Fate::playing, descent::Fate::won);
    Rig rig;
    rig.quit();
    rig.data().write("descent.json", store::file_for(progress::SavedRun{3, arena.run}).contents());
    rig.relaunch({"--descent", "--seed", "99"});
    const auto number = [&rig] { return rig.game().session().descent().saved_run().number; };
    rig.click_text("Begin");
    rig.play("A");
    CHECK(number() == 3);
    rig.click_text("Begin");
    rig.click_text("End it");
    CHECK(number() == 4);
}

TEST_CASE("A screen that fails to open leaves the player on one that works") {
    Rig rig;
    // Each of these needs a game or a run, and there is none.
    for (const app::Screen screen : {app::Screen::puzzle, app::Screen::vault, app::Screen::pause}) {
        rig.game().director().carry_out(app::Open{screen});
        rig.wait(50);
        CHECK_THAT(rig.screen(), mentions("could not be opened") && mentions("The Castle"));
    }
    rig.game().director().carry_out(app::Close{});
    CHECK_THAT(rig.screen(), mentions("The Castle"));
}

} // namespace backstep::test
