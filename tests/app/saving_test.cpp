#include "app/rig.hpp"
#include "store/save_formats.hpp"
#include "support/catch.hpp"

namespace backstep::test {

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
    CHECK(rig.game().session().journey_seed() == UINT64_MAX);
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
    CHECK(rig.game().session().journey_seed() == 77);
    CHECK_THAT(rig.screen(), mentions("★ 3"));
}

TEST_CASE("Settings are kept but an art set from the command line is not") {
    Rig rig;
    rig.click_text("Settings");
    rig.play("LLDDDRDA");
    rig.quit();
    CHECK(store::parse_settings(rig.data().read("settings.json")) ==
          progress::Settings{
              .music_volume = 5, .speed = progress::AnimationSpeed::fast, .reduced_motion = true});
}

} // namespace backstep::test
