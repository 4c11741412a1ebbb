#pragma once

#include "app/input/input.hpp"

#include <SDL_keyboard.h>

#include <functional>
#include <map>
#include <string>

namespace backstep::app {

/// What each physical key types. The game uses SDL_GetKeyFromScancode; tests supply their own.
using KeyboardLayout = std::function<SDL_Keycode(SDL_Scancode)>;

/// From a command's name to the scancode that the player chose for it.
using ChosenKeys = std::map<std::string, int>;

/// Which key gives which command. Arrows, Space and Esc always work, so no choice of keys can lock
/// a player out. Every command but `back` has one more key, which the player may change.
class Keymap {
public:
    Keymap(KeyboardLayout layout, const ChosenKeys& chosen);

    [[nodiscard]] std::optional<Command> command_for(const SDL_Keysym& key) const;

    /// The changeable key of a command.
    [[nodiscard]] SDL_Scancode key_of(Command command) const;
    /// What is printed on that key.
    [[nodiscard]] std::string label_of(Command command) const;

    /// False for keys that have a fixed meaning, and for modifiers.
    static bool can_be_chosen(SDL_Scancode key);
    enum class Hand : std::uint8_t { left, right };
    /// Every command on that half of the keyboard.
    static ChosenKeys for_one_hand(Hand hand);
    /// Returns `chosen` with `key` assigned to `command`. If another command had that key, the two
    /// swap keys.
    [[nodiscard]] ChosenKeys with_choice(ChosenKeys chosen, Command command,
                                         SDL_Scancode key) const;

private:
    void claim(Command command, SDL_Scancode key);
    [[nodiscard]] std::optional<Command> owner_of(SDL_Scancode key) const;
    [[nodiscard]] SDL_Scancode key_typing(char letter) const;

    KeyboardLayout layout_;
    std::array<SDL_Scancode, command_names.size()> keys_{};
};

} // namespace backstep::app
