// The rules and a solver written the obvious way, sharing no code with the real ones. Tests use it
// as a second opinion, and the benchmark as its baseline.
#pragma once

#include <backstep/board.hpp>

#include <optional>

namespace backstep::reference {

/// The fewest turns that win, or nothing if none do.
std::optional<int> par(const Board& board);

} // namespace backstep::reference
