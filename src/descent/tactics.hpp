// How the careful bot picks an order in a fight.
#pragma once

#include "descent/view.hpp"

#include <span>

namespace backstep::descent {

/// Tries each order on what can be seen, with imagined dice, and then the best plain order after
/// it. `footwork` is the steps and turns to consider; to them it adds strikes, shots, skills and
/// items. `impatience`, from 0 up, is how much it would now rather trade blows than wait.
Order best_order(const View& view, std::span<const Order> footwork, bool looks_for_ground,
                 double impatience, Random& imagination);

} // namespace backstep::descent
