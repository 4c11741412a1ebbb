#include "app/input/controls.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace backstep::app {
namespace {

/// The triggers are axes, and get numbers past the real buttons.
constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
constexpr int right_trigger = left_trigger + 1;

struct PadButton {
    int button;
    std::string_view sprite;
    std::optional<Command> in_puzzle;
    std::optional<Command> in_descent = in_puzzle;
    std::optional<Command> in_menu = in_puzzle;

    [[nodiscard]] std::optional<Command> command(InputContext context) const {
        if (context == InputContext::descent) {
            return in_descent;
        }
        return context == InputContext::puzzle ? in_puzzle : in_menu;
    }
};

// Where two buttons give one command, prompts show the first.
constexpr std::array pad_buttons{
    PadButton{SDL_CONTROLLER_BUTTON_DPAD_UP, "icon.up", Command::up},
    PadButton{SDL_CONTROLLER_BUTTON_DPAD_DOWN, "icon.down", Command::down},
    PadButton{SDL_CONTROLLER_BUTTON_DPAD_LEFT, "icon.left", Command::left},
    PadButton{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "icon.right", Command::right},
    PadButton{SDL_CONTROLLER_BUTTON_A, "pad.a", Command::strike},
    PadButton{SDL_CONTROLLER_BUTTON_B, "pad.b", Command::undo, Command::look, Command::back},
    PadButton{SDL_CONTROLLER_BUTTON_X, "pad.x", Command::preview, Command::shoot},
    PadButton{SDL_CONTROLLER_BUTTON_Y, "pad.y", Command::hint, Command::explore},
    PadButton{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "pad.lb", Command::undo, Command::skill1},
    PadButton{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "pad.rb", Command::redo, Command::skill2},
    PadButton{left_trigger, "pad.lt", std::nullopt, Command::skill3},
    PadButton{right_trigger, "pad.rt", std::nullopt, Command::skill4},
    PadButton{SDL_CONTROLLER_BUTTON_BACK, "pad.back", Command::restart, Command::pack},
    PadButton{SDL_CONTROLLER_BUTTON_START, "pad.start", Command::back},
};

// An axis counts once it is past the first, and again only after coming back within the second.
constexpr int pushed = 20'000;
constexpr int released = 9'000;

// The keys that cannot be changed, in the order of Command.
constexpr std::array<std::string_view, 6> fixed_labels{"↑", "↓", "←", "→", "Space", "Esc"};

} // namespace

Controls::Controls(KeyboardLayout layout) : layout_(std::move(layout)), keymap_(layout_, {}) {}

void Controls::set_keys(const ChosenKeys& chosen) {
    keymap_ = Keymap(layout_, chosen);
}

std::optional<Input> Controls::translate(const SDL_Event& event, InputContext context) {
    switch (event.type) {
    case SDL_KEYDOWN: return translate_key(event.key, context);
    case SDL_CONTROLLERBUTTONDOWN: return translate_button(event.cbutton.button, context);
    case SDL_CONTROLLERBUTTONUP: held_.reset(); break;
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
    case SDL_MOUSEBUTTONDOWN:
        is_using_pad_ = false;
        held_.reset();
        if (event.button.button == SDL_BUTTON_LEFT) {
            return Clicked{{event.button.x, event.button.y}};
        }
        if (event.button.button == SDL_BUTTON_RIGHT) {
            return Press{context == InputContext::puzzle ? Command::undo : Command::back};
        }
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            held_.reset(); // its release will not be heard
        }
        has_pointer_just_entered_ |= event.window.event == SDL_WINDOWEVENT_ENTER;
        if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
            return PointerMoved{{-1000, -1000}};
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        is_using_pad_ = is_stick_pushed_ = false;
        stick_ = {};
        are_triggers_pulled_ = {};
        held_.reset();
        break;
    default: break;
    }
    return std::nullopt;
}

std::optional<Input> Controls::translate_key(const SDL_KeyboardEvent& event, InputContext context) {
    is_using_pad_ = false;
    held_.reset();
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

std::optional<Input> Controls::translate_button(int button, InputContext context) {
    if (context == InputContext::typing && button == SDL_CONTROLLER_BUTTON_START) {
        return Typed{"\n"};
    }
    for (const PadButton& entry : pad_buttons) {
        if (entry.button == button && entry.command(context)) {
            is_using_pad_ = true;
            return hold(*entry.command(context));
        }
    }
    return std::nullopt;
}

std::optional<Input> Controls::translate_trigger(const SDL_ControllerAxisEvent& event,
                                                 InputContext context) {
    const bool is_left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool& is_pulled = are_triggers_pulled_[is_left ? 0 : 1];
    const bool was_pulled = is_pulled;
    is_pulled = event.value > (was_pulled ? released : pushed);
    return is_pulled && !was_pulled
               ? translate_button(is_left ? left_trigger : right_trigger, context)
               : std::nullopt;
}

bool Controls::can_give(Command command, InputContext context) const {
    return !is_using_pad_ ||
           std::any_of(pad_buttons.begin(), pad_buttons.end(),
                       [=](const PadButton& entry) { return entry.command(context) == command; });
}

// One push is one press: the stick must come back near the middle before it counts again, so a
// thumb that rolls from one direction to the next does not take a second turn.
std::optional<Input> Controls::translate_stick(const SDL_ControllerAxisEvent& event) {
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        stick_.x = event.value;
    } else if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        stick_.y = event.value;
    }
    const int reach = std::max(std::abs(stick_.x), std::abs(stick_.y));
    if (is_stick_pushed_ && reach <= released) {
        is_stick_pushed_ = false;
        held_.reset();
    }
    if (is_stick_pushed_ || reach < pushed) {
        return std::nullopt;
    }
    is_using_pad_ = is_stick_pushed_ = true;
    if (std::abs(stick_.x) == reach) {
        return hold(stick_.x < 0 ? Command::left : Command::right);
    }
    return hold(stick_.y < 0 ? Command::up : Command::down);
}

Press Controls::hold(Command command) {
    held_ = direction_of(command) ? std::optional(command) : std::nullopt;
    ticks_held_ = 0;
    return {command};
}

std::optional<Input> Controls::repeat_held_direction() {
    constexpr int first_ticks = 24;
    constexpr int later_ticks = 7;
    if (!held_ || ++ticks_held_ < first_ticks) {
        return std::nullopt;
    }
    ticks_held_ -= later_ticks;
    return Press{*held_, true};
}

std::optional<ButtonPicture> Controls::prompt(std::string_view word, InputContext context) const {
    if (word == "move") {
        return is_using_pad_ ? ButtonPicture{"", "pad.dpad"} : ButtonPicture{"←↑↓→"};
    }
    if (word == "erase") {
        return is_using_pad_ ? ButtonPicture{"", "pad.x"} : ButtonPicture{"Backspace"};
    }
    if (word == "enter") {
        return is_using_pad_ ? ButtonPicture{"", "pad.start"} : ButtonPicture{"Enter"};
    }
    const auto index = static_cast<std::size_t>(
        std::find(command_names.begin(), command_names.end(), word) - command_names.begin());
    if (index == command_names.size()) {
        return std::nullopt;
    }
    const auto command = static_cast<Command>(index);
    for (const PadButton& entry : pad_buttons) {
        if (is_using_pad_ && entry.command(context) == command) {
            return ButtonPicture{"", entry.sprite};
        }
    }
    return ButtonPicture{index < fixed_labels.size() ? std::string(fixed_labels[index])
                                                     : keymap_.label_of(command)};
}

} // namespace backstep::app
