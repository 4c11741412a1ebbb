#include "app/rig.hpp"
#include "os/paths.hpp"
#include "support/catch.hpp"

#include <thread>

namespace backstep::test {
namespace {

/// Whether the last frame that `draw` made shows the floor in the middle of the board.
bool shows_world(Rig& rig) {
    const app::Colour pixel = rig.game().display().capture().pixel(rig.pixel_of(0, 5));
    return pixel.red + pixel.green + pixel.blue > 0;
}

void draw_until_world_shows(Rig& rig) {
    for (int frame = 0; rig.game().draw(0), !shows_world(rig); ++frame) {
        REQUIRE(frame < 20'000);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace

TEST_CASE("A wing is dark while its art loads, takes moves meanwhile, and is then drawn whole") {
    Rig rig({"--room", "2-1", "--mute"}, {640, 480},
            GENERATE(session::Pacing::threads, session::Pacing::slices));
    draw_until_world_shows(rig);
    session::PuzzleSession& puzzles = rig.game().session().puzzles();
    rig.game().director().carry_out(app::Play{progress::castle_id(puzzles.campaign(), {3, 0})});
    rig.press(SDL_SCANCODE_ESCAPE); // the wing's opening
    CHECK(rig.game().draw(0) == 0);
    CHECK_FALSE(shows_world(rig));
    rig.play("A");
    CHECK(rig.turns() == 1);
    draw_until_world_shows(rig);
    const app::Image drawn = rig.game().display().capture();
    CHECK(same_pixels(drawn, rig.game().capture()));

    rig.game().director().carry_out(app::Play{progress::castle_id(puzzles.campaign(), {3, 0})});
    rig.game().draw(0);
    CHECK(shows_world(rig)); // the wing's art was kept
}

TEST_CASE("Wings that are left before they have loaded do no harm") {
    Rig rig({"--room", "1-1"}, {640, 480});
    session::PuzzleSession& puzzles = rig.game().session().puzzles();
    for (int visit = 0; visit <= castle::wing_count; ++visit) {
        puzzles.open(progress::castle_id(puzzles.campaign(), {visit % castle::wing_count, 0}), {});
        rig.game().director().carry_out(app::Open{app::Screen::puzzle});
        rig.wait(20);
        rig.game().draw(0);
    }
    rig.wait(1000 - 9 * app::tick_length);
    const std::string floor = rig.pixel_row(rig.pixel_of(2, 0));
    rig.relaunch({"--room", "1-1"});
    rig.wait(1000);
    CHECK(rig.pixel_row(rig.pixel_of(2, 0)) == floor);
}

TEST_CASE("A place's broken file is reported, though another thread read it") {
    const TempFolder assets;
    assets.write("art/places/kennels.json", "{");
    Rig rig({"--room", "3-1", "--mute", "--assets", os::to_text(assets.path())}, {640, 480});
    draw_until_world_shows(rig);
    rig.wait(50);
    CHECK_THAT(rig.game().context().notices.shown(), mentions("kennels.json cannot be used"));
}

} // namespace backstep::test
