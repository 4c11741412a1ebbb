#include "app/views/dungeon/floor_map.hpp"

#include "app/draw/theme.hpp"
#include "app/input/input.hpp"
#include "app/views/dungeon/dungeon_marks.hpp"
#include "descent/story.hpp"

namespace backstep::app {

using namespace descent;

namespace {

constexpr int least_cell_for_icons = 5;

Colour colour_of(const Cell& cell) {
    if (is_wall(cell.terrain) || cell.terrain == Terrain::pillar ||
        cell.terrain == Terrain::throne) {
        return {132, 124, 148};
    }
    if (blocks_sight(cell.terrain)) {
        return {176, 120, 70};
    }
    return cell.is_visible ? Colour{72, 68, 100} : Colour{44, 40, 66};
}

struct Sign {
    std::string_view icon;
    Colour dot;
};

std::optional<Sign> sign_of(Terrain terrain) {
    switch (terrain) {
    case Terrain::ladder: return Sign{"icon.ladder", theme::good};
    case Terrain::chest:
    case Terrain::rare_chest: return Sign{"icon.chest", theme::gold};
    case Terrain::shrine: return Sign{"icon.shrine", theme::friendly};
    case Terrain::vault: return Sign{"icon.vault", {200, 140, 255}};
    default: return std::nullopt;
    }
}

} // namespace

Area known_area(const Floor& floor) {
    Spot least{map_side, map_side};
    Spot most;
    for (const Spot spot : whole_map) {
        if (floor.cells[spot].is_known) {
            least = {std::min(least.x, spot.x), std::min(least.y, spot.y)};
            most = {std::max(most.x, spot.x), std::max(most.y, spot.y)};
        }
    }
    return Area{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1}.within(whole_map);
}

void draw_floor_map(Painter& painter, const Run& seen, Area tiles, Point corner, int cell,
                    const Forecast& forecast) {
    const Floor& floor = seen.floor;
    const Area shown = tiles.within(whole_map);
    const auto square = [&](Spot spot) {
        return Rect::at(corner + Point{spot.x - tiles.x, spot.y - tiles.y} * cell, {cell, cell});
    };
    const auto mark = [&](Spot spot, const Sign& sign) {
        if (shown.contains(spot) && cell >= least_cell_for_icons) {
            painter.icon(sign.icon, square(spot).centre());
        } else if (shown.contains(spot)) {
            painter.fill(square(spot), sign.dot);
        }
    };
    for (const Spot spot : shown) {
        if (floor.cells[spot].is_known) {
            const bool has_grid = cell > 8 && !is_wall(floor.terrain(spot));
            painter.fill(
                has_grid ? Rect::at(square(spot).corner(), {cell - 1, cell - 1}) : square(spot),
                forecast.threatens(spot) ? Colour{140, 48, 60} : colour_of(floor.cells[spot]));
        }
    }
    for (const Spot spot : cell > 8 ? doomed_tiles(floor) : std::vector<Spot>{}) {
        mark(spot, {"icon.cross", theme::danger});
    }
    for (const Loot& loot : floor.loot) {
        mark(loot.at, {loot.item != nullptr ? "icon.pack" : "icon.gold", {190, 160, 80}});
    }
    for (const Spot spot : shown) {
        if (const std::optional<Sign> sign = sign_of(floor.terrain(spot))) {
            mark(spot, *sign);
        }
    }
    for (const Monster& monster : floor.monsters) {
        const Colour side = monster.is_ally ? theme::friendly : theme::hostile;
        if (cell <= 8) {
            mark(monster.at, {monster.is_ally ? "icon.flag" : "icon.goblin",
                              monster.is_ally ? side : theme::danger});
        } else if (shown.contains(monster.at)) {
            painter.fill(square(monster.at).inset(1), theme::ink);
            painter.text(capitalised(std::string(
                             painter.art().font(Face::text).start_within(monster.kind->name, 1))),
                         square(monster.at).corner() + Point{cell / 2, 0},
                         {side, Align::centre, Face::text, false});
        }
    }
    for (const auto& [from, to] : forecast.strides) {
        if (shown.contains(to) && floor.monster_at(to) == nullptr) {
            painter.icon("icon." + std::string(name_of(direction_toward(from, to))),
                         square(to).centre(), {.tint = theme::hostile.faded(0.6)});
        }
    }
    const std::string arrow = "icon." + std::string(name_of(seen.hero.facing));
    mark(seen.hero.at, {arrow, {}});
}

} // namespace backstep::app
