#include "app/descent/view/four_way.hpp"

#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/view/floor_map.hpp"
#include "app/descent/view/places.hpp"
#include "app/descent/view/terrain.hpp"
#include "app/draw/theme.hpp"
#include "descent/odds.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {

using namespace descent;

namespace {

constexpr int billboard_radius = 9;

Grid<TileMark> marks_of(const DungeonView& view) {
    Grid<TileMark> marks;
    for (const Spot spot : view.forecast().threatened) {
        marks[spot] = TileMark::threat;
    }
    for (const Spot spot : doomed_tiles(view.seen()->floor)) {
        marks[spot] = TileMark::doom;
    }
    return marks;
}

void add_rain(Painter& painter, Image& pane, int density, int first_drop) {
    const Point size = pane.size();
    constexpr int length = 4;
    for (int index = 0; index < 2 * density * size.x * size.y / 100'000; ++index) {
        const Point at = Storm::drop(painter, first_drop + index, size - Point{0, length});
        for (int down = 0; down < length; ++down) {
            const int place = (at.y + down) * size.x + at.x;
            pane.pixels()[static_cast<std::size_t>(place)] = c64::palette[c64::cyan];
        }
    }
}

void draw_tag(Painter& painter, const std::string& text, Point corner, c64::Ink ink) {
    painter.fill(Rect::at(corner, {painter.width(text) + 4, 12}), c64::palette[c64::black]);
    painter.text(text, corner + Point{2, -1}, {.colour = c64::palette[ink], .shadow = false});
}

/// What the player would do next in that direction.
Order order_of_pane(const Run& seen, Direction gaze, bool is_aiming) {
    if (is_aiming) {
        return Order::shoot(gaze);
    }
    const Monster* next = seen.floor.monster_at(toward(seen.hero.at, gaze));
    return next != nullptr && next->is_foe() && gaze == seen.hero.facing
               ? Order{Order::Kind::strike}
               : Order::move(gaze);
}

void draw_warning(Painter& painter, Rect pane, Risk risk) {
    if (risk != Risk::none) {
        const std::string warning =
            risk == Risk::certain ? tr("Draws an attack") : tr("May draw an attack");
        draw_tag(painter, warning, {pane.right() - painter.width(warning) - 4, pane.bottom() - 12},
                 c64::white);
    }
}

} // namespace

Rect ninth_of(Rect screen, int column, int row) {
    const Point size = screen.size() / 3;
    const Point corner = screen.centred(size * 3).corner();
    return Rect::at(corner + Point{column * size.x, row * size.y}, size);
}

Rect FourWayView::pane_of(Rect screen, Direction gaze) {
    return ninth_of(screen, 1 + column_change(gaze), 1 + row_change(gaze)).inset(3);
}

std::pair<Area, Point> FourWayView::map_of(Rect screen, const Run& seen) {
    const Rect place = ninth_of(screen, 1, 1);
    const Point reach{(place.width / map_cell - 1) / 2, (place.height / map_cell - 1) / 2};
    const auto keep_within = [](Spot middle, Spot spot, Point by) {
        return Spot{std::clamp(middle.x, spot.x - by.x, spot.x + by.x),
                    std::clamp(middle.y, spot.y - by.y, spot.y + by.y)};
    };
    // Shift the map to show monsters, giving the nearest priority, but always show the tiles next
    // to the hero.
    Spot middle = seen.hero.at;
    const std::vector<Spot> monsters = monsters_by_nearness(seen);
    for (auto monster = monsters.rbegin(); monster != monsters.rend(); ++monster) {
        middle = keep_within(middle, *monster, reach);
    }
    middle =
        keep_within(middle, seen.hero.at, {std::max(0, reach.x - 1), std::max(0, reach.y - 1)});
    const Area tiles{middle.x - reach.x, middle.y - reach.y, 2 * reach.x + 1, 2 * reach.y + 1};
    return {tiles, place.centred(Point{tiles.width, tiles.height} * map_cell).corner()};
}

std::string FourWayView::caption_of(const Run& seen, Direction gaze, bool is_aiming) {
    for (int tiles = 1; is_clear(seen.floor, toward(seen.hero.at, gaze, tiles)); ++tiles) {
        const Monster* monster = seen.floor.monster_at(toward(seen.hero.at, gaze, tiles));
        if (monster == nullptr || (is_aiming && monster->is_ally)) {
            continue;
        }
        std::string name = text::entry_name(*monster->kind);
        const auto with_odds = [&name](const std::string& odds) {
            return tr("{monster}: {odds}", {{"monster", name}, {"odds", odds}});
        };
        if (is_aiming) {
            return tiles > missile_reach
                       ? tr("{monster}: too far", {{"monster", name}})
                       : with_odds(percent(missile_odds(seen, *monster).chance()));
        }
        if (monster->at != seen.hero.faced() || monster->is_ally) {
            return name;
        }
        return is_sure(seen, *monster) ? tr("{monster}: sure", {{"monster", name}})
                                       : with_odds(percent(melee_odds(seen, *monster).chance()));
    }
    const Terrain next = seen.floor.terrain(toward(seen.hero.at, gaze));
    return is_hazard(next) ? text::entry_name(seen.content->hazard(next)) : "";
}

