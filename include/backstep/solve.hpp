// Par and a shortest win.
#pragma once

#include <backstep/board.hpp>
#include <backstep/step.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace backstep {

inline constexpr std::size_t default_board_limit = 1'000'000;

enum class Verdict : std::uint8_t { winnable, unsolvable, undecided };

struct Solution {
    Verdict verdict = Verdict::unsolvable;
    /// A shortest win, so its length is par. Which one, among equals, may change.
    std::vector<Action> moves;
};

/// Searches for a shortest win, and gives up as `undecided` past `board_limit` boards.
Solution solve(const Board& board, std::size_t board_limit = default_board_limit);

} // namespace backstep
