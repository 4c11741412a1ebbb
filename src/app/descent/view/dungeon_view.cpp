// Drawing a floor from above. How events become motion is in dungeon_choreography.cpp.
#include "app/descent/view/dungeon_view.hpp"

#include "app/board/marks.hpp"
#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/view/places.hpp"
#include "app/descent/view/terrain.hpp"
#include "app/draw/theme.hpp"
#include "app/input/input.hpp"

namespace backstep::app {

using namespace descent;

namespace {

/// The point that the camera centres on: the middle of the hero's room, or else the hero.
Point camera_target(const Run& seen) {
    Point target = centre_of(seen.hero.at);
    for (const Chamber& chamber : seen.floor.chambers) {
        if (chamber.area.contains(seen.hero.at)) {
            target = corner_of(chamber.area.corner()) +
                     Point{chamber.area.width, chamber.area.height - 1} * (tile_size / 2);
            break;
        }
    }
    if (seen.floor.style() != Style::warren) {
        return target;
    }
    // Shift toward visible monsters, just enough that no panel hides them.
    constexpr int slack = 3 * tile_size + tile_size / 2;
    for (const Monster& monster : seen.floor.monsters) {
        const Point place = centre_of(monster.at);
        target = {std::clamp(target.x, place.x - slack, place.x + slack),
                  std::clamp(target.y, place.y - slack, place.y + slack)};
    }
    return target;
}

/// Whether any of four points on the body of a figure at `centre` is hidden.
bool is_covered(Point centre, const std::function<bool(Point)>& is_hidden) {
    constexpr std::array<Point, 4> parts{{{0, -8}, {-4, 0}, {4, 0}, {0, 4}}};
    return std::any_of(parts.begin(), parts.end(),
                       [&](Point part) { return is_hidden(centre + part); });
}

} // namespace

std::vector<std::string> sprites_of_floor(const Run& run) {
    std::vector<std::string> names{"dust",
                                   "burst.fire",
                                   "barrel",
                                   "chest",
                                   "tempo.now",
                                   "wall.top",
                                   "boon.squire",
                                   "skill.charge",
                                   run.act().look + ".top",
                                   run.hero.hero_class->look + ".idle.down"};
    for (const Monster& monster : run.floor.monsters) {
        names.push_back(monster.kind->look + ".idle.down");
    }
    return names;
}

DungeonView::DungeonView(const Run& run)
    : seen_(run), forecast_(descent::forecast(run)),
      hero_(run.hero.hero_class->look, centre_of(run.hero.at), run.hero.facing),
      camera_{camera_target(*seen_), camera_target(*seen_)} {
    follow_seen(-never / 2, {});
    if (run.fate == Fate::slain) {
        hero_.die(-never / 2, 1);
    }
}

Figure& DungeonView::figure_of(const Who& who) {
    if (who.is_hero()) {
        return hero_;
    }
    return figures_.try_emplace(who.id, who.kind->look, centre_of(who.at), Direction::down, who.id)
        .first->second;
}

void DungeonView::follow_seen(Millis now, Motion motion) {
    const std::vector<Monster>& monsters = seen_->floor.monsters;
    std::erase_if(figures_, [&monsters](const auto& entry) {
        return std::none_of(monsters.begin(), monsters.end(),
                            [&entry](const Monster& one) { return one.id == entry.first; });
    });
    const Millis settled = std::max(now, settles_at_);
    for (const Monster& monster : monsters) {
        const bool is_new = !figures_.contains(monster.id);
        Figure& figure = figure_of(who(monster));
        if (monster.windup && !figure.is_winding_up()) {
            figure.wind_up(monster.facing, now);
        } else if (!monster.windup && (is_new || figure.is_winding_up())) {
            figure.face(monster.facing, is_new ? -never / 2 : settled);
        }
    }
    if (const Point target = camera_target(*seen_); target != camera_.to) {
        const bool is_far =
            std::abs(target.x - camera_.to.x) + std::abs(target.y - camera_.to.y) > tile_size;
        camera_ = {camera_.at(now), target, {now, (is_far ? 280 : 160) * motion.pace}};
    }
    storm_.update(*seen_, now, motion);
}

std::vector<Sound> DungeonView::take_due_sounds(Millis now) {
    std::erase_if(leaving_, [now](const Figure& figure) { return figure.is_gone(now); });
    storm_.add_sounds(effects_, now);
    return effects_.take_due_sounds(now);
}

std::vector<std::pair<const Figure*, const Monster*>> DungeonView::monsters(Millis now) const {
    std::vector<std::pair<const Figure*, const Monster*>> shown;
    for (const Figure& figure : leaving_) {
        if (!figure.is_gone(now) && seen_->floor.cells[spot_at(figure.destination())].is_visible) {
            shown.emplace_back(&figure, nullptr);
        }
    }
    for (const Monster& monster : seen_->floor.monsters) {
        shown.emplace_back(&figures_.at(monster.id), &monster);
    }
    return shown;
}

Point DungeonView::origin_for(Painter& painter, Rect stage) const {
    painter.animate(camera_.span);
    const Point hero = hero_.position(painter.now());
    // A short stage gives up the top of the far wall, so that the near wall's door stays in view.
    const int lift = std::clamp(9 * tile_size - stage.height, 0, tile_size) / 2;
    const Point camera = camera_.at(painter.now()) + Point{0, lift};
    // If the chamber does not fit, scroll to keep the hero and the tiles beside him in view.
    const Point slack{std::max(0, stage.width / 2 - 28), std::max(0, stage.height / 2 - 16)};
    return stage.centre() - Point{std::clamp(camera.x, hero.x - slack.x, hero.x + slack.x),
                                  std::clamp(camera.y, hero.y - slack.y, hero.y + slack.y)};
}

Run DungeonView::shown(Painter& painter) const {
    Run run = *seen_;
    for (const auto& [spot, cell, until] : former_cells_) {
        if (painter.animate({until, tick_length}) == 0) {
            run.floor.cells[spot] = cell;
        }
    }
    return run;
}

void DungeonView::draw_standing(Painter& painter, const Run& shown, Point origin) const {
    std::vector<const Figure*> figures;
    for (const auto& [figure, monster] : monsters(painter.now())) {
        figures.push_back(figure);
    }
    figures.push_back(&hero_);
    for (const Figure* figure : figures) {
        figure->draw_shadow(painter, origin);
    }
    std::stable_sort(figures.begin(), figures.end(), [&painter](const Figure* a, const Figure* b) {
        return a->position(painter.now()).y < b->position(painter.now()).y;
    });
    const Lights lights{hero_.position(painter.now()), storm_.daylight(painter.now())};
    auto next = figures.begin();
    for (const Spot spot : tiles_in(painter.bounds(), origin)) {
        for (; next != figures.end() && (*next)->position(painter.now()).y < centre_of(spot).y;
             ++next) {
            (*next)->draw(painter, origin);
        }
        if (const std::optional<Prop> prop = prop_at(painter, shown, spot)) {
            painter.sprite(prop->sprite, origin + centre_of(spot) + prop->offset,
                           {prop->frame, light_on(shown, spot, lights)});
        }
    }
    for (; next != figures.end(); ++next) {
        (*next)->draw(painter, origin);
    }
}

Point DungeonView::draw(Painter& painter, const Room& room, Rect stage, Motion motion) const {
    const Run run = shown(painter);
    const Floor& floor = run.floor;
    const Point steady = origin_for(painter, stage);
    const Point origin = steady + effects_.shake_offset(painter);
    const Point hero = hero_.position(painter.now());
    const bool is_outdoors = floor.style() == Style::court;
    if (is_outdoors) {
        storm_.draw_sky(painter);
    }
    draw_terrain(painter, run, origin, {hero, storm_.daylight(painter.now())});
    draw_ground_marks(painter, *seen_, forecast_, origin, hero);
    draw_standing(painter, run, origin);
    if (is_outdoors) {
        storm_.draw_weather(painter);
    } else {
        draw_dungeon_light(painter, room, run, origin, !motion.is_reduced);
    }
    draw_gate_signs(painter, floor, origin);
    draw_high_marks(painter, *seen_, forecast_, origin, hero);
    for (const auto& [figure, monster] : monsters(painter.now())) {
        if (monster != nullptr) {
            draw_condition(painter, *seen_, forecast_, *monster,
                           origin + figure->position(painter.now()));
        }
    }
    effects_.draw(painter, origin);
    if (const double darkness = 1 - painter.animate(arrival_); darkness > 0) {
        painter.fill(painter.bounds(), Colour{0, 0, 0}.faded(darkness));
    }
    return steady;
}

void DungeonView::draw_hidden_foes(Painter& painter, Point origin, Rect kept_clear,
                                   const std::function<bool(Point)>& is_hidden) const {
    const Rect screen = painter.bounds().inset(8);
    for (const Monster& monster : seen_->floor.monsters) {
        const Point place = origin + centre_of(monster.at);
        Point near{std::clamp(place.x, screen.x, screen.right()),
                   std::clamp(place.y, screen.y, screen.bottom())};
        near.x = kept_clear.inset(-4).contains(near) ? kept_clear.right() + 8 : near.x;
        if (monster.is_foe() && near != place) {
            painter.nine_slice("toast", Rect::at(near, {}).inset(-8));
            painter.icon(icon_of(direction_toward({near.x, near.y}, {place.x, place.y})), near,
                         {.tint = theme::danger});
        } else if (monster.is_foe() && is_covered(place, is_hidden)) {
            const Rect tile = square_of(monster.at, origin);
            painter.fill(tile, theme::ink);
            painter.outline(tile, theme::danger);
            const auto [sprite, frame] = figures_.at(monster.id).picture(painter);
            painter.sprite(sprite, place + feet_from_centre, {frame});
        }
    }
}

} // namespace backstep::app
