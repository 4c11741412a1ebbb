// A turn is undone by guessing: each goblin steps away at random, and then the warrior takes back a
// kill or a move. A goblin that stepped away need not come back by the same tile, so a guess counts
// only if playing it forward gives exactly the board it came from. That check is what makes the
// steps a proof that the level can be won. Its weak spot is a crowd: the chance that every goblin
// guesses right falls with each one, so walks are short.
#include "core/backward.hpp"

#include "core/geometry.hpp"
#include "core/rules.hpp"

#include <algorithm>

namespace backstep {
namespace {

constexpr int most_failures = 20;

/// Steps every goblin away, farthest first. False if one is stuck.
bool retreat_goblins(Board& board, Undoing undoing, Random& random) {
    const TileSet waiting = board.goblins;
    for (std::size_t rank = tile_count; rank-- > 0;) {
        const rules::Approach& approach = rules::around(board.warrior).approach_by_rank[rank];
        const Tile goblin = approach.from.first();
        if (!waiting.contains(goblin)) {
            continue;
        }
        TileSet choices;
        for (const Tile tile : neighbours({goblin}) & free_tiles(board)) {
            if (distance(tile, board.warrior) > distance(goblin, board.warrior)) {
                choices.insert(tile);
            }
        }
        const TileSet ways = (approach.first | approach.second) & ~(board.pillars | waiting);
        if (undoing == Undoing::any_turn && ways.empty()) {
            choices.insert(goblin);
        }
        if (choices.empty()) {
            return false;
        }
        board.goblins.erase(goblin);
        board.goblins.insert(random.pick(choices));
    }
    return true;
}

/// Takes back the warrior's action, and says which it was. Nothing if the way back is blocked.
std::optional<Action> undo_action(Board& board, Undoing undoing, Random& random) {
    const TileSet free = free_tiles(board);
    const std::optional<Tile> faced = neighbour(board.warrior, board.facing);
    if ((board.goblins.empty() || random.one_in(2)) && faced && free.contains(*faced)) {
        board.goblins.insert(*faced);
        return Action::attack;
    }
    if (undoing == Undoing::any_turn && random.one_in(3)) {
        return Action::attack;
    }
    const std::optional<Tile> behind = neighbour(board.warrior, opposite(board.facing));
    if (!behind || !free.contains(*behind)) {
        return std::nullopt;
    }
    const Action move = move_toward(board.facing);
    board.warrior = *behind;
    board.facing = random.direction();
    return move;
}

bool leads_to(Board earlier, Action action, const Board& later) {
    return !earlier.goblins.empty() && rules::advance(earlier, action) != Outcome::slain &&
           earlier == later;
}

} // namespace

Board random_won_board(TileSet pillars, Random& random) {
    const Tile warrior = random.pick(inner_tiles & ~pillars);
    return {pillars, {}, warrior, random.direction()};
}

std::optional<BackwardStep> step_backward(const Board& board, Undoing undoing, Random& random) {
    for (int failures = 0; failures < most_failures; ++failures) {
        Board earlier = board;
        if (!retreat_goblins(earlier, undoing, random)) {
            return std::nullopt;
        }
        const std::optional<Action> action = undo_action(earlier, undoing, random);
        if (action && leads_to(earlier, *action, board)) {
            return BackwardStep{earlier, *action};
        }
    }
    return std::nullopt;
}

BackwardWalk walk_backward(const Board& won, Random& random, int most_goblins) {
    BackwardWalk walk{won, {}};
    while (const auto earlier = step_backward(walk.board, Undoing::brisk_turns, random)) {
        if (earlier->board.goblins.size() > most_goblins) {
            break;
        }
        walk.board = earlier->board;
        walk.steps.push_back(earlier->action);
    }
    std::reverse(walk.steps.begin(), walk.steps.end());
    return walk;
}

} // namespace backstep
