// What the mouse and Look's cursor point at in a dungeon.
#pragma once

#include "app/platform/units.hpp"
#include "descent/travel.hpp"

namespace backstep::app {

/// Where tiles are on the screen, in either view.
struct TileFinder {
    Rect screen;
    bool is_four_way;
    /// Where the map's corner is in the view from above.
    Point origin;
    const descent::Run& seen;

    /// The part of the screen that shows tiles from above.
    [[nodiscard]] Rect map_area() const;
    [[nodiscard]] Rect place_of(descent::Spot spot) const;
    /// A pane stands for the next tile that way.
    [[nodiscard]] std::optional<descent::Spot> spot_under(Point point) const;
    /// The next tile that way, or the same one at the edge of what is shown.
    [[nodiscard]] descent::Spot shown_beside(descent::Spot spot, Direction direction) const;
};

/// Where the monster after the one on `spot` is, going round them all from the faced one and the
/// nearest; with none, the hero.
descent::Spot next_monster_after(const descent::Run& seen, descent::Spot spot);

/// The order for a click on a tile: strike the faced foe, wait on the hero, shoot a foe in line, or
/// take a step or turn toward anything else that he knows a way to.
std::optional<descent::Order> order_toward(const descent::View& seen, descent::Spot spot);

/// The way to one tile.
std::optional<descent::Route> route_to_tile(const descent::View& seen, descent::Spot spot);

} // namespace backstep::app
