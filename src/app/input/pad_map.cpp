#include "app/input/pad_map.hpp"

#include "text/tr.hpp"

namespace backstep::app {
namespace {

struct PadButton {
    int button;
    /// Saves hold it, so it never changes.
    std::string_view name;
    /// These two are in the order of PadStyle.
    std::array<std::string_view, 3> sprites;
    std::array<const char*, 3> labels;
    std::optional<Command> fixed_command;
};

constexpr PadButton arrow_button(int button, std::string_view sprite, Command command) {
    return {button, "", {sprite, sprite, sprite}, {"", "", ""}, command};
}

// SDL names a Nintendo pad's four face buttons by their letters, not by their places.
constexpr std::array pad_buttons{
    arrow_button(SDL_CONTROLLER_BUTTON_DPAD_UP, "icon.up", Command::up),
    arrow_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN, "icon.down", Command::down),
    arrow_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, "icon.left", Command::left),
    arrow_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "icon.right", Command::right),
    PadButton{SDL_CONTROLLER_BUTTON_A,
              "a",
              {"pad.a", "pad.cross", "pad.a"},
              {"A", tr_later_in("button", "Cross"), "A"}},
    PadButton{SDL_CONTROLLER_BUTTON_B,
              "b",
              {"pad.b", "pad.circle", "pad.b"},
              {"B", tr_later_in("button", "Circle"), "B"}},
    PadButton{SDL_CONTROLLER_BUTTON_X,
              "x",
              {"pad.x", "pad.square", "pad.x"},
              {"X", tr_later_in("button", "Square"), "X"}},
    PadButton{SDL_CONTROLLER_BUTTON_Y,
              "y",
              {"pad.y", "pad.triangle", "pad.y"},
              {"Y", tr_later_in("button", "Triangle"), "Y"}},
    PadButton{SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
              "leftshoulder",
              {"pad.lb", "pad.l1", "pad.l"},
              {"LB", "L1", "L"}},
    PadButton{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
              "rightshoulder",
              {"pad.rb", "pad.r1", "pad.r"},
              {"RB", "R1", "R"}},
    PadButton{left_trigger, "lefttrigger", {"pad.lt", "pad.l2", "pad.zl"}, {"LT", "L2", "ZL"}},
    PadButton{right_trigger, "righttrigger", {"pad.rt", "pad.r2", "pad.zr"}, {"RT", "R2", "ZR"}},
    PadButton{SDL_CONTROLLER_BUTTON_BACK,
              "back",
              {"pad.back", "pad.share", "pad.minus"},
              {"Back", "Share", tr_later_in("button", "Minus")}},
    PadButton{SDL_CONTROLLER_BUTTON_LEFTSTICK, "leftstick", {}, {"LS", "L3", "LS"}},
    PadButton{SDL_CONTROLLER_BUTTON_RIGHTSTICK, "rightstick", {}, {"RS", "R3", "RS"}},
    PadButton{SDL_CONTROLLER_BUTTON_START,
              "",
              {"pad.start", "pad.start", "pad.plus"},
              {"Start", "Start", tr_later_in("button", "Plus")},
              Command::back},
};

