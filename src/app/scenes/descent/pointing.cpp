#include "app/scenes/descent/pointing.hpp"

#include "descent/odds.hpp"
#include "descent/paths.hpp"

namespace backstep::app {

using namespace descent;

std::optional<Route> route_to_tile(const View& seen, Spot spot) {
    return route_to(seen, [spot](Spot candidate) { return candidate == spot; });
}

std::optional<Order> order_toward(const View& seen, Spot spot) {
    const Hero& hero = seen->hero;
    const Monster* monster = seen->floor.monster_at(spot);
    const bool is_foe = monster != nullptr && monster->is_foe();
    if (spot == hero.at || (is_foe && spot == hero.faced())) {
        return Order{Order::Kind::strike};
    }
    const int tiles = distance(hero.at, spot);
    if (is_foe && tiles > 1) {
        // Walking up to a foe is seldom wise, so a click never does it by surprise.
        const bool is_in_line =
            tiles <= missile_reach && has_line_of_fire(seen->floor, hero.at, spot);
        return is_in_line ? std::optional(Order::shoot(direction_toward(hero.at, spot)))
                          : std::nullopt;
    }
    const std::optional<Route> route = tiles == 1 || seen->floor.terrain(spot) != Terrain::rock
                                           ? route_to_tile(seen, spot)
                                           : std::nullopt;
    return route ? std::optional(Order::move(route->first_step)) : std::nullopt;
}

} // namespace backstep::app
