#include "app/descent/view/terrain.hpp"

#include "app/descent/view/places.hpp"
#include "app/draw/shading.hpp"
#include "app/draw/theme.hpp"

namespace backstep::app {
namespace {

using namespace descent;

constexpr int half_tile = tile_size / 2;
constexpr Colour wall_shade{14, 8, 30, 38};

int variant_at(const Floor& floor, Spot spot) {
    return variant_of(static_cast<std::uint64_t>(floor.depth), {spot.x, spot.y});
}

bool is_ground(const Floor& floor, Spot spot) {
    return !is_wall(floor.terrain(spot)) && floor.terrain(spot) != Terrain::unknown;
}

/// Whether a wall shows its front, which it does if the tile below it is ground. Any other wall
/// shows its top.
bool is_face(const Floor& floor, Spot spot) {
    return is_wall(floor.terrain(spot)) && is_ground(floor, toward(spot, Direction::down));
}

/// The court is the top of a tower: sky is above and beside it, and its wall is below it.
bool is_sky(const Floor& floor, Spot spot) {
    const Area tower = floor.chambers.front().area.grown(1);
    return floor.style() == Style::court &&
           (spot.y < tower.y || spot.x < tower.x || spot.x >= tower.x + tower.width);
}

bool has_torch(const Floor& floor, Spot spot) {
    const bool is_its_place = floor.style() == Style::keep ? spot.x % 7 == 2 || spot.x % 7 == 5
                                                           : (spot.x + 2 * spot.y) % 5 == 0;
    return floor.terrain(spot) == Terrain::rock && floor.style() != Style::court && is_its_place &&
           floor.terrain(toward(spot, Direction::down)) != Terrain::unknown && is_face(floor, spot);
}

/// The stand-in for a tile that an act has no picture of.
std::string plain_name(const std::string& name) {
    return name == "face" || name.starts_with("top") ? "wall." + name : name;
}

std::string act_look(const Run& seen) {
    return seen.floor.style() == Style::court ? "court" : seen.act().look;
}

const Sprite& act_sprite(const Art& art, const Run& seen, const std::string& name) {
    return art.sprite_or(act_look(seen) + "." + name, plain_name(name));
}

/// For the tiles that differ between the Keep and the Warren.
const Sprite& styled_sprite(const Art& art, const Run& seen, const std::string& name) {
    return act_sprite(art, seen, seen.floor.style() == Style::warren ? "warren." + name : name);
}

/// In four quarters, each with a rim on the sides where the top ends. `whole` may be null.
void draw_wall_top(Painter& painter, const Run& seen, const Sprite* whole, Spot spot,
                   Point corner) {
    const Floor& floor = seen.floor;
    const bool is_known = floor.terrain(spot) != Terrain::unknown;
    const auto ends_at = [&](Spot other) {
        return is_face(floor, other) || (is_known && is_ground(floor, other));
    };
    bool has_rim = false;
    for (const Spot near : Area{spot.x, spot.y, 1, 1}.grown(1)) {
        has_rim = has_rim || ends_at(near);
    }
    if (whole != nullptr && !has_rim) {
        painter.sprite(*whole, corner, {variant_of(0, corner_of(spot))});
        return;
    }
    for (const Spot side : {Spot{-1, -1}, Spot{1, -1}, Spot{-1, 1}, Spot{1, 1}}) {
        const std::string vertical = side.y < 0 ? "n" : "s";
        const std::string horizontal = side.x < 0 ? "w" : "e";
        std::string edges = ends_at(spot + Spot{0, side.y}) ? vertical : "";
        edges += ends_at(spot + Spot{side.x, 0}) ? horizontal : "";
        if (edges.empty() && ends_at(spot + side)) {
            edges.append("inner.").append(vertical).append(horizontal);
        }
        const Point quarter = Point{side.x + 1, side.y + 1} * (half_tile / 2);
        painter.sprite(act_sprite(painter.art(), seen, edges.empty() ? "top" : "top." + edges),
                       corner + quarter, {variant_of(0, corner_of(spot) + quarter)});
    }
}

void draw_wall_face(Painter& painter, const Run& seen, Spot spot, Point corner) {
    const Floor& floor = seen.floor;
    const Terrain terrain = floor.terrain(spot);
    const bool has_banner = floor.style() == Style::keep && (spot.x % 7 == 1 || spot.x % 7 == 6) &&
                            variant_at(floor, {spot.x / 7, spot.y}) % 2 == 0;
    const bool is_plain = terrain != Terrain::rock || has_banner || has_torch(floor, spot);
    painter.sprite(styled_sprite(painter.art(), seen, "face"), corner,
                   {is_plain ? 0 : mostly_calm(variant_at(floor, spot), 2)});
    if (terrain != Terrain::rock) {
        const Sprite& vault =
            painter.art().sprite(terrain == Terrain::vault ? "vault.shut" : "vault.spent");
        painter.sprite(vault, corner, {painter.idle_frame(vault)});
    } else if (has_banner) {
        painter.sprite(act_sprite(painter.art(), seen, "banner"), corner + Point{half_tile, 2},
                       {variant_at(floor, {spot.x / 7, 0})});
    }
    if (is_ground(floor, toward(spot, Direction::up))) {
        for (const int x : {0, half_tile}) {
            painter.sprite(act_sprite(painter.art(), seen, "top.n"), corner + Point{x, -3},
                           {.cut_at = corner.y + 4});
        }
    }
}

void draw_doorway(Painter& painter, const Floor& floor, Spot spot, Point corner) {
    const Terrain terrain = floor.terrain(spot);
    const bool is_gate = terrain == Terrain::gate || terrain == Terrain::shut_gate;
    if (is_gate || terrain == Terrain::door || terrain == Terrain::open_door) {
        const bool is_front = is_wall(floor.terrain(toward(spot, Direction::left))) ||
                              is_wall(floor.terrain(toward(spot, Direction::right)));
        painter.sprite(std::string(is_gate ? "gate" : "door") + (is_front ? ".front" : ".side") +
                           (blocks_sight(terrain) ? ".shut" : ".open"),
                       corner);
    }
}

void draw_ground(Painter& painter, const Run& seen, Spot spot, Point corner) {
    const Floor& floor = seen.floor;
    const Terrain terrain = floor.terrain(spot);
    const int variant = variant_at(floor, spot);
    const Point centre = corner + Point{half_tile, half_tile};
    const bool is_light = (spot.x + spot.y) % 2 == 0;
    if (painter.is_high_contrast()) {
        const Colour light = painter.light;
        painter.fill(Rect::at(corner, {tile_size, tile_size}),
                     tinted(plain_floor(is_light), {light.red, light.green, light.blue}));
    } else {
        painter.sprite(styled_sprite(painter.art(), seen, is_light ? "floor.light" : "floor.dark"),
                       corner, {mostly_calm(variant, 3)});
    }
    if (terrain == Terrain::ice || terrain == Terrain::spikes) {
        painter.sprite(terrain == Terrain::ice ? "terrain.ice" : "terrain.spikes", centre,
                       {variant});
    } else if (terrain == Terrain::pit || floor.cells[spot].is_filled_pit) {
        painter.sprite(terrain == Terrain::pit ? "pit" : "pit.filled", centre, {variant});
    }
    if (is_wall(floor.terrain(toward(spot, Direction::up)))) {
        for (const int depth : {2, 4, 7}) {
            painter.fill(Rect::at(corner, {tile_size, depth}), wall_shade);
        }
    }
    if (is_wall(floor.terrain(toward(spot, Direction::left)))) {
        painter.fill(Rect::at(corner, {2, tile_size}), wall_shade);
        painter.fill(Rect::at(corner, {4, tile_size}), wall_shade);
    }
    if (is_ladder(terrain)) {
        painter.sprite(terrain == Terrain::ladder ? "ladder" : "ladder.shut", corner);
    } else if (terrain == Terrain::pillar && floor.style() != Style::warren) {
        painter.fill(Rect::at(centre + Point{-15, -3}, {31, 19}), theme::ink.faded(0.35));
    } else if (floor.cells[spot].has_bones) {
        // Faint, so that the bones of a long fight do not hide the tactical marks.
        painter.sprite("bones", centre, {variant, Colour{}.faded(0.55)});
    }
    draw_doorway(painter, floor, spot, corner);
}

/// Ground fades out toward the unknown, instead of ending at a line.
void draw_edge_of_dark(Painter& painter, const Floor& floor, Spot spot, Rect square) {
    for (const Direction side : all_directions) {
        const Spot next = toward(spot, side);
        if (floor.terrain(next) != Terrain::unknown) {
            continue;
        }
        for (const int depth : {3, 6, 10, 14}) {
            const Point size =
                row_change(side) != 0 ? Point{tile_size, depth} : Point{depth, tile_size};
            const bool is_far_side = side == Direction::down || side == Direction::right;
            painter.fill(
                Rect::at(square.corner() + (is_far_side ? square.size() - size : Point{}), size),
                Colour{20, 16, 32}.faded(0.4));
        }
    }
}

} // namespace

// Tinting each tile costs a software renderer far less than multiplying the whole picture.
Colour light_on(const Run& seen, Spot spot, const Lights& lights) {
    if (seen.floor.style() == Style::court) {
        return lights.daylight;
    }
    constexpr Colour gloom{150, 146, 190};
    constexpr double steps = 8;
    const double nearness =
        std::min(1.0, 1.25 * static_cast<double>(falloff(centre_of(spot) - lights.hero, 260)));
    const Colour lit =
        mixed(gloom, tinted({}, seen.act().light), rounded(nearness * steps) / steps);
    const bool is_remembered = (is_ground(seen.floor, spot) || is_face(seen.floor, spot)) &&
                               !seen.floor.cells[spot].is_visible;
    return is_remembered ? tinted(lit, {120, 118, 132}) : lit;
}

void draw_terrain(Painter& painter, const Run& seen, Point origin, const Lights& lights) {
    const Floor& floor = seen.floor;
    const std::string top_name = act_look(seen) + ".top.whole";
    const Sprite* whole_top =
        painter.art().has(top_name) ? &painter.art().sprite(top_name) : nullptr;
    for (const Spot spot : tiles_under(painter.bounds(), origin)) {
        const Point corner = origin + corner_of(spot);
        painter.light = light_on(seen, spot, lights);
        if (is_ground(floor, spot)) {
            draw_ground(painter, seen, spot, corner);
        } else if (is_face(floor, spot)) {
            draw_wall_face(painter, seen, spot, corner);
        } else if (!is_sky(floor, spot)) {
            draw_wall_top(painter, seen, whole_top, spot, corner);
        }
    }
    for (const Loot& loot : floor.loot) {
        const Prop prop = prop_of(painter.art(), loot);
        painter.light = light_on(seen, loot.at, lights);
        if (loot.item != nullptr) {
            painter.sprite("shadow.small", origin + centre_of(loot.at) + Point{0, 7});
        }
        painter.sprite(prop.sprite, origin + centre_of(loot.at) + prop.offset, {prop.frame});
    }
    painter.light = {};
}

Prop prop_of(const Art& art, const Loot& loot) {
    if (loot.is_dart) {
        return {art.sprite("dart.planted"), 0, {0, 6}};
    }
    if (loot.item != nullptr) {
        return {art.sprite_or("item." + loot.item->look, "icon.pack"), 0, {}};
    }
    return {art.sprite("gold"), std::min(2, loot.gold / 8), feet_from_centre};
}

std::optional<Prop> prop_at(Painter& painter, const Run& seen, Spot spot) {
    const Floor& floor = seen.floor;
    const auto animated = [&](std::string_view name) {
        const Sprite& sprite = painter.art().sprite(name);
        return Prop{sprite, painter.idle_frame(sprite, spot.x), {0, 12}};
    };
    switch (floor.terrain(spot)) {
    case Terrain::pillar:
        return Prop{
            act_sprite(painter.art(), seen, floor.style() == Style::warren ? "boulder" : "pillar"),
            variant_at(floor, spot),
            {}};
    case Terrain::barrel: return Prop{painter.art().sprite("barrel"), variant_at(floor, spot), {}};
    case Terrain::keg: return Prop{painter.art().sprite("keg"), variant_at(floor, spot), {}};
    case Terrain::shop: return animated("shop");
    case Terrain::throne: return animated("throne");
    case Terrain::chest: return animated("chest");
    case Terrain::rare_chest: return animated("chest.rare");
    case Terrain::shrine: return animated("shrine");
    default: return std::nullopt;
    }
}

void draw_dungeon_light(Painter& painter, const Room& room, const Run& seen, Point origin,
                        bool flickers) {
    const Floor& floor = seen.floor;
    const Area shown = tiles_in(painter.bounds(), origin);
    for (const Spot spot : shown) {
        if (is_ground(floor, spot) && !blocks_sight(floor.terrain(spot))) {
            draw_edge_of_dark(painter, floor, spot, square_of(spot, origin));
        }
    }
    for (const Spot spot : shown) {
        if (has_torch(floor, spot) && floor.cells[toward(spot, Direction::down)].is_visible) {
            room.draw_torch(painter, act_sprite(painter.art(), seen, "torch"),
                            origin + centre_of(spot) - Point{0, 5}, spot.x, flickers);
        }
    }
}

} // namespace backstep::app
