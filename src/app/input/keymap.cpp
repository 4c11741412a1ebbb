// Keys are handed out in this order: the player's choices, then the keys that are known by
// their place (WASD), then those known by their letter (Z for undo). Where a layout puts a letter
// on a key that is taken, as AZERTY does with Z and Colemak with R, the command tries its next
// letter.
#include "app/input/keymap.hpp"

#include "core/utf8.hpp"
#include "text/tr.hpp"

#include <algorithm>
#include <span>

namespace backstep::app {
namespace {

struct PlacedKey {
    Command command;
    SDL_Scancode key;
};

constexpr std::array fixed_keys{
    PlacedKey{Command::up, SDL_SCANCODE_UP},        PlacedKey{Command::down, SDL_SCANCODE_DOWN},
    PlacedKey{Command::left, SDL_SCANCODE_LEFT},    PlacedKey{Command::right, SDL_SCANCODE_RIGHT},
    PlacedKey{Command::strike, SDL_SCANCODE_SPACE}, PlacedKey{Command::back, SDL_SCANCODE_ESCAPE},
};

constexpr std::array placed_keys{
    PlacedKey{Command::up, SDL_SCANCODE_W},          PlacedKey{Command::down, SDL_SCANCODE_S},
    PlacedKey{Command::left, SDL_SCANCODE_A},        PlacedKey{Command::right, SDL_SCANCODE_D},
    PlacedKey{Command::strike, SDL_SCANCODE_RETURN}, PlacedKey{Command::preview, SDL_SCANCODE_TAB},
    PlacedKey{Command::skill1, SDL_SCANCODE_1},      PlacedKey{Command::skill2, SDL_SCANCODE_2},
    PlacedKey{Command::skill3, SDL_SCANCODE_3},      PlacedKey{Command::skill4, SDL_SCANCODE_4},
};

/// Extra keys, each of which works unless it has been assigned to a command.
constexpr std::array spare_keys{
    PlacedKey{Command::strike, SDL_SCANCODE_KP_ENTER},
    PlacedKey{Command::undo, SDL_SCANCODE_BACKSPACE},
    PlacedKey{Command::back, SDL_SCANCODE_DELETE},
    PlacedKey{Command::back, SDL_SCANCODE_BACKSLASH},
    PlacedKey{Command::up, SDL_SCANCODE_KP_8},
    PlacedKey{Command::down, SDL_SCANCODE_KP_2},
    PlacedKey{Command::left, SDL_SCANCODE_KP_4},
    PlacedKey{Command::right, SDL_SCANCODE_KP_6},
};

struct LetteredKey {
    Command command;
    std::string_view letters;
};

constexpr std::array lettered_keys{
    LetteredKey{Command::undo, "zu"},    LetteredKey{Command::redo, "yo"},
    LetteredKey{Command::restart, "rt"}, LetteredKey{Command::hint, "hn"},
    LetteredKey{Command::shoot, "f"},    LetteredKey{Command::explore, "ex"},
    LetteredKey{Command::look, "l"},     LetteredKey{Command::bag, "ip"},
    LetteredKey{Command::map, "m"},      LetteredKey{Command::hero, "c"},
    LetteredKey{Command::log, "j"},      LetteredKey{Command::view, "v"},
    LetteredKey{Command::ladder, "gb"},
};

struct KeyForEachHand {
    Command command;
    SDL_Scancode left;
    SDL_Scancode right;
};

/// The left hand strikes with Space, which is fixed.
constexpr auto one_hand_keys = std::to_array<KeyForEachHand>({
    {Command::up, SDL_SCANCODE_W, SDL_SCANCODE_I},
    {Command::down, SDL_SCANCODE_S, SDL_SCANCODE_K},
    {Command::left, SDL_SCANCODE_A, SDL_SCANCODE_J},
    {Command::right, SDL_SCANCODE_D, SDL_SCANCODE_L},
    {Command::strike, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN},
    {Command::undo, SDL_SCANCODE_Z, SDL_SCANCODE_U},
    {Command::redo, SDL_SCANCODE_X, SDL_SCANCODE_O},
    {Command::restart, SDL_SCANCODE_R, SDL_SCANCODE_P},
    {Command::preview, SDL_SCANCODE_TAB, SDL_SCANCODE_LEFTBRACKET},
    {Command::hint, SDL_SCANCODE_T, SDL_SCANCODE_H},
    {Command::shoot, SDL_SCANCODE_F, SDL_SCANCODE_SEMICOLON},
    {Command::skill1, SDL_SCANCODE_1, SDL_SCANCODE_7},
    {Command::skill2, SDL_SCANCODE_2, SDL_SCANCODE_8},
    {Command::skill3, SDL_SCANCODE_3, SDL_SCANCODE_9},
    {Command::skill4, SDL_SCANCODE_4, SDL_SCANCODE_0},
    {Command::explore, SDL_SCANCODE_E, SDL_SCANCODE_APOSTROPHE},
    {Command::look, SDL_SCANCODE_Q, SDL_SCANCODE_Y},
    {Command::bag, SDL_SCANCODE_B, SDL_SCANCODE_PERIOD},
    {Command::map, SDL_SCANCODE_GRAVE, SDL_SCANCODE_M},
    {Command::hero, SDL_SCANCODE_C, SDL_SCANCODE_COMMA},
    {Command::log, SDL_SCANCODE_5, SDL_SCANCODE_N},
    {Command::view, SDL_SCANCODE_V, SDL_SCANCODE_SLASH},
    {Command::ladder, SDL_SCANCODE_G, SDL_SCANCODE_RIGHTBRACKET},
});

std::optional<Command> find_in(std::span<const PlacedKey> table, SDL_Scancode key) {
    const auto found = std::find_if(table.begin(), table.end(),
                                    [key](const PlacedKey& entry) { return entry.key == key; });
    return found == table.end() ? std::nullopt : std::optional(found->command);
}

} // namespace

Keymap::Keymap(KeyboardLayout layout, const ChosenKeys& chosen) : layout_(std::move(layout)) {
    for (std::size_t index = 0; index < command_names.size(); ++index) {
        if (const auto key = chosen.find(std::string(command_names[index])); key != chosen.end()) {
            claim(static_cast<Command>(index), static_cast<SDL_Scancode>(key->second));
        }
    }
    for (const auto& [command, key] : placed_keys) {
        claim(command, key);
    }
    for (const auto& [command, letters] : lettered_keys) {
        for (const char letter : letters) {
            claim(command, key_typing(letter));
        }
    }
    for (std::size_t index = 0; index < command_names.size(); ++index) {
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            claim(static_cast<Command>(index), key_typing(letter));
        }
    }
}

