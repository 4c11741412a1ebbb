// What a player who has read nothing would try first.
#include "app/descent_rig.hpp"
#include "app/tour.hpp"
#include "support/catch.hpp"

namespace backstep::test {

TEST_CASE("Clicks of a still mouse go on changing one setting, though its row moves away") {
    Rig rig({"--mute"});
    rig.choose({"More", "Settings"});
    const app::Point place = rig.pixel_of("Text size");
    for (const auto size :
         {progress::TextSize::large, progress::TextSize::largest, progress::TextSize::normal}) {
        rig.click(place);
        rig.frame();
        progress::Settings wanted;
        wanted.art = rig.settings().art;
        wanted.text_size = size;
        CHECK(rig.settings() == wanted);
    }
}

TEST_CASE("A click on a menu's scroll bar turns a page, and back") {
    Rig rig({"--mute"});
    rig.settings().text_size = progress::TextSize::largest;
    rig.choose({"More", "Settings"});
    const auto click_bar = [&rig] {
        rig.frame();
        const app::Rect bar =
            rig.game().context().hotspots.first(app::Hotspot::scroll_bar).value().area;
        rig.click(rig.layout().ui_scale.pixels(bar.centre()));
    };
    CHECK_THAT(rig.screen(), !mentions("Gamepad"));
    click_bar();
    CHECK_THAT(rig.screen(), mentions("Gamepad") && !mentions("Text size"));
    click_bar();
    CHECK_THAT(rig.screen(), mentions("Text size"));
}

TEST_CASE("In the first two runs, tips lead a player to a blow that cannot miss") {
    const int run_number = GENERATE(2, 3);
    DescentRig rig(Arena(">..g.."), {1280, 720}, run_number);
    for (const char* tip : {"Keep off striped tiles", "waits for it", "cannot miss"}) {
        rig.wait(1000);
        INFO(rig.screen());
        CHECK((rig.screen().find(tip) != std::string::npos) == (run_number == 2));
        rig.play("A");
    }
}

TEST_CASE("The first two lessons speak of the mouse to a player who uses it") {
    Rig rig({"--room", "1-1", "--mute"});
    CHECK_THAT(rig.screen(), !mentions("Click"));
    rig.click(rig.pixel_of(4, 2));
    CHECK_THAT(rig.screen(), mentions("Click a tile"));
    rig.relaunch({"--room", "1-2", "--mute"});
    rig.frame();
    rig.click(rig.pixel_of(3, 3));
    CHECK_THAT(rig.screen(), mentions("Click the warrior"));
}

TEST_CASE("No advice speaks of a mouse to a player who has a pad or a touch screen in hand") {
    const std::string device = GENERATE("mouse", "pad", "finger");
    CAPTURE(device);
    Rig rig({"--level", "1", "--seed", "1", "--mute"});
    rig.game().draw(0);
    VirtualPad pad(rig);
    const auto shows_mouse = [&rig] {
        const app::FrameLog frame = rig.frame();
        return std::any_of(frame.sprites.begin(), frame.sprites.end(),
                           [](const auto& sprite) { return sprite.name == "icon.mouse"; });
    };
    const auto take_up = [&] {
        if (device == "pad") {
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        } else if (device == "finger") {
            rig.use_touch();
        } else {
            rig.click({1, 1});
        }
    };
    const auto any_page_shows_mouse = [&](app::Screen book) {
        take_up();
        rig.game().director().carry_out(app::Open{book});
        bool has_shown = false;
        for (int page = 0; page < 6; ++page, rig.press(SDL_SCANCODE_RIGHT)) {
            has_shown |= shows_mouse();
        }
        rig.press(SDL_SCANCODE_ESCAPE);
        return has_shown;
    };
    take_up();
    CHECK(shows_mouse() == (device == "mouse"));
    CHECK(any_page_shows_mouse(app::Screen::how_to_play) == (device == "mouse"));
    CHECK(any_page_shows_mouse(app::Screen::introduction) == (device == "mouse"));
}

TEST_CASE("How to play shows the pad's buttons as they are on a board, not as they are in a menu") {
    Rig rig({"--mute"});
    rig.game().draw(0);
    VirtualPad pad(rig);
    rig.game().director().carry_out(app::Open{app::Screen::how_to_play});
    for (int page = 1; page < 6; ++page) {
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    REQUIRE_THAT(rig.screen(), mentions("Help and stars"));
    const app::FrameLog frame = rig.frame();
    const auto shows = [&frame](std::string_view name) {
        return std::any_of(frame.sprites.begin(), frame.sprites.end(),
                           [name](const auto& sprite) { return sprite.name == name; });
    };
    CHECK(shows("pad.rt")); // Look, which no button does in a menu
    CHECK_FALSE(shows("pad.lb"));
}

TEST_CASE("Waiting, as the second lesson says, wins it at par") {
    Rig rig({"--room", "1-2", "--mute"});
    rig.play(std::string(static_cast<std::size_t>(rig.puzzle().level.par()), 'A'));
    CHECK(rig.puzzle().is_won());
}

TEST_CASE("Look does not offer a strike that would be fatal") {
    Rig rig({"--board", "..s.../....../....../..>g../....../......", "--mute"});
    rig.press(SDL_SCANCODE_L);
    CHECK_THAT(rig.screen(), mentions("another foe would then kill you"));
}

TEST_CASE("Space on the first screen of Descent goes toward a run") {
    Rig rig({"--descent", "--mute"});
    rig.play("A");
    CHECK(rig.top_screen() == app::Screen::introduction);
}

TEST_CASE("After a test in the editor, Continue returns to the editor") {
    Rig rig({"--board", sample_board, "--mute"});
    rig.choose_in_menu({"This puzzle", "Open in"});
    rig.press(SDL_SCANCODE_R);
    rig.play("D");
    rig.relaunch({"--mute"});
    rig.play("A");
    CHECK(rig.top_screen() == app::Screen::editor);
}

TEST_CASE("A crowded fight's words stay apart at the largest text, in both views") {
    DescentRig rig(Arena(".g../g^g./.g.."));
    rig.settings().text_size = progress::TextSize::largest;
    rig.settings().four_way_view = GENERATE(false, true);
    rig.settings().language = GENERATE("en", "fr");
    rig.wait(20);
    for (const SDL_Scancode key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_F}) {
        rig.press(key);
        rig.wait(2000);
        std::vector<app::DrawnText> tags = rig.frame().world_texts;
        std::erase_if(tags, [](const app::DrawnText& tag) { return tag.text.size() < 2; });
        for (auto one = tags.begin(); one != tags.end(); ++one) {
            for (auto other = one + 1; other != tags.end(); ++other) {
                CAPTURE(one->text, other->text);
                CHECK(one->area.overlap(other->area) == 0);
            }
        }
        CHECK(text_faults(rig).empty());
    }
}

} // namespace backstep::test
