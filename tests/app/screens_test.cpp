#include "app/game/screens.hpp"
#include "app/screenshot/screenshot.hpp"
#include "app/tour.hpp"
#include "support/catch.hpp"
#include "support/pseudo_language.hpp"

namespace backstep::test {
namespace {

using app::Point;

void check_every_screen(Point size, bool may_be_english) {
    Rig rig({"--mute"}, size, session::Pacing::slices);
    tour_every_screen(rig, [&](std::string_view where) {
        const std::vector<std::string> faults = text_faults(rig, may_be_english);
        CAPTURE(size.x, size.y, where, faults);
        CHECK(faults.empty());
    });
}

} // namespace

TEST_CASE("No text is cut short, clips or overlaps on any screen at any size") {
    check_every_screen(GENERATE(Point{640, 480}, Point{800, 600}, Point{1280, 720}, Point{960, 540},
                                Point{720, 1280}, Point{1280, 1024}, Point{1440, 960},
                                Point{3440, 1440}),
                       true);
}

TEST_CASE("In a language 40% longer every screen is translated whole, and nothing clips") {
    const PseudoLanguage pseudo;
    check_every_screen(GENERATE(Point{640, 480}, Point{1280, 720}, Point{1920, 1080}), false);
}

TEST_CASE("The check of text finds English, and text that is cut short") {
    Rig rig({"--board", std::string(150, 'W') + "\n" + sample_board});
    std::string faults;
    for (const std::string& fault : text_faults(rig, false)) {
        faults += fault + "\n";
    }
    CHECK_THAT(faults, mentions("not translated: Turns") && mentions("cut short: WWW"));
}

TEST_CASE("The title's menu and the longest pause menu show their last rows at any size") {
    Rig rig({"--level", "12"}, GENERATE(Point{800, 600}, Point{1280, 720}, Point{1440, 960}));
    rig.wait_for_title("turn 0");
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK_THAT(rig.screen(), mentions("Resume") && mentions("Level map"));
    rig.click_text("Title screen");
    CHECK_THAT(rig.screen(), mentions("Continue") && mentions("Quit"));
}

TEST_CASE("A mouse that the window opens under chooses nothing until it moves") {
    Rig rig;
    const Point classic = rig.pixel_of("Classic");
    rig.game().handle(window_event(SDL_WINDOWEVENT_ENTER));
    rig.move_mouse(classic);
    CHECK_THAT(rig.screen(), !mentions("Quick fights"));
    rig.move_mouse(classic + Point{1, 0});
    CHECK_THAT(rig.screen(), mentions("Quick fights"));
}

TEST_CASE("A click on a dense screen lands on the tile under it") {
    const Point points{1280, 720};
    const Point pixels = GENERATE(Point{2560, 1440}, Point{1920, 1080});
    const app::Layout layout(pixels);
    const Point middle = app::to_pixels(points / 2 + Point{10, 70}, points, pixels);
    CHECK(layout.tile_at(layout.ui_point(middle)) == Tile::at(3, 3));
    CHECK(app::to_pixels(points, points, pixels) == pixels);
}

TEST_CASE("Every screen that opens on top can be left with Esc") {
    Rig rig({"--board", sample_board, "--seed", "3"}, {1280, 720}, session::Pacing::slices);
    int left = 0;
    for (const std::string_view name : app::scene_names()) {
        rig.game().director().carry_out(app::Open{app::Screen::puzzle});
        app::stage_scene(rig.game(), name);
        const app::Screen screen = rig.game().director().screen();
        const auto info =
            std::find_if(app::all_screens().begin(), app::all_screens().end(),
                         [screen](const app::ScreenInfo& one) { return one.screen == screen; });
        // A new level's choice must be made, a run's results lead to the title, and a
        // wing's closing to the map.
        if (info->placement == app::ScreenInfo::on_top && name != "level-up" && name != "results" &&
            name != "wing-closing") {
            CAPTURE(name);
            CHECK_THAT(rig.screen(), !mentions("Esc Menu"));
            rig.press(SDL_SCANCODE_ESCAPE);
            CHECK_THAT(rig.screen(), mentions("Esc Menu") || mentions("Esc Save"));
            ++left;
        }
    }
    CHECK(left == std::ssize(app::all_screens()) - 10);
}

TEST_CASE("A notice covers no heading on any screen") {
    Rig rig({"--board", sample_board, "--seed", "3"}, GENERATE(Point{800, 600}, Point{1280, 720}),
            session::Pacing::slices);
    for (const std::string_view name : app::scene_names()) {
        rig.game().director().carry_out(app::Open{app::Screen::puzzle});
        app::stage_scene(rig.game(), name);
        rig.game().context().notices.tell(std::string(name) + std::string(120, 'w'));
        rig.wait(20);
        const app::FrameLog frame = rig.frame();
        CAPTURE(name);
        REQUIRE(frame.notice);
        for (const app::DrawnText& text : frame.texts) {
            CAPTURE(text.text);
            CHECK((!text.is_heading || text.area.overlap(*frame.notice) == 0));
        }
    }
}

} // namespace backstep::test
