// Choosing a pad's buttons and dead zone, and playing with one hand.
#include "app/rig.hpp"
#include "support/catch.hpp"

namespace backstep::test {

TEST_CASE("A pad's buttons are swapped with the pad alone, and the choice is kept") {
    Rig rig({"--board", sample_board});
    {
        rig.game().draw(0);
        VirtualPad pad(rig);
        rig.game().director().carry_out(app::Open{app::Screen::gamepad});
        for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B}) {
            pad.tap(button);
        }
        CHECK(rig.settings().buttons == app::ChosenButtons{{"strike", "b"}, {"undo", "a"}});
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        CHECK(rig.top_screen() == app::Screen::puzzle);
    }
    rig.relaunch({"--board", sample_board});
    rig.game().draw(0);
    VirtualPad pad(rig);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    CHECK(rig.turns() == 1);
    CHECK(
        rig.game().context().controls.prompt("strike", app::InputContext::puzzle).value().sprite ==
        "pad.b");
    CHECK(
        rig.game().context().controls.prompt("strike", app::InputContext::descent).value().sprite ==
        "pad.a");
}

TEST_CASE("Whatever buttons a file names, every job has one of its own") {
    const std::vector<std::string> names{"a", "b", "lefttrigger", "rightstick", "start", ""};
    Random random(20, Stream::test);
    for (int trial = 0; trial < 200; ++trial) {
        app::ChosenButtons chosen;
        for (int count = 0; count < 8; ++count) {
            chosen[std::string(random.pick(app::PadMap::jobs()).name)] = random.pick(names);
        }
        const app::PadMap map(chosen);
        for (const app::PadJob& job : app::PadMap::jobs()) {
            const auto context =
                job.is_for_descent() ? app::InputContext::descent : app::InputContext::puzzle;
            REQUIRE(map.command_for(map.button_of(job), context) == job.command);
        }
        REQUIRE(map.command_for(SDL_CONTROLLER_BUTTON_START, app::InputContext::menu) ==
                app::Command::back);
    }
}

TEST_CASE("The stick moves only past the dead zone that is set") {
    const int percent = GENERATE(20, 90);
    Rig rig({"--board", sample_board});
    rig.settings().dead_zone = percent;
    rig.wait(20);
    rig.game().draw(0);
    VirtualPad pad(rig);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(327 * (percent - 3)));
    CHECK(rig.turns() == 0);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(327 * (percent + 3)));
    CHECK(rig.turns() == 1);
}

TEST_CASE("With the keys for one hand, its half of the keyboard gives every command") {
    const bool is_left = GENERATE(true, false);
    Rig rig;
    rig.choose({"More", "Settings", "Keys", is_left ? "Use the left hand" : "Use the right hand"});
    const std::vector<const char*> left{"Escape", "`", "1", "2", "3", "4", "5", "Tab",
                                        "Q",      "W", "E", "R", "T", "A", "S", "D",
                                        "F",      "G", "Z", "X", "C", "V", "B", "Space"};
    const std::vector<const char*> right{"7", "8", "9",      "0",  "Y", "U", "I", "O",
                                         "P", "[", "]",      "\\", "H", "J", "K", "L",
                                         ";", "'", "Return", "N",  "M", ",", ".", "/"};
    std::set<app::Command> given;
    for (const char* name : is_left ? left : right) {
        given.insert(rig.game()
                         .context()
                         .controls.keymap()
                         .command_for({.scancode = SDL_GetScancodeFromName(name)})
                         .value());
    }
    CHECK(given.size() == app::command_names.size());
}

} // namespace backstep::test
