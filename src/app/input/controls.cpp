#include "app/input/controls.hpp"

#include "app/input/touch_labels.hpp"
#include "text/tr.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace backstep::app {
namespace {

/// Whether an axis counts as pushed. It goes on counting until it is back within 45% of that.
bool is_past(int reach, int percent, bool was_past) {
    return reach * 100 > SDL_JOYSTICK_AXIS_MAX * (was_past ? percent * 45 / 100 : percent);
}

/// The label of a command's fixed key, or empty if it has none.
std::string fixed_label(Command command) {
    switch (command) {
    case Command::up: return "↑";
    case Command::down: return "↓";
    case Command::left: return "←";
    case Command::right: return "→";
    case Command::strike: return tr_in("key", "Space");
    case Command::back: return tr("Esc");
    default: return "";
    }
}

PadStyle style_by_maker(Uint16 usb_vendor) {
    constexpr Uint16 sony = 0x054C;
    constexpr Uint16 nintendo = 0x057E;
    switch (usb_vendor) {
    case sony: return PadStyle::playstation;
    case nintendo: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

PadStyle style_of(SDL_JoystickID id) {
    SDL_GameController* const pad = SDL_GameControllerFromInstanceID(id);
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_UNKNOWN:
    case SDL_CONTROLLER_TYPE_VIRTUAL: return style_by_maker(SDL_GameControllerGetVendor(pad));
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

/// The key after the desktop's remapping, such as Caps Lock acting as Escape.
SDL_Scancode effective_key(const SDL_Keysym& key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    default: return key.scancode;
    }
}

} // namespace

Controls::Controls(KeyboardLayout layout, bool starts_with_touch)
    : layout_(std::move(layout)), keymap_(layout_, {}), is_using_touch_(starts_with_touch) {}

void Controls::follow(const progress::Settings& settings) {
    keymap_ = Keymap(layout_, settings.keys);
    pad_map_ = PadMap(settings.buttons);
    dead_zone_ = settings.dead_zone;
    is_speaking_ = settings.speech;
}

std::optional<Input> Controls::translate(const SDL_Event& event, InputContext context,
                                         Scale point) {
    if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
        event.type == SDL_FINGERUP) {
        return translate_finger(event.tfinger, point);
    }
    std::optional<Input> input = translate_event(event, context);
    if (auto* press = input ? std::get_if<Press>(&*input) : nullptr) {
        for (const BorrowedKey& key : borrowed_keys) {
            if (key.context == context && key.lender == press->command &&
                (is_speaking_ || !key.is_for_speech())) {
                press->command = key.command;
            }
        }
    }
    return input;
}

std::optional<Input> Controls::translate_event(const SDL_Event& event, InputContext context) {
    switch (event.type) {
    case SDL_KEYDOWN: return translate_key(event.key, context);
    case SDL_CONTROLLERBUTTONDOWN:
        return translate_button(event.cbutton.which, event.cbutton.button, context);
    case SDL_CONTROLLERBUTTONUP: release_on(event.cbutton.which); break;
    case SDL_CONTROLLERAXISMOTION:
        return event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT
                   ? translate_trigger(event.caxis, context)
                   : translate_stick(event.caxis);
    case SDL_MOUSEMOTION:
        if (std::exchange(has_pointer_just_entered_, false)) {
            break; // the window may have opened under a mouse that nobody is touching
        }
        return PointerMoved{{event.motion.x, event.motion.y},
                            (event.motion.state & SDL_BUTTON_LMASK) != 0};
    case SDL_TEXTINPUT: return Typed{event.text.text};
    case SDL_MOUSEWHEEL: return Scrolled{-event.wheel.y};
    case SDL_MOUSEBUTTONDOWN: return translate_click(event.button, context);
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            held_.reset(); // no release event will arrive
            gestures_.forget();
        }
        has_pointer_just_entered_ |= event.window.event == SDL_WINDOWEVENT_ENTER;
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            return PointerMoved{{-1000, -1000}};
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        if (pad_in_use_ == event.cdevice.which) {
            use_keys_and_mouse();
        }
        break;
    default: break;
    }
    return std::nullopt;
}

std::optional<Input> Controls::translate_click(const SDL_MouseButtonEvent& event,
                                               InputContext context) {
    const Point place{event.x, event.y};
    const bool is_again = last_click_ == place;
    use_keys_and_mouse();
    last_click_ = place;
    if (event.button == SDL_BUTTON_RIGHT) {
        return Press{is_on_a_board(context) ? Command::undo : Command::back};
    }
    return event.button == SDL_BUTTON_LEFT ? std::optional<Input>(Clicked{place, false, is_again})
                                           : std::nullopt;
}

std::optional<Input> Controls::translate_finger(const SDL_TouchFingerEvent& event, Scale point) {
    // A Mac reports the fingers on its trackpad too.
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    std::optional<Input> input = gestures_.translate(event, point);
    // Not sooner, since the layout then changes and would move under the finger.
    if (event.type == SDL_FINGERUP) {
        use_keys_and_mouse();
        is_using_touch_ = true;
    }
    return input;
}

