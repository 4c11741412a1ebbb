// Measures of whether a board is worth playing. Journey levels depend on every one of them, so a
// change here changes levels that players already have.
#pragma once

#include "core/random.hpp"
#include "core/solver.hpp"

#include <backstep/step.hpp>

#include <span>

namespace backstep {

/// Whether some win takes at most this many moves, however many attacks it takes.
bool can_win_within_moves(Board board, int moves);

/// How many turns of a win are padding: past two attacks at the start or four in a row, past ten
/// turns without a kill, or at the end of a run of eight actions that has come before.
int count_padding(Board board, std::span<const Action> win);

/// What a turn of padding weighs against a turn of par, in a search for as high a par as can be
/// had.
inline constexpr int cost_of_padding = 2;

/// How many turns a win spends on the last goblin beyond five, or beyond a third of it if that is
/// more. A long walk to fetch a straggler puts the dull part after the climax.
int count_straggling(Board board, std::span<const Action> win);

/// Whether swinging on the spot three times from the start wins as quickly as anything.
bool can_open_by_waiting(const Board& board, int par, Solver& solver);

/// Whether somewhere along a win another line soon offers a safe kill, and taking it loses. Soon is
/// three turns, and one more for every 16 of the win: its player is looking farther ahead.
bool has_lure(Board board, std::span<const Action> win, Solver& solver);

/// One attempt by a player who looks a turn ahead: he kills when that is safe, and otherwise takes
/// any safe action, for up to 100 turns.
bool hasty_player_wins(Board board, Random& random);

} // namespace backstep
