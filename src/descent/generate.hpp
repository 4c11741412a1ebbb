// Making floors. Each has a random stream of its own, so it depends on its seed and depth alone.
#pragma once

#include "core/random.hpp"
#include "descent/floor.hpp"

namespace backstep::descent {

Floor make_floor(const Content& content, std::uint64_t seed, int depth);

// Each of these digs a bare floor: its terrain, its chambers and its start.

void dig_keep(Floor& floor, const Content& content, Random& random);
void dig_warren(Floor& floor, const Tuning& tuning, Random& random);

/// The two tiles just inside a Keep chamber's door.
TileSet threshold_of(Direction door);

} // namespace backstep::descent
