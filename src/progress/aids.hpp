// What the solver can tell a player about the game in hand.
#pragma once

#include "progress/history.hpp"

#include <variant>

namespace backstep::progress {

/// The first action of a shortest win from here.
struct NextMove {
    Action action;
};
/// The position is lost; this many undos reach the last one that was not.
struct Rewind {
    int turns;
};
/// Not even the start can be won, or the solver gave up.
struct NoHint {};

using Hint = std::variant<NextMove, Rewind, NoHint>;

/// The game must not be won yet.
Hint find_hint(const History& history);

/// Whether the last three turns were all played from lost positions. Saying so at once would give
/// away which move was the mistake.
bool is_long_lost(const History& history);

} // namespace backstep::progress
