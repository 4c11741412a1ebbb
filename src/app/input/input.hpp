// The player's input, as scenes get it. Nothing here knows SDL.
#pragma once

#include "app/platform/units.hpp"

#include <backstep/step.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace backstep::app {

/// The first four are in the order of Direction. In a menu `strike` chooses; in a game `back`
/// pauses.
enum class Command : std::uint8_t {
    up,
    down,
    left,
    right,
    strike,
    back,
    undo,
    redo,
    restart,
    preview,
    hint,
    // Used only in Descent, except `look`.
    shoot,
    skill1,
    skill2,
    skill3,
    skill4,
    explore,
    look,
    bag,
    map,
    hero,
    log,
    view,
    ladder,
    // These have no key of their own to change: they are Ctrl+C and Ctrl+V.
    copy,
    paste,
    // These borrow the key of another command on some screens: see `borrowed_keys`.
    next_brush,
    test_play,
    harder,
    erase,
    previous_page,
    next_page,
    // These borrow a key only while speech is on.
    read_board,
    read_row,
    cursor,
    read_screen,
    repeat,
    /// Has no key. A confirmation dialog sends it to the screen that opened the dialog.
    confirm,
};

/// The names of the commands that have keys, in the order of Command, for settings.json and for
/// prompts. Saves hold them, so they never change.
inline constexpr auto command_names = std::to_array<std::string_view>(
    {"up",      "down",    "left", "right", "strike", "back",   "undo",   "redo",
     "restart", "preview", "hint", "shoot", "skill1", "skill2", "skill3", "skill4",
     "explore", "look",    "pack", "map",   "hero",   "log",    "view",   "ladder"});

constexpr std::string_view name_of(Command command) {
    return command_names[static_cast<std::size_t>(command)];
}

constexpr std::optional<Direction> direction_of(Command command) {
    return command <= Command::right ? std::optional(static_cast<Direction>(command))
                                     : std::nullopt;
}

constexpr Command command_for(Action action) {
    return action == Action::attack ? Command::strike : static_cast<Command>(direction_of(action));
}

constexpr std::string_view name_of(Direction direction) {
    return name_of(static_cast<Command>(direction));
}

/// The kind of screen that has the input. Some buttons give different commands in each.
enum class InputContext : std::uint8_t {
    menu,
    pages,
    puzzle,
    editor,
    descent,
    choosing_a_key,
    choosing_a_button,
    typing
};

constexpr bool is_on_a_board(InputContext context) {
    return context == InputContext::puzzle || context == InputContext::editor;
}

/// In that context, the key and the button of `lender` give `command` instead.
struct BorrowedKey {
    InputContext context;
    Command lender;
    Command command;
    /// For prompts.
    std::string_view name;

    [[nodiscard]] constexpr bool is_for_speech() const { return command >= Command::read_board; }
};

inline constexpr std::array borrowed_keys{
    BorrowedKey{InputContext::editor, Command::preview, Command::next_brush, "next_brush"},
    BorrowedKey{InputContext::editor, Command::restart, Command::test_play, "test_play"},
    BorrowedKey{InputContext::editor, Command::hint, Command::harder, "harder"},
    BorrowedKey{InputContext::typing, Command::preview, Command::erase, "erase"},
    BorrowedKey{InputContext::pages, Command::undo, Command::previous_page, "previous_page"},
    BorrowedKey{InputContext::pages, Command::redo, Command::next_page, "next_page"},
    BorrowedKey{InputContext::puzzle, Command::map, Command::read_board, "read_board"},
    BorrowedKey{InputContext::puzzle, Command::view, Command::read_row, "read_row"},
    BorrowedKey{InputContext::puzzle, Command::explore, Command::cursor, "cursor"},
    BorrowedKey{InputContext::puzzle, Command::log, Command::repeat, "repeat"},
    BorrowedKey{InputContext::menu, Command::map, Command::read_screen, "read_screen"},
    BorrowedKey{InputContext::menu, Command::log, Command::repeat, "repeat"},
    BorrowedKey{InputContext::pages, Command::map, Command::read_screen, "read_screen"},
    BorrowedKey{InputContext::pages, Command::log, Command::repeat, "repeat"},
};

/// What the player has at hand to point with, so that advice speaks of nothing else.
enum class Pointing : std::uint8_t { mouse, finger, nothing };

/// The command that a word in brackets names, such as "undo" or "harder".
constexpr std::optional<Command> command_named(std::string_view word) {
    for (const BorrowedKey& key : borrowed_keys) {
        if (key.name == word) {
            return key.command;
        }
    }
    const auto found = std::find(command_names.begin(), command_names.end(), word);
    return found == command_names.end()
               ? std::nullopt
               : std::optional(static_cast<Command>(found - command_names.begin()));
}

struct Press {
    Command command;
    /// The press is the auto-repeat of a held key.
    bool is_repeat = false;
    /// A direction from a finger. A long swipe repeats, like a held key.
    bool is_swipe = false;

    /// For what a finger drags, such as a page: a swipe to the left asks for what is on the right.
    [[nodiscard]] Command dragging() const {
        const std::optional<Direction> way = direction_of(command);
        return is_swipe && way ? static_cast<Command>(opposite(*way)) : command;
    }
};
/// Positions are in the window's pixels.
struct PointerMoved {
    Point position;
    bool is_dragging = false;
};
struct Clicked {
    Point position;
    /// A finger, unlike a mouse, has not pointed at the place first.
    bool is_tap = false;
    /// The mouse has not moved since its last click.
    bool is_again = false;
};
struct Scrolled {
    /// Positive toward the end of a list.
    int notches;
};
struct KeyChosen {
    int scancode;
};
struct ButtonChosen {
    int button;
};

/// Backspace comes as "\b" and Enter as "\n".
struct Typed {
    std::string text;
};

using Input = std::variant<Press, PointerMoved, Clicked, Scrolled, KeyChosen, ButtonChosen, Typed>;

/// One button as a prompt shows it: a sprite if it has one, or else a key with the label.
struct ButtonPicture {
    std::string label;
    std::string_view sprite;
};

/// The picture for a word in brackets, such as [undo].
using Prompts = std::function<std::optional<ButtonPicture>(std::string_view)>;

/// Whether the input is a fresh press of that command.
inline bool is_press(const Input& input, Command command) {
    const auto* press = std::get_if<Press>(&input);
    return press != nullptr && press->command == command && !press->is_repeat;
}

} // namespace backstep::app