std::optional<Input> Controls::translate_key(SDL_KeyboardEvent event, InputContext context) {
    use_keys_and_mouse();
    event.keysym.scancode = effective_key(event.keysym);
    if (context == InputContext::choosing_a_key && event.keysym.scancode != SDL_SCANCODE_ESCAPE) {
        return event.repeat != 0 ? std::nullopt
                                 : std::optional<Input>(KeyChosen{event.keysym.scancode});
    }
    if (const SDL_Scancode key = event.keysym.scancode; context == InputContext::typing) {
        if (key == SDL_SCANCODE_BACKSPACE) {
            return Typed{"\b"};
        }
        if ((key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) && event.repeat == 0) {
            return Typed{"\n"};
        }
        if (Keymap::can_be_chosen(key)) {
            return std::nullopt; // what it types comes as an event of its own
        }
    }
    if (const std::optional<Command> command = keymap_.command_for(event.keysym)) {
        return Press{*command, event.repeat != 0};
    }
    return std::nullopt;
}

std::optional<Input> Controls::translate_button(SDL_JoystickID pad, int button,
                                                InputContext context) {
    if (context == InputContext::typing && button == SDL_CONTROLLER_BUTTON_START) {
        return Typed{"\n"};
    }
    if (context == InputContext::choosing_a_button && PadMap::can_be_chosen(button)) {
        press_on(pad, Command::strike);
        return ButtonChosen{button};
    }
    const std::optional<Command> command = pad_map_.command_for(button, context);
    return command ? std::optional<Input>(press_on(pad, *command)) : std::nullopt;
}

std::optional<Input> Controls::translate_trigger(const SDL_ControllerAxisEvent& event,
                                                 InputContext context) {
    const bool is_left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool& is_pulled = pads_[event.which].are_triggers_pulled[is_left ? 0 : 1];
    const bool was_pulled = is_pulled;
    constexpr int pull = 60;
    is_pulled = is_past(event.value, pull, was_pulled);
    return is_pulled && !was_pulled
               ? translate_button(event.which, is_left ? left_trigger : right_trigger, context)
               : std::nullopt;
}

bool Controls::can_give(Command command, InputContext context) const {
    return !is_using_pad() || pad_map_.button_for(command, context);
}

// One push is one press: the stick must come back near the middle before it counts again, so a
// thumb that rolls from one direction to the next does not take a second turn.
std::optional<Input> Controls::translate_stick(const SDL_ControllerAxisEvent& event) {
    Pad& pad = pads_[event.which];
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        pad.stick.x = event.value;
    } else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad.stick.y = event.value;
    }
    const int reach = std::max(std::abs(pad.stick.x), std::abs(pad.stick.y));
    const bool was_pushed = pad.is_stick_pushed;
    pad.is_stick_pushed = is_past(reach, dead_zone_, was_pushed);
    if (was_pushed && !pad.is_stick_pushed) {
        release_on(event.which);
    }
    if (was_pushed || !pad.is_stick_pushed) {
        return std::nullopt;
    }
    if (std::abs(pad.stick.x) == reach) {
        return press_on(event.which, pad.stick.x < 0 ? Command::left : Command::right);
    }
    return press_on(event.which, pad.stick.y < 0 ? Command::up : Command::down);
}

Press Controls::press_on(SDL_JoystickID pad, Command command) {
    is_using_touch_ = false;
    pad_in_use_ = pad;
    pad_style_ = style_of(pad);
    held_ = direction_of(command) ? std::optional(command) : std::nullopt;
    ticks_held_ = 0;
    return {command};
}

void Controls::release_on(SDL_JoystickID pad) {
    if (pad_in_use_ == pad) {
        held_.reset();
    }
}

void Controls::use_keys_and_mouse() {
    is_using_touch_ = false;
    pad_in_use_.reset();
    held_.reset();
    last_click_.reset();
}

std::optional<Input> Controls::tick() {
    if (std::optional<Input> rest = gestures_.notice_rest()) {
        return rest;
    }
    // Unlike a keyboard, a pad does not repeat a held button by itself.
    constexpr int first_ticks = 24;
    constexpr int later_ticks = 7;
    if (!held_ || ++ticks_held_ < first_ticks) {
        return std::nullopt;
    }
    ticks_held_ -= later_ticks;
    return Press{*held_, true};
}

std::optional<ButtonPicture> Controls::prompt(std::string_view word, InputContext context) const {
    if (is_using_touch_) {
        const std::string label = touch_label(word, context);
        return label.empty() ? std::nullopt : std::optional(ButtonPicture{label});
    }
    if (word == "move") {
        return is_using_pad() ? ButtonPicture{"", "pad.dpad"} : ButtonPicture{"←↑↓→"};
    }
    if (word == "wait") {
        return prompt("strike", context);
    }
    if (word == "enter") {
        return is_using_pad() ? prompt("back", InputContext::puzzle) : ButtonPicture{tr("Enter")};
    }
    if (word == "erase" && !is_using_pad()) {
        return ButtonPicture{tr("Backspace")};
    }
    for (const BorrowedKey& key : borrowed_keys) {
        word = key.name == word ? name_of(key.lender) : word;
    }
    const auto index = static_cast<std::size_t>(
        std::find(command_names.begin(), command_names.end(), word) - command_names.begin());
    if (index == command_names.size()) {
        return std::nullopt;
    }
    const auto command = static_cast<Command>(index);
    if (const std::optional<int> button =
            is_using_pad() ? pad_map_.button_for(command, context) : std::nullopt) {
        return PadMap::picture_of(*button, pad_style_);
    }
    const std::string fixed = fixed_label(command);
    return ButtonPicture{fixed.empty() ? keymap_.label_of(command) : fixed};
}

} // namespace backstep::app
