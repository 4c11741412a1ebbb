#pragma once

#include "app/input/input.hpp"

#include <SDL_gamecontroller.h>

#include <map>
#include <span>

namespace backstep::app {

/// Which maker's button symbols a gamepad has.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

/// The triggers are axes, and get numbers past the real buttons.
inline constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
inline constexpr int right_trigger = left_trigger + 1;

/// What one button does. Descent has a set of jobs of its own, on the same buttons.
struct PadJob {
    /// Saves hold it, so it never changes.
    std::string_view name;
    const char* label;
    int usual_button;
    Command command;
    std::optional<Command> in_menu = command;

    [[nodiscard]] constexpr bool is_for_descent() const { return name.starts_with("descent."); }
};

/// From a job's name to that of the button that the player chose for it.
using ChosenButtons = std::map<std::string, std::string>;

/// Which button gives which command. The D-pad and Start never change, and every job always has a
/// button, so no choice can lock a player out.
class PadMap {
public:
    explicit PadMap(const ChosenButtons& chosen = {});

    static std::span<const PadJob> jobs();
    static bool can_be_chosen(int button);
    static ButtonPicture picture_of(int button, PadStyle style);

    [[nodiscard]] std::optional<Command> command_for(int button, InputContext context) const;
    /// The first, if there are two.
    [[nodiscard]] std::optional<int> button_for(Command command, InputContext context) const;
    [[nodiscard]] int button_of(const PadJob& job) const { return buttons_.at(job.name); }

    /// Returns `chosen` with the button given to the job. If another job had it, the two swap.
    [[nodiscard]] ChosenButtons with_choice(ChosenButtons chosen, const PadJob& job,
                                            int button) const;

private:
    [[nodiscard]] const PadJob* job_on(int button, bool is_for_descent) const;
    void claim(const PadJob& job, int button);

    std::map<std::string_view, int> buttons_;
};

} // namespace backstep::app
