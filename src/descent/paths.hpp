// Steps and lines across a floor.
#pragma once

#include "descent/floor.hpp"

#include <span>

namespace backstep::descent {

/// Steps to each tile.
using Distances = Grid<std::int16_t>;
inline constexpr std::int16_t unreached = 9999;

/// A breadth-first search from `sources` over the tiles that `can_enter` accepts. It returns the
/// first tile that `is_goal` accepts, or nothing beyond `limit` steps. It leaves out sources that
/// are off the map.
template <typename CanEnter, typename IsGoal>
std::optional<Spot> search(Distances& steps, std::span<const Spot> sources,
                           const CanEnter& can_enter, const IsGoal& is_goal,
                           int limit = unreached) {
    struct Packed {
        std::uint8_t x;
        std::uint8_t y;
    };
    std::array<Packed, whole_map.size()> queue; // uninitialised, for speed
    std::size_t tail = 0;
    const auto enqueue = [&](Spot spot, int taken) {
        steps[spot] = static_cast<std::int16_t>(taken);
        queue[tail++] = {static_cast<std::uint8_t>(spot.x), static_cast<std::uint8_t>(spot.y)};
    };
    steps = Distances(unreached);
    for (const Spot source : sources) {
        if (whole_map.contains(source)) {
            enqueue(source, 0);
        }
    }
    for (std::size_t head = 0; head < tail; ++head) {
        const Spot here{queue[head].x, queue[head].y};
        if (is_goal(here)) {
            return here;
        }
        for (const Direction direction : all_directions) {
            const Spot next = toward(here, direction);
            if (steps[here] < limit && whole_map.contains(next) && steps[next] == unreached &&
                can_enter(next)) {
                enqueue(next, steps[here] + 1);
            }
        }
    }
    return std::nullopt;
}

/// Steps over open ground, whoever stands on it.
Distances walking_distances(const Floor& floor, std::span<const Spot> sources);

/// The tile nearest to `from` on foot that `is_wanted` accepts.
template <typename IsWanted>
std::optional<Spot> nearest(const Floor& floor, Spot from, const IsWanted& is_wanted) {
    Distances steps;
    return search(
        steps, {&from, 1},
        [&floor](Spot spot) { return is_open(floor.terrain(spot)) && !floor.cells[spot].is_dark; },
        is_wanted);
}

/// Whether two tiles of one row or column have only clear ones between them. Creatures do not
/// count.
bool has_line_of_fire(const Floor& floor, Spot from, Spot to);

/// Symmetric: swapping `a` and `b` gives the same answer.
bool has_line_of_sight(const Floor& floor, Spot a, Spot b);

} // namespace backstep::descent
