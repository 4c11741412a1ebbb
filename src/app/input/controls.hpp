#pragma once

#include "app/input/gestures.hpp"
#include "app/input/input.hpp"
#include "app/input/keymap.hpp"
#include "app/input/pad_map.hpp"
#include "progress/settings.hpp"

#include <SDL_events.h>

#include <map>
#include <string>

namespace backstep::app {

/// Turns keys, mouse, gamepad and touch into Input, and knows which of them the player is using.
class Controls {
public:
    explicit Controls(KeyboardLayout layout, bool starts_with_touch = false);

    /// Call this again when the keyboard's layout changes.
    void follow(const progress::Settings& settings);
    [[nodiscard]] const Keymap& keymap() const { return keymap_; }
    [[nodiscard]] const PadMap& pad_map() const { return pad_map_; }
    /// That of the pad that was used last.
    [[nodiscard]] PadStyle pad_style() const { return pad_style_; }

    /// Positions must be in pixels already. `point` is the size of a point.
    std::optional<Input> translate(const SDL_Event& event, InputContext context, Scale point = {});

    /// Call this every tick, for what comes of holding a pad's button or resting a finger.
    std::optional<Input> tick();

    /// The button for a command's name, or for "move" or "enter", on the device last used.
    /// Nothing for any other word.
    [[nodiscard]] std::optional<ButtonPicture> prompt(std::string_view word,
                                                      InputContext context) const;

    /// False for a command that has no button on a gamepad, while one is in use.
    [[nodiscard]] bool can_give(Command command, InputContext context) const;

    [[nodiscard]] bool is_using_pad() const { return pad_in_use_.has_value(); }
    [[nodiscard]] bool is_using_touch() const { return is_using_touch_; }
    [[nodiscard]] bool is_using_mouse() const {
        return last_click_ && pointing() == Pointing::mouse;
    }
    [[nodiscard]] Pointing pointing() const {
        if (is_using_touch_) {
            return Pointing::finger;
        }
        return is_using_pad() ? Pointing::nothing : Pointing::mouse;
    }
    /// While one is, ticks must keep coming.
    [[nodiscard]] bool is_finger_down() const { return gestures_.is_finger_down(); }

private:
    struct Pad {
        Point stick;
        bool is_stick_pushed = false;
        std::array<bool, 2> are_triggers_pulled{};
    };

    std::optional<Input> translate_event(const SDL_Event& event, InputContext context);
    std::optional<Input> translate_key(SDL_KeyboardEvent event, InputContext context);
    std::optional<Input> translate_click(const SDL_MouseButtonEvent& event, InputContext context);
    std::optional<Input> translate_button(SDL_JoystickID pad, int button, InputContext context);
    std::optional<Input> translate_stick(const SDL_ControllerAxisEvent& event);
    std::optional<Input> translate_trigger(const SDL_ControllerAxisEvent& event,
                                           InputContext context);

    /// Makes `pad` the one in use. If the command is a direction, notes that it is held.
    Press press_on(SDL_JoystickID pad, Command command);
    void release_on(SDL_JoystickID pad);
    void use_keys_and_mouse();
    std::optional<Input> translate_finger(const SDL_TouchFingerEvent& event, Scale point);

    KeyboardLayout layout_;
    Keymap keymap_;
    PadMap pad_map_;
    int dead_zone_ = progress::Settings().dead_zone;
    bool is_speaking_ = false;
    bool has_pointer_just_entered_ = false;
    /// Nothing once a key has been pressed.
    std::optional<Point> last_click_;
    std::map<SDL_JoystickID, Pad> pads_;
    std::optional<SDL_JoystickID> pad_in_use_;
    PadStyle pad_style_ = PadStyle::xbox;
    /// The direction that is held on the pad in use.
    std::optional<Command> held_;
    int ticks_held_ = 0;
    Gestures gestures_;
    bool is_using_touch_;
};

} // namespace backstep::app
