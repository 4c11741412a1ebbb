#pragma once

#include <backstep/board.hpp>
#include <backstep/step.hpp>

#include <vector>

namespace backstep {

struct Level {
    Board board;
    /// Empty if the board cannot be won, which a generated one always can.
    std::vector<Action> shortest_win;
    /// The backward steps, read forward: a win too, but often longer than par.
    std::vector<Action> steps;

    [[nodiscard]] int par() const { return static_cast<int>(shortest_win.size()); }

    friend bool operator==(const Level&, const Level&) = default;
};

} // namespace backstep
