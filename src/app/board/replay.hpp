#pragma once

#include "app/board/board_view.hpp"

#include <span>
#include <vector>

namespace backstep::app {

/// A fixed list of actions that can be stepped through forward or backward.
class Replay {
public:
    enum class From : std::uint8_t { start, end };

    /// Only the last action may be fatal, and then the replay can only go forward.
    Replay(const Position& start, std::span<const Action> actions, From from);

    [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
    /// How many of the actions have been played.
    [[nodiscard]] std::size_t played() const { return played_; }
    [[nodiscard]] const Position& board_at(std::size_t played) const {
        return positions_[played].board;
    }
    [[nodiscard]] const Position& board() const { return board_at(played_); }
    [[nodiscard]] BoardView& view() { return view_; }
    [[nodiscard]] const BoardView& view() const { return view_; }

    /// Each returns false if there is no further step in that direction.
    bool forward(Millis now, Motion motion);
    bool backward(Millis now, Motion motion);
    /// Shows the position after that many actions at once.
    void go_to(std::size_t played);

private:
    std::vector<Action> actions_;
    std::vector<progress::Snapshot> positions_; // before each action, and after the last
    std::size_t played_;
    BoardView view_;
};

} // namespace backstep::app
