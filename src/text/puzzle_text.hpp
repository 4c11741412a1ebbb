#pragma once

#include "progress/records.hpp"

#include <string>

namespace backstep::text {

/// "Level 3", "Classic 7", "Castle 3-7", "Catacombs 9", "Daily 2026-12-25" or "Custom".
std::string puzzle_name(const progress::PuzzleId& id);

std::string day_name(Date date);

/// "9 turns, 2 over par" and the like.
std::string verdict_on(int turns, int par, bool was_aided);

/// "12 of 60".
std::string some_of(int some, std::size_t all);

/// The first win of a daily puzzle, as a line to paste to friends. It gives away nothing about the
/// board. The puzzle must have been won.
std::string daily_result(const progress::Records& records, const progress::PuzzleId& id, int par);

/// "Par 7", or why there is none.
std::string par_of(const Solution& solution);
/// What stands in for that while the solver runs.
std::string solving(int percent_done);

std::string stars_in_words(int stars);

} // namespace backstep::text
