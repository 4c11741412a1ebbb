#include "app/input/keymap.hpp"
#include "app/rig.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

using app::Command;
using app::Keymap;

/// From what the keys that are A to Z on a US keyboard type.
app::KeyboardLayout layout_of(const std::u32string& letters) {
    return [letters](SDL_Scancode key) {
        return key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z
                   ? static_cast<SDL_Keycode>(
                         letters.at(static_cast<std::size_t>(key - SDL_SCANCODE_A)))
                   : SDL_SCANCODE_TO_KEYCODE(key);
    };
}

const std::u32string us = U"abcdefghijklmnopqrstuvwxyz";
const std::u32string azerty = U"qbcdefghijkl,noparstuvzxyw";
const std::u32string qwertz = U"abcdefghijklmnopqrstuvwxzy";
const std::u32string colemak = U"abcsftdhuneimky;qprglvwxjz";
const std::u32string russian = U"фисвуапршолдьтщзйкыегмцчня";

std::optional<Command> command(const Keymap& keymap, SDL_Scancode key, Uint16 modifiers = 0) {
    return keymap.command_for(key_event(key, modifiers).key.keysym);
}

std::string labels(const std::u32string& letters) {
    const Keymap keymap(layout_of(letters), {});
    std::string text;
    for (const Command each : {Command::up, Command::left, Command::down, Command::right,
                               Command::undo, Command::redo, Command::restart, Command::hint}) {
        REQUIRE(command(keymap, keymap.key_of(each)) == each);
        text += keymap.label_of(each);
    }
    REQUIRE(keymap.key_of(Command::up) == SDL_SCANCODE_W);
    REQUIRE(keymap.key_of(Command::down) == SDL_SCANCODE_S);
    return text;
}

} // namespace

TEST_CASE("Movement keeps its place on every layout and commands take the letters left") {
    CHECK(labels(us) == "WASDZYRH");
    CHECK(labels(azerty) == "ZQSDUYRH");
    CHECK(labels(qwertz) == "WASDZYRH");
    CHECK(labels(colemak) == "WARSZYTH");
    CHECK(labels(russian) == "ЦФЫВЯНКР");
    CHECK(Keymap(layout_of(qwertz), {}).key_of(Command::undo) == SDL_SCANCODE_Y);
}

TEST_CASE("The keypad's Enter is not labelled as the main one") {
    const Keymap keymap(layout_of(us), {{"restart", SDL_SCANCODE_KP_ENTER}});
    CHECK(keymap.label_of(Command::strike) == "Enter");
    CHECK(keymap.label_of(Command::restart) == "NumEnt");
}

TEST_CASE("Ctrl or Cmd with Z and Y undo and redo even where Z is also Up") {
    const Keymap keymap(layout_of(azerty), {});
    const auto held = static_cast<Uint16>(GENERATE(KMOD_LCTRL, KMOD_RGUI));
    CHECK(command(keymap, SDL_SCANCODE_W, held) == Command::undo);
    CHECK(command(keymap, SDL_SCANCODE_Y, held) == Command::redo);
    CHECK(command(keymap, SDL_SCANCODE_S, held) == std::nullopt);
    CHECK(command(keymap, SDL_SCANCODE_TAB, KMOD_LALT) == std::nullopt);
    CHECK(command(keymap, SDL_SCANCODE_W, KMOD_CAPS | KMOD_NUM) == Command::up);
}

TEST_CASE("Whatever keys are chosen every command keeps one of its own without Shift") {
    Random random(12, Stream::test);
    for (const std::u32string& letters : {us, azerty, colemak, russian}) {
        app::ChosenKeys chosen;
        for (int change = 0; change < 200; ++change) {
            const auto changed = static_cast<Command>(random.below(std::ssize(app::command_names)));
            const auto key =
                static_cast<SDL_Scancode>(random.between(SDL_SCANCODE_A, SDL_SCANCODE_TAB));
            if (changed == Command::back || !Keymap::can_be_chosen(key)) {
                continue;
            }
            chosen = Keymap(layout_of(letters), chosen).with_choice(chosen, changed, key);
            const Keymap keymap(layout_of(letters), chosen);
            REQUIRE(command(keymap, key) == changed);
            for (std::size_t index = 0; index < app::command_names.size(); ++index) {
                const auto each = static_cast<Command>(index);
                REQUIRE(command(keymap, each == Command::back ? SDL_SCANCODE_ESCAPE
                                                              : keymap.key_of(each)) == each);
            }
        }
    }
}

TEST_CASE("A key chosen on the keys screen works and is shown and is kept") {
    Rig rig({"--board", sample_board});
    rig.game().director().carry_out(app::Open{app::Screen::keys});
    rig.click_text("Undo");
    rig.press(SDL_SCANCODE_SPACE); // refused, and it goes on asking
    rig.press(SDL_SCANCODE_Q);
    rig.relaunch({"--board", sample_board});
    rig.play("D");
    CHECK_THAT(rig.screen(), mentions("Q Undo"));
    rig.press(SDL_SCANCODE_Q);
    CHECK(rig.title() == "Backstep - Custom - turn 0");
}

TEST_CASE("Choosing a key that is in use says what became of its command") {
    Rig rig({"--board", sample_board});
    rig.game().director().carry_out(app::Open{app::Screen::keys});
    rig.click_text("Undo");
    rig.press(SDL_SCANCODE_R);
    rig.wait(100);
    CHECK_THAT(rig.screen(), mentions("Restart had that key, and now has Z."));
}

} // namespace backstep::test
