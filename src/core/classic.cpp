#include "core/classic.hpp"

#include "core/backward.hpp"
#include "core/quality.hpp"

#include <backstep/solve.hpp>

namespace backstep {

Level classic_level(std::uint64_t seed) {
    Random random(seed, Stream::classic);
    while (true) {
        const Board won = random_won_board({}, random);
        BackwardWalk walk = walk_backward(won, random);
        if (walk.board.goblins.size() >= 2 && !can_win_within_moves(walk.board, 0)) {
            return {walk.board, solve(walk.board).moves, std::move(walk.steps)};
        }
    }
}

} // namespace backstep
