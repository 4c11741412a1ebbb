// Drawing what does not move on a floor. `origin` is where the map's corner is on the canvas.
#pragma once

#include "app/board/room.hpp"
#include "descent/run.hpp"

namespace backstep::app {

struct Lights {
    /// Underground he carries the light. On the map, in art pixels.
    Point hero;
    /// In the court.
    Colour daylight;
};

/// Bright near the hero, whose place on the map is `hero`, and dim on what is only remembered.
Colour light_on(const descent::Run& seen, descent::Spot spot, const Lights& lights);

/// Floors, walls, doors, bones and loot.
void draw_terrain(Painter& painter, const descent::Run& seen, Point origin, const Lights& lights);

/// A thing that stands on a tile, and so may hide a figure behind it.
struct Prop {
    const Sprite& sprite;
    int frame;
    /// Where its anchor goes, from the middle of its tile.
    Point offset;
};

std::optional<Prop> prop_at(Painter& painter, const descent::Run& seen, descent::Spot spot);
Prop prop_of(const Art& art, const descent::Loot& loot);

/// Fades the ground toward the unknown, and adds the torches.
void draw_dungeon_light(Painter& painter, const Room& room, const descent::Run& seen, Point origin,
                        bool flickers);

} // namespace backstep::app
