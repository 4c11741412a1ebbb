// Walking to places that the player knows of.
#pragma once

#include "descent/view.hpp"

#include <functional>

namespace backstep::descent {

struct Route {
    Spot goal;
    Direction first_step;
    /// The last of them may be a turn toward something solid.
    int steps;
};

/// The shortest way over known ground to a tile other than the hero's that `is_goal` accepts. It
/// passes through no monster and no chamber that has not been entered.
std::optional<Route> route_to(const View& view, const std::function<bool(Spot)>& is_goal);

/// Loot that can be carried, an offer not yet heard, or ground not yet seen.
bool is_of_interest(const View& view, Spot spot);

/// To the nearest place of interest, or to the ladder once there is none.
std::optional<Route> route_onward(const View& view);

bool is_foe_in_sight(const View& view);

} // namespace backstep::descent
