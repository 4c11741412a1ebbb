#include "app/tour.hpp"
#include "os/paths.hpp"
#include "support/catch.hpp"
#include "text/languages.hpp"
#include "text/po_file.hpp"

namespace backstep::test {

// tests/CMakeLists.txt lists it by itself.
TEST_CASE("No text clips on any screen in any language", "[.languages]") {
    const std::string code(
        GENERATE(from_range(text::languages.begin() + 1, text::languages.end())).code);
    Rig rig({"--mute"}, GENERATE(app::Point{640, 480}, app::Point{1280, 720}),
            session::Pacing::slices);
    tour_every_screen(rig,
                      [&](std::string_view where) {
                          const std::vector<std::string> faults = text_faults(rig);
                          CAPTURE(code, rig.game().display().size().x, where, faults);
                          CHECK(faults.empty());
                      },
                      {"--language", code});
    CHECK_THAT(rig.screen(), !mentions("Skip"));
}

TEST_CASE("Both fonts cover Latin Extended-A and every translation") {
    Rig rig;
    const store::Assets& assets = rig.game().context().assets;
    const app::Art art(assets, false);
    const app::Font& font = art.font(GENERATE(app::Face::text, app::Face::heading));
    for (char32_t letter = 0xC0; letter < 0x180; ++letter) {
        CHECK(font.covers(to_utf8(letter)));
    }
    CHECK_FALSE(font.covers("漢"));
    const std::vector<std::string> files = assets.names("po/", ".po");
    CHECK(files.size() == text::languages.size() - 1);
    for (const std::string& file : files) {
        for (const text::PoEntry& entry : text::parse_po(assets.built_in(file).value())) {
            std::u32string letters = to_utf32(entry.translations.at(0));
            std::erase_if(letters, [](char32_t one) {
                return one == U'\n' || one == U'★' || one == U'←' || one == U'→' || one == U'−';
            });
            CAPTURE(file, entry.line);
            REQUIRE(font.covers(to_utf8(letters)));
        }
    }
}

TEST_CASE("The system's language is used until Settings or the command line chooses another") {
    Rig rig;
    rig.locales = {"zz", "de", "fr"};
    rig.relaunch({"--board", sample_board});
    CHECK_THAT(rig.screen(), !mentions("Turns") && mentions("Züge"));
    rig.play("D");
    rig.game().director().carry_out(app::Open{app::Screen::settings});
    rig.play("R");
    CHECK_THAT(rig.screen(), mentions("Settings") && mentions("English"));
    for (std::size_t step = 0; step < text::languages.size() && rig.settings().language != "ru";
         ++step) {
        rig.play("R");
    }
    CHECK_THAT(rig.screen(), mentions("Настройки") && mentions("Русский"));
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK(rig.turns() == 1);
    rig.relaunch({"--language", "EN-us"});
    CHECK_THAT(rig.screen(), mentions("Continue"));
    rig.relaunch();
    CHECK(rig.settings().language == "ru");
    CHECK_THROWS_WITH(rig.relaunch({"--language", "zz"}),
                      mentions("en, de, ") && mentions(", pt_BR, "));
}

TEST_CASE("A translator's file is used through --assets, and a broken one is named with its line") {
    const TempFolder assets;
    assets.write("po/zz.po", "msgid \"Quit\"\nmsgstr \"Esci\"\n");
    assets.write("po/de.po", "msgid \"Quit\"\nmsgstr \"Raus\n");
    Rig rig({"--language", "zz", "--assets", os::to_text(assets.path())});
    CHECK_THAT(rig.screen(), mentions("Esci") && mentions("The Castle"));
    rig.relaunch({"--language", "de", "--assets", os::to_text(assets.path())});
    rig.wait(50);
    CHECK_THAT(rig.screen(), mentions("Zeile 2") && mentions("Die Burg"));
}

} // namespace backstep::test
