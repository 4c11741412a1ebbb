#include "app/descent/inspector.hpp"

#include "app/descent/view/dungeon_marks.hpp"

namespace backstep::app {

using namespace descent;

namespace {

bool is_notable(const Floor& floor, Spot spot) {
    return floor.monster_at(spot) != nullptr || floor.loot_at(spot) != nullptr ||
           is_offering(floor.terrain(spot)) || is_hazard(floor.terrain(spot)) ||
           signed_chamber_at(floor, spot) != nullptr;
}

} // namespace

std::optional<Spot> uncovered_spot(const TileFinder& tiles, const Hotspots& last_frame,
                                   Point point) {
    return last_frame.at(Hotspot::panel, point) ? std::nullopt : tiles.spot_under(point);
}

std::optional<Spot> Inspector::subject(const TileFinder& tiles, const Hotspots& last_frame) const {
    if (cursor || !pointer || !tiles.map_area().contains(*pointer)) {
        return cursor;
    }
    const std::optional<Spot> spot = uncovered_spot(tiles, last_frame, *pointer);
    return spot && tiles.seen.floor.cells[*spot].is_known ? spot : std::nullopt;
}

std::optional<Card> Inspector::card(const TileFinder& tiles, const Hotspots& last_frame,
                                    const Forecast& forecast) const {
    const std::optional<Spot> spot = subject(tiles, last_frame);
    if (spot && (cursor || is_notable(tiles.seen.floor, *spot))) {
        return look_at(tiles.seen, forecast, *spot);
    }
    return std::nullopt;
}

} // namespace backstep::app
