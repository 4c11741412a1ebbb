#pragma once

#include "app/descent/look.hpp"
#include "app/descent/pointing.hpp"
#include "app/draw/hotspots.hpp"

namespace backstep::app {

/// What the player is asking about in a dungeon, with Look's cursor or with the mouse.
struct Inspector {
    /// Set while Look is on.
    std::optional<descent::Spot> cursor;
    /// Set until the next press or click.
    std::optional<Point> pointer;

    /// The tile under the cursor, or else a known one under the mouse.
    [[nodiscard]] std::optional<descent::Spot> subject(const TileFinder& tiles,
                                                       const Hotspots& last_frame) const;
    /// Look describes any tile. The mouse describes only those with something on them.
    [[nodiscard]] std::optional<Card> card(const TileFinder& tiles, const Hotspots& last_frame,
                                           const descent::Forecast& forecast) const;
};

/// The tile under a point, unless a panel covers it.
std::optional<descent::Spot> uncovered_spot(const TileFinder& tiles, const Hotspots& last_frame,
                                            Point point);

} // namespace backstep::app
