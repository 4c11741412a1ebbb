#include "reference/plain_solver.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <unordered_set>
#include <vector>

namespace backstep::reference {
namespace {

constexpr int side = 6;
constexpr int attack = 4;

struct State {
    int warrior;
    int facing;
    std::vector<int> goblins; // sorted

    bool operator==(const State&) const = default;
};

struct HashState {
    std::size_t operator()(const State& state) const {
        auto hash =
            static_cast<std::size_t>(state.warrior) * 4 + static_cast<std::size_t>(state.facing);
        for (const int goblin : state.goblins) {
            hash = hash * 131 + static_cast<std::size_t>(goblin);
        }
        return hash;
    }
};

bool holds(const std::vector<int>& tiles, int tile) {
    return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
}

/// The next tile, or -1 at a wall.
int beside(int tile, int direction) {
    const int row = tile / side + (direction == 1 ? 1 : 0) - (direction == 0 ? 1 : 0);
    const int column = tile % side + (direction == 3 ? 1 : 0) - (direction == 2 ? 1 : 0);
    return row < 0 || row >= side || column < 0 || column >= side ? -1 : row * side + column;
}

int toward(int difference) {
    return (difference > 0 ? 1 : 0) - (difference < 0 ? 1 : 0);
}

/// False if the warrior dies.
bool move_goblins(State& state, const std::vector<int>& pillars) {
    const auto rows = [&](int tile) { return state.warrior / side - tile / side; };
    const auto columns = [&](int tile) { return state.warrior % side - tile % side; };
    const auto order = [&](int tile) {
        return std::pair(std::abs(rows(tile)) + std::abs(columns(tile)), tile);
    };
    std::sort(state.goblins.begin(), state.goblins.end(),
              [&](int a, int b) { return order(a) < order(b); });
    for (int& goblin : state.goblins) {
        int first = goblin + toward(columns(goblin));
        int second = goblin + toward(rows(goblin)) * side;
        if (std::abs(rows(goblin)) > std::abs(columns(goblin))) {
            std::swap(first, second);
        }
        if (!holds(pillars, first) && !holds(state.goblins, first)) {
            goblin = first;
        } else if (!holds(pillars, second) && !holds(state.goblins, second)) {
            goblin = second;
        }
        if (goblin == state.warrior) {
            return false;
        }
    }
    std::sort(state.goblins.begin(), state.goblins.end());
    return true;
}

/// Nothing after a death or a bump.
std::optional<State> take_turn(State state, int action, const std::vector<int>& pillars) {
    if (action == attack) {
        std::erase(state.goblins, beside(state.warrior, state.facing));
    } else {
        state.warrior = beside(state.warrior, action);
        state.facing = action;
        if (state.warrior < 0 || holds(pillars, state.warrior) ||
            holds(state.goblins, state.warrior)) {
            return std::nullopt;
        }
    }
    return move_goblins(state, pillars) ? std::optional(std::move(state)) : std::nullopt;
}

std::vector<int> listed(TileSet tiles) {
    std::vector<int> list;
    for (const Tile tile : tiles) {
        list.push_back(tile.index());
    }
    return list;
}

} // namespace

std::optional<int> par(const Board& board) {
    const std::vector<int> pillars = listed(board.pillars);
    const State start{board.warrior.index(), static_cast<int>(board.facing), listed(board.goblins)};
    std::unordered_set<State, HashState> seen{start};
    std::queue<std::pair<State, int>> queue;
    queue.emplace(start, 0);
    for (; !queue.empty(); queue.pop()) {
        const auto& [state, turns] = queue.front();
        for (int action = 0; action <= attack; ++action) {
            std::optional<State> next = take_turn(state, action, pillars);
            if (next && next->goblins.empty()) {
                return turns + 1;
            }
            if (next && seen.insert(*next).second) {
                queue.emplace(std::move(*next), turns + 1);
            }
        }
    }
    return std::nullopt;
}

} // namespace backstep::reference
