// The best result at each puzzle, and what follows from them: stars, open levels, the streak.
#pragma once

#include "progress/game.hpp"

#include <map>
#include <string>

namespace backstep::progress {

struct Record {
    Board board;
    /// Both are zero for a level that was only skipped.
    int stars = 0;
    int fewest_turns = 0;

    friend bool operator==(const Record&, const Record&) = default;
};

using Records = std::map<PuzzleId, Record>;

/// Enters a game that was won or is being skipped, keeping any better result.
void enter_result(Records& records, const Game& game);

int stars_of(const Records& records, const PuzzleId& id);

/// The level after the last one that was won or skipped. It and all before it can be played.
int frontier(const Records& records, std::uint64_t journey_seed);

int journey_stars(const Records& records, std::uint64_t journey_seed);

/// Daily puzzles won in an unbroken run up to `today`, or up to yesterday while today's is open.
int daily_streak(const Records& records, Date today);

/// A won daily game as a line to paste to friends. It gives away nothing about the board.
std::string daily_result(const Game& game, int streak);

} // namespace backstep::progress
