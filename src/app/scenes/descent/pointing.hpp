// What the mouse means in a dungeon.
#pragma once

#include "descent/travel.hpp"

namespace backstep::app {

/// The order for a click on a tile: strike the faced foe, wait on the hero, shoot a foe in line, or
/// take a step or turn toward anything else that he knows a way to.
std::optional<descent::Order> order_toward(const descent::View& seen, descent::Spot spot);

/// The way to one tile.
std::optional<descent::Route> route_to_tile(const descent::View& seen, descent::Spot spot);

} // namespace backstep::app