constexpr std::array pad_jobs{
    PadJob{"strike", tr_later("Strike, or choose"), SDL_CONTROLLER_BUTTON_A, Command::strike},
    PadJob{"undo", tr_later("Undo, or go back"), SDL_CONTROLLER_BUTTON_B, Command::undo,
           Command::back},
    PadJob{"earlier", tr_later("Undo, or earlier"), SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
           Command::undo},
    PadJob{"later", tr_later("Redo, or later"), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Command::redo},
    PadJob{"restart", tr_later("Restart"), SDL_CONTROLLER_BUTTON_BACK, Command::restart},
    PadJob{"preview", tr_later("Preview"), SDL_CONTROLLER_BUTTON_X, Command::preview},
    PadJob{"hint", tr_later("Hint"), SDL_CONTROLLER_BUTTON_Y, Command::hint},
    PadJob{"look", tr_later("Look"), right_trigger, Command::look, std::nullopt},
    PadJob{"cursor", tr_later("Speech: cursor"), left_trigger, Command::explore, std::nullopt},
    PadJob{"read", tr_later("Speech: read all"), SDL_CONTROLLER_BUTTON_LEFTSTICK, Command::map},
    PadJob{"repeat", tr_later("Speech: repeat"), SDL_CONTROLLER_BUTTON_RIGHTSTICK, Command::log},
    PadJob{"descent.strike", tr_later("Descent: strike"), SDL_CONTROLLER_BUTTON_A, Command::strike},
    PadJob{"descent.look", tr_later("Descent: look"), SDL_CONTROLLER_BUTTON_B, Command::look},
    PadJob{"descent.shoot", tr_later("Descent: shoot"), SDL_CONTROLLER_BUTTON_X, Command::shoot},
    PadJob{"descent.explore", tr_later("Descent: explore"), SDL_CONTROLLER_BUTTON_Y,
           Command::explore},
    PadJob{"descent.skill1", tr_later("Descent: skill 1"), SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
           Command::skill1},
    PadJob{"descent.skill2", tr_later("Descent: skill 2"), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
           Command::skill2},
    PadJob{"descent.skill3", tr_later("Descent: skill 3"), left_trigger, Command::skill3},
    PadJob{"descent.skill4", tr_later("Descent: skill 4"), right_trigger, Command::skill4},
    PadJob{"descent.pack", tr_later("Descent: bag"), SDL_CONTROLLER_BUTTON_BACK, Command::bag},
};

/// Null for a button that the game does not use.
const PadButton* find_button(int button) {
    const auto found =
        std::find_if(pad_buttons.begin(), pad_buttons.end(),
                     [button](const PadButton& one) { return one.button == button; });
    return found == pad_buttons.end() ? nullptr : &*found;
}

} // namespace

PadMap::PadMap(const ChosenButtons& chosen) {
    for (const PadJob& job : pad_jobs) {
        const auto choice = chosen.find(std::string(job.name));
        for (const PadButton& one : pad_buttons) {
            if (choice != chosen.end() && choice->second == one.name) {
                claim(job, one.button);
            }
        }
    }
    for (const PadJob& job : pad_jobs) {
        claim(job, job.usual_button);
    }
    for (const PadJob& job : pad_jobs) {
        for (const PadButton& one : pad_buttons) {
            claim(job, one.button);
        }
    }
}

void PadMap::claim(const PadJob& job, int button) {
    if (can_be_chosen(button) && job_on(button, job.is_for_descent()) == nullptr) {
        buttons_.try_emplace(job.name, button);
    }
}

std::span<const PadJob> PadMap::jobs() {
    return pad_jobs;
}

bool PadMap::can_be_chosen(int button) {
    const PadButton* const found = find_button(button);
    return found != nullptr && !found->fixed_command;
}

ButtonPicture PadMap::picture_of(int button, PadStyle style) {
    const PadButton* const found = find_button(button);
    const auto index = static_cast<std::size_t>(style);
    return found == nullptr
               ? ButtonPicture{}
               : ButtonPicture{tr_in("button", found->labels[index]), found->sprites[index]};
}

const PadJob* PadMap::job_on(int button, bool is_for_descent) const {
    for (const PadJob& job : pad_jobs) {
        if (job.is_for_descent() != is_for_descent) {
            continue;
        }
        if (const auto held = buttons_.find(job.name);
            held != buttons_.end() && held->second == button) {
            return &job;
        }
    }
    return nullptr;
}

std::optional<Command> PadMap::command_for(int button, InputContext context) const {
    if (const PadJob* const job = job_on(button, context == InputContext::descent);
        job != nullptr && context != InputContext::choosing_a_button) {
        return is_on_a_board(context) ? job->command : job->in_menu;
    }
    const PadButton* const found = find_button(button);
    return found != nullptr ? found->fixed_command : std::nullopt;
}

std::optional<int> PadMap::button_for(Command command, InputContext context) const {
    for (const PadButton& one : pad_buttons) {
        if (command_for(one.button, context) == command) {
            return one.button;
        }
    }
    return std::nullopt;
}

ChosenButtons PadMap::with_choice(ChosenButtons chosen, const PadJob& job, int button) const {
    for (const PadButton& one : pad_buttons) {
        if (const PadJob* const owner = job_on(button, job.is_for_descent());
            owner != nullptr && one.button == button_of(job)) {
            chosen[std::string(owner->name)] = one.name;
        }
        if (one.button == button) {
            chosen[std::string(job.name)] = one.name;
        }
    }
    return chosen;
}

} // namespace backstep::app
