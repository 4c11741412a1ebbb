#pragma once

#include "app/input/input.hpp"

#include <SDL_events.h>

namespace backstep::app {

/// Turns one finger at a time into Input. A tap is a click, a swipe is a direction, and a finger
/// that rests points as a mouse does.
class Gestures {
public:
    /// The event's position must be in pixels already. `point` is the size of a point.
    std::optional<Input> translate(const SDL_TouchFingerEvent& event, Scale point);
    /// Call this every tick.
    std::optional<Input> notice_rest();
    [[nodiscard]] bool is_finger_down() const { return finger_.has_value(); }
    void forget() { finger_.reset(); }

private:
    struct Finger {
        SDL_FingerID id;
        /// Where it came down, or where it last gave a direction.
        Point anchor;
        std::optional<Command> swiped;
        int ticks_down = 0;
        bool is_pointing = false;
    };

    static std::optional<Input> follow(Finger& finger, Point position, Scale point);

    std::optional<Finger> finger_;
};

} // namespace backstep::app