std::vector<Billboard> FourWayView::still_billboards(Painter& painter, const Run& shown) const {
    const Floor& floor = shown.floor;
    std::vector<Billboard> billboards;
    const auto add = [&](const Prop& prop, Spot spot) {
        // Some props are anchored above their base, for the view from above. Lift those so that
        // they stand on the ground.
        const int lift =
            prop.offset.y == 0 ? prop.sprite.size().y - prop.sprite.spec.anchor_y - 2 : 0;
        billboards.push_back({&bitmaps_.of(prop.sprite, prop.frame), centre_of(spot), lift});
    };
    for (const Spot spot : Area::around(shown.hero.at, billboard_radius).within(whole_map)) {
        if (const std::optional<Prop> prop = prop_at(painter, shown, spot)) {
            add(*prop, spot);
        } else if (is_ladder(floor.terrain(spot))) {
            add({painter.art().sprite("ladder.upright"), 0, feet_from_centre}, spot);
        }
    }
    for (const Loot& loot : floor.loot) {
        add(prop_of(painter.art(), loot), loot.at);
    }
    return billboards;
}

void FourWayView::draw_panes(Painter& painter, const DungeonView& view) const {
    const Run seen = view.shown(painter);
    const Millis now = painter.now();
    const auto texture = [&](const std::string& name) -> const c64::Bitmap& {
        return bitmaps_.of(painter.art().sprite("texture." + name));
    };
    const bool is_outdoors = seen.floor.style() == Style::court;
    const std::string place =
        is_outdoors ? "court" : (seen.floor.style() == Style::keep ? "keep" : "warren");
    const auto of_act = [&](const std::string& part) -> const c64::Bitmap& {
        return bitmaps_.of(painter.art().sprite_or(
            "texture." + seen.act().look + "." + place + part, "texture." + place + part));
    };
    const FirstPersonScene vista{seen.floor,
                                 of_act(".floor"),
                                 is_outdoors ? nullptr : &of_act(".ceiling"),
                                 of_act(".wall"),
                                 texture("pit"),
                                 texture("spikes"),
                                 texture("ice"),
                                 texture("gate"),
                                 texture("door"),
                                 texture("vault"),
                                 marks_of(view),
                                 seen.hero.faced(),
                                 view.hero().animated_position(painter),
                                 view.storm().strength(now),
                                 view.storm().flash(painter) > 0.4};
    const std::vector<Billboard> still = still_billboards(painter, seen);
    for (const Direction gaze : all_directions) {
        std::vector<Billboard> billboards = still;
        for (const auto& [figure, monster] : view.monsters(now)) {
            const auto [sprite, frame] = figure->picture(painter, gaze);
            billboards.push_back({&bitmaps_.of(sprite, frame), figure->animated_position(painter),
                                  0, figure->is_flashing(painter), true});
            if (monster != nullptr) {
                billboards.back().health =
                    static_cast<double>(monster->health) / seen.might(*monster).most_health;
                billboards.back().is_ally = monster->is_ally;
            }
        }
        for (const auto& [sprite, frame, at] : view.effects().showing(painter)) {
            billboards.push_back({&bitmaps_.of(sprite, frame), at - offset_of(gaze) * 2, 12});
        }
        const Rect area = pane_of(painter.bounds(), gaze);
        if (!pane_ || pane_->size() != area.size()) {
            pane_.emplace(area.size());
        }
        raycaster_.render(*pane_, vista, gaze, std::move(billboards));
        add_rain(painter, *pane_, view.storm().rain(now), 1000 * static_cast<int>(gaze));
        painter.stream(*pane_, area.corner());
    }
}

void FourWayView::draw(Painter& painter, const DungeonView& view, bool is_aiming) const {
    const Run& seen = *view.seen();
    painter.fill(painter.bounds(), theme::ink);
    const bool is_in_pain = view.pain(painter) > 0;
    for (const Direction gaze : all_directions) {
        const Rect area = pane_of(painter.bounds(), gaze);
        const bool is_faced = gaze == seen.hero.facing;
        const Colour frame = is_faced ? theme::gold : theme::disabled;
        for (int width = is_faced ? 3 : 1; width > 0; --width) {
            painter.outline(area.inset(-width), is_in_pain ? theme::danger : frame);
        }
    }
    draw_panes(painter, view);
    for (const Direction gaze : all_directions) {
        constexpr std::array arrows{"↑", "↓", "←", "→"};
        const Rect area = pane_of(painter.bounds(), gaze);
        const std::string caption = caption_of(seen, gaze, is_aiming);
        draw_warning(painter, area, view.forecast().risk_of(order_of_pane(seen, gaze, is_aiming)));
        draw_tag(painter,
                 arrows[static_cast<std::size_t>(gaze)] + (caption.empty() ? "" : " " + caption),
                 area.corner(), gaze == seen.hero.facing ? c64::yellow : c64::white);
    }
    const auto [tiles, corner] = map_of(painter.bounds(), seen);
    draw_floor_map(painter, seen, tiles, corner, map_cell, view.forecast());
    for (const Monster& monster : seen.floor.monsters) {
        if (const std::optional<Tempo> tempo = view.forecast().tempo_of(monster);
            tempo && tiles.contains(monster.at)) {
            const Spot cell = monster.at - tiles.corner();
            painter.sprite(tempo_mark(*tempo), corner + Point{cell.x, cell.y + 1} * map_cell);
        }
    }
    if (view.forecast().threatens(seen.hero.at)) {
        // No pane shows the tile underfoot.
        const Rect middle = ninth_of(painter.bounds(), 1, 1).inset(1);
        painter.outline(middle, theme::danger);
        painter.outline(middle.inset(1), theme::danger);
        // On the foot of the north pane, where it hides no monster on the map.
        const bool is_over_warning =
            view.forecast().risk_of(order_of_pane(seen, Direction::up, is_aiming)) != Risk::none;
        draw_tag(painter,
                 is_doomed(seen.floor, seen.hero.at) ? tr("Move, or you will be hit")
                                                     : tr("Danger where you stand"),
                 middle.corner() + Point{2, is_over_warning ? -28 : -16}, c64::white);
    }
}

} // namespace backstep::app
