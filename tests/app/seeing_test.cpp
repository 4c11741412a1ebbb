// Larger text, contrast, and reading a notice again.
#include "app/contrast.hpp"
#include "app/tour.hpp"
#include "support/catch.hpp"
#include "text/languages.hpp"

namespace backstep::test {
namespace {

/// Against the median of the pixels around its letters, without their shadows.
double contrast_of(const app::DrawnText& text, const app::Image& frame, int shadow) {
    std::map<double, int> behind;
    int count = 0;
    const app::Rect window = app::Rect::at({0, shadow}, frame.size() - app::Point{0, shadow});
    for (int y = text.area.y; y < text.area.bottom(); y += 2) {
        for (int x = text.area.x; x < text.area.right(); x += 6) {
            if (window.contains({x, y}) && frame.pixel({x, y}) != text.colour &&
                frame.pixel({x, y - shadow}) != text.colour) {
                ++behind[luminance_of(frame.pixel({x, y}))];
                ++count;
            }
        }
    }
    int seen = 0;
    const auto median = std::find_if(behind.begin(), behind.end(), [&](const auto& one) {
        return 2 * (seen += one.second) >= count;
    });
    const double own = luminance_of(text.colour);
    return median == behind.end()
               ? 21
               : (std::max(own, median->first) + 0.05) / (std::min(own, median->first) + 0.05);
}

} // namespace

// tests/CMakeLists.txt lists it by itself.
TEST_CASE("At 1280x720 every screen fits with larger text, in every language", "[.larger]") {
    const std::string language(GENERATE(from_range(text::languages)).code);
    const auto [name, percent] =
        GENERATE(table<std::string, int>({{"large", 125}, {"largest", 150}}));
    if (name == "large" && language != "en" && language != "de") {
        return; // two languages are enough for the size that has more room
    }
    Rig rig({"--mute"}, {1280, 720}, session::Pacing::slices);
    const int normal = rig.drawn_text().back().area.height;
    rig.quit();
    rig.data().write("settings.json", R"({"version": 1, "text_size": ")" + name + "\"}");
    tour_every_screen(rig,
                      [&, size = name, least = normal * percent / 100](std::string_view where) {
                          wait_out_notices(rig);
                          const std::vector<std::string> faults = text_faults(rig);
                          CAPTURE(size, language, where, faults);
                          CHECK(faults.empty());
                          for (const app::DrawnText& text : rig.drawn_text()) {
                              REQUIRE(text.area.height >= least);
                          }
                      },
                      {"--language", language});
}

TEST_CASE("Text has 4.5:1 contrast on every screen, and 7:1 in high contrast") {
    const bool is_high = GENERATE(false, true);
    Rig rig({"--mute"}, {1280, 720}, session::Pacing::slices);
    rig.settings().high_contrast = is_high;
    tour_every_screen(rig, [&](std::string_view where) {
        wait_out_notices(rig);
        app::FrameLog log;
        const app::Image frame = rig.game().capture(0, &log);
        for (const app::DrawnText& text : log.texts) {
            CAPTURE(is_high, where, text.text);
            CHECK(contrast_of(text, frame, 2) >= (is_high ? 7 : 4.5));
        }
    });
}

TEST_CASE("A notice that has gone can be read again, the newest first") {
    Rig rig({"--board", sample_board});
    rig.paste("nothing here");
    rig.press(SDL_SCANCODE_C, KMOD_LCTRL);
    rig.wait(30'000);
    REQUIRE_THAT(rig.screen(), !mentions("Copied"));
    rig.choose_in_menu({"Help", "Notices"});
    CHECK_THAT(rig.screen(), mentions("Copied BKS1"));
    rig.play("R");
    CHECK_THAT(rig.screen(), mentions("The clipboard"));
}

} // namespace backstep::test
