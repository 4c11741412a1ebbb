#include "app/descent_rig.hpp"
#include "app/tour.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

constexpr app::Point upright{390, 844};
constexpr app::Point sideways{844, 390};

/// The game on a touch screen with two pixels to a point.
class PhoneRig : public Rig {
public:
    explicit PhoneRig(const os::Arguments& arguments, app::Point points = upright)
        : Rig({"--mute"}, points * 2, session::Pacing::slices) {
        point = app::Scale::whole(2);
        relaunch(arguments);
        use_touch();
        game().capture();
    }

    void tap_tile(Tile tile) {
        tap(layout().board_pixels(app::Rect::at(app::centre_of(tile), {})).corner());
    }
};

} // namespace

TEST_CASE("On a phone no text clips, and every button is 44 points or more") {
    const app::Point points = GENERATE(upright, sideways);
    PhoneRig rig({"--mute"}, points);
    const app::Rect window = app::Rect::at({}, points * 2);
    tour_every_screen(rig, [&](std::string_view where) {
        rig.use_touch();
        wait_out_notices(rig);
        const std::vector<std::string> faults = text_faults(rig);
        CAPTURE(points.x, where, faults);
        CHECK(faults.empty());
        const auto buttons = rig.game().touch_bar().value().buttons();
        CHECK(buttons.empty() == (rig.top_screen() == app::Screen::title));
        for (const auto& [button, place] : buttons) {
            CAPTURE(button.label);
            CHECK(std::min(place.width, place.height) >= 2 * app::fingertip);
            CHECK(place.overlap(rig.layout().touch_bar) == place.overlap(place));
            CHECK(place.overlap(window) == place.overlap(place));
        }
    });
}

TEST_CASE("A swipe of any length takes one turn, and a tap moves or strikes") {
    PhoneRig rig({"--board", easy_board}, GENERATE(upright, sideways));
    const Tile start = rig.puzzle().level.board.warrior;
    rig.swipe(Direction::left, 150);
    CHECK(format_moves(rig.puzzle().history.attempt_actions()) == "L");
    rig.tap_button("Undo");
    CHECK(rig.turns() == 0);
    rig.tap_tile(Tile::at(start.row() - 1, start.column()).value());
    CHECK(format_moves(rig.puzzle().history.attempt_actions()) == "U");
    rig.tap_button("Restart");
    rig.tap_tile(start);
    rig.tap_tile(Tile::at(start.row(), start.column() + 1).value());
    CHECK(rig.puzzle().is_won());
}

TEST_CASE("A finger that rests explains a piece, and plays nothing when it lifts") {
    PhoneRig rig({"--board", easy_board});
    const Tile goblin = rig.puzzle().level.board.foes().first();
    const app::Point pixel =
        rig.layout().board_pixels(app::Rect::at(app::centre_of(goblin), {})).corner();
    rig.touch(SDL_FINGERDOWN, pixel);
    rig.wait(600);
    CHECK_THAT(rig.screen(), mentions("A goblin takes one step"));
    rig.touch(SDL_FINGERUP, pixel);
    CHECK(rig.turns() == 0);
}

TEST_CASE("Taps and swipes reach the last row of a long menu, and a key puts the buttons away") {
    PhoneRig rig({"--mute"}, sideways);
    for (const char* item : {"More", "Settings"}) {
        rig.tap(rig.pixel_of(item));
    }
    REQUIRE_THAT(rig.screen(), !mentions("Reduced motion"));
    for (int swipes = 0; swipes < 8; ++swipes) {
        rig.swipe(Direction::up, 120);
    }
    rig.tap(rig.pixel_of("Reduced motion"));
    CHECK(rig.settings().reduced_motion);
    CHECK_THAT(rig.screen(), mentions("Gamepad"));
    rig.press(SDL_SCANCODE_UP);
    rig.game().capture();
    CHECK_FALSE(rig.game().touch_bar());
}

TEST_CASE("A puzzle is drawn, named and saved by touch") {
    PhoneRig rig({"--mute"});
    for (const char* item : {"Puzzles", "Editor"}) {
        rig.tap(rig.pixel_of(item));
    }
    for (int brush = 0; brush < 3; ++brush) {
        rig.tap_button("Brush");
    }
    rig.tap_tile(Tile::at(2, 5).value());
    rig.tap_button("Save, more");
    rig.tap(rig.pixel_of("Save"));
    rig.tap(rig.layout().ui_scale.pixels(
        rig.game().context().hotspots.first(app::Hotspot::cell).value().area.centre()));
    rig.tap_button("Save");
    REQUIRE(rig.game().session().editor().own_puzzles().size() == 1);
    CHECK(rig.game().session().editor().own_puzzles().front().board.foes().size() == 1);
}

} // namespace backstep::test