void Keymap::claim(Command command, SDL_Scancode key) {
    if (command != Command::back && key_of(command) == SDL_SCANCODE_UNKNOWN && can_be_chosen(key) &&
        !owner_of(key)) {
        keys_[static_cast<std::size_t>(command)] = key;
    }
}

std::optional<Command> Keymap::owner_of(SDL_Scancode key) const {
    const auto index = std::find(keys_.begin(), keys_.end(), key) - keys_.begin();
    if (key == SDL_SCANCODE_UNKNOWN || index == std::ssize(keys_)) {
        return std::nullopt;
    }
    return static_cast<Command>(index);
}

SDL_Scancode Keymap::key_typing(char letter) const {
    for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_NONUSBACKSLASH; ++key) {
        if (layout_(static_cast<SDL_Scancode>(key)) == letter) {
            return static_cast<SDL_Scancode>(key);
        }
    }
    // The layout has no Latin letters. Such keyboards also print them in their QWERTY places.
    return static_cast<SDL_Scancode>(SDL_SCANCODE_A + (letter - 'a'));
}

std::optional<Command> Keymap::command_for(const SDL_Keysym& key) const {
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        if (key.scancode == key_typing('z')) {
            return (key.mod & KMOD_SHIFT) != 0 ? Command::redo : Command::undo;
        }
        const std::array chords{PlacedKey{Command::redo, key_typing('y')},
                                PlacedKey{Command::copy, key_typing('c')},
                                PlacedKey{Command::paste, key_typing('v')}};
        return find_in(chords, key.scancode);
    }
    if ((key.mod & KMOD_ALT) != 0) {
        return std::nullopt; // Alt+Tab and the like belong to the desktop
    }
    for (const std::optional<Command> command :
         {find_in(fixed_keys, key.scancode), owner_of(key.scancode),
          find_in(spare_keys, key.scancode)}) {
        if (command) {
            return command;
        }
    }
    return std::nullopt;
}

SDL_Scancode Keymap::key_of(Command command) const {
    return keys_[static_cast<std::size_t>(command)];
}

std::string Keymap::label_of(Command command) const {
    const SDL_Scancode key = key_of(command);
    if (key == SDL_SCANCODE_RETURN) {
        return tr("Enter");
    }
    if (key == SDL_SCANCODE_TAB) {
        return tr("Tab");
    }
    const SDL_Keycode typed = layout_(key);
    if (typed > SDLK_SPACE && typed != SDLK_DELETE && (typed & SDLK_SCANCODE_MASK) == 0) {
        return to_utf8(to_capital(static_cast<char32_t>(typed)));
    }
    std::string name = SDL_GetScancodeName(key);
    if (constexpr std::string_view keypad = "Keypad "; name.starts_with(keypad)) {
        name.replace(0, keypad.size(), "Num");
    }
    constexpr std::size_t longest_label = 6;
    return name.empty() ? std::string("#").append(std::to_string(key))
                        : name.substr(0, longest_label);
}

bool Keymap::can_be_chosen(SDL_Scancode key) {
    const bool is_modifier = key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
    return key != SDL_SCANCODE_UNKNOWN && key != SDL_SCANCODE_F11 && !is_modifier &&
           !find_in(fixed_keys, key);
}

ChosenKeys Keymap::for_one_hand(Hand hand) {
    ChosenKeys keys;
    for (const auto& [command, left, right] : one_hand_keys) {
        keys[std::string(name_of(command))] = hand == Hand::left ? left : right;
    }
    return keys;
}

ChosenKeys Keymap::with_choice(ChosenKeys chosen, Command command, SDL_Scancode key) const {
    if (const std::optional<Command> owner = owner_of(key)) {
        chosen[std::string(name_of(*owner))] = key_of(command);
    }
    chosen[std::string(name_of(command))] = key;
    return chosen;
}

} // namespace backstep::app
