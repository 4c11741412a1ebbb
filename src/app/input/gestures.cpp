#include "app/input/gestures.hpp"

#include <cstdlib>
#include <utility>

namespace backstep::app {
namespace {

// In points.
constexpr int shortest_swipe = 20;
constexpr int swipe_between_repeats = 44;

constexpr int ticks_of_a_rest = 27;

} // namespace

std::optional<Input> Gestures::translate(const SDL_TouchFingerEvent& event, Scale point) {
    const Point position{static_cast<int>(event.x), static_cast<int>(event.y)};
    if (event.type == SDL_FINGERDOWN) {
        // The newest finger counts, so that a thumb on the screen's edge blocks nothing.
        finger_ = Finger{event.fingerId, position};
        return std::nullopt;
    }
    if (!finger_ || finger_->id != event.fingerId) {
        return std::nullopt;
    }
    std::optional<Input> input = follow(*finger_, position, point);
    if (event.type == SDL_FINGERUP) {
        if (!finger_->swiped && !finger_->is_pointing) {
            input = Clicked{finger_->anchor, true};
        }
        finger_.reset();
    }
    return input;
}

std::optional<Input> Gestures::follow(Finger& finger, Point position, Scale point) {
    if (finger.is_pointing) {
        return PointerMoved{position};
    }
    const Point moved = position - finger.anchor;
    const int length = std::max(std::abs(moved.x), std::abs(moved.y));
    if (length < point.pixels(finger.swiped ? swipe_between_repeats : shortest_swipe)) {
        return std::nullopt;
    }
    const Command way = std::abs(moved.x) == length ? (moved.x < 0 ? Command::left : Command::right)
                                                    : (moved.y < 0 ? Command::up : Command::down);
    finger.anchor = position;
    // Only the first is a fresh press, so one swipe never takes two turns.
    return Press{way, std::exchange(finger.swiped, way).has_value(), true};
}

std::optional<Input> Gestures::notice_rest() {
    if (!finger_ || finger_->swiped || ++finger_->ticks_down != ticks_of_a_rest) {
        return std::nullopt;
    }
    finger_->is_pointing = true;
    return PointerMoved{finger_->anchor};
}

} // namespace backstep::app
