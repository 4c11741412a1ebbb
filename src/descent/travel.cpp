#include "descent/travel.hpp"

#include "descent/paths.hpp"

namespace backstep::descent {

std::optional<Route> route_to(const View& view, const std::function<bool(Spot)>& is_goal) {
    const Floor& floor = view->floor;
    const Spot start = view->hero.at;
    const auto is_way = [&floor](Spot spot) {
        const Monster* monster = floor.monster_at(spot);
        return is_open(floor.terrain(spot)) && !floor.cells[spot].is_dark &&
               (monster == nullptr || monster->is_ally);
    };
    Distances steps;
    const std::optional<Spot> goal = search(
        steps, {&start, 1}, [&](Spot spot) { return is_way(spot) || is_goal(spot); },
        [&](Spot spot) { return spot != start && is_goal(spot); });
    if (!goal) {
        return std::nullopt;
    }
    Spot spot = *goal;
    while (steps[spot] > 1) {
        for (const Direction direction : directions_toward(spot, start)) {
            const Spot before = toward(spot, direction);
            if (whole_map.contains(before) && steps[before] == steps[spot] - 1) {
                spot = before;
                break;
            }
        }
    }
    return Route{*goal, direction_toward(start, spot), steps[*goal]};
}

bool is_of_interest(const View& view, Spot spot) {
    const Cell& cell = view->floor.cells[spot];
    if (cell.terrain == Terrain::unknown || (cell.is_dark && is_open(cell.terrain)) ||
        (is_offering(cell.terrain) && !cell.is_noticed)) {
        return true;
    }
    const Loot* loot = view->floor.loot_at(spot);
    return loot != nullptr && (loot->item == nullptr ||
                               static_cast<int>(view->hero.pack.size()) < view->tuning().pack_size);
}

std::optional<Route> route_onward(const View& view) {
    if (const auto route =
            route_to(view, [&view](Spot spot) { return is_of_interest(view, spot); })) {
        return route;
    }
    return route_to(view,
                    [&view](Spot spot) { return view->floor.terrain(spot) == Terrain::ladder; });
}

bool is_foe_in_sight(const View& view) {
    return std::any_of(view->floor.monsters.begin(), view->floor.monsters.end(),
                       [](const Monster& monster) { return monster.is_foe(); });
}

} // namespace backstep::descent
