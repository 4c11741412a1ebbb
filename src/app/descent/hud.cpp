#include "app/descent/hud.hpp"

#include "app/board/marks.hpp"
#include "app/descent/hud_layout.hpp"
#include "app/descent/log_lines.hpp"
#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/view/floor_map.hpp"
#include "app/descent/view/four_way.hpp"
#include "app/descent/view/places.hpp"
#include "app/descent/wording.hpp"
#include "app/input/controls.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/placing.hpp"
#include "descent/odds.hpp"
#include "descent/travel.hpp"
#include "progress/settings.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {

using namespace descent;
using namespace hud_layout;
using std::to_string;

namespace {

constexpr int skill_height = 18;

/// Draws an icon and a number. Returns the x at which the next pair may begin.
int draw_count(Painter& painter, Point at, std::string_view icon, const std::string& count) {
    painter.icon(icon, at + Point{5, 6});
    return at.x + 12 + painter.text(count, at + Point{12, 0}, {theme::text}) + 4;
}

/// Draws the hero's active effects with their turns left, in as many rows as fit.
void draw_active_effects(Painter& painter, Rect area, const Hero& hero) {
    Point at = area.corner();
    for (const ActiveEffect& running : hero.running) {
        const std::string turns = to_string(turns_in(running.time_left));
        const int width = painter.width(turns) + 24;
        if (at.x + width > area.right()) {
            at = {area.x, at.y + skill_height + 1};
        }
        if (at.y + skill_height > area.bottom()) {
            return;
        }
        const std::string icon = "skill." + running.ability->look;
        painter.nine_slice("toast", Rect::at(at, {width, skill_height}));
        painter.icon(painter.art().has(icon) ? icon : "icon.chill",
                     at + Point{10, skill_height / 2});
        painter.text(turns, at + Point{20, 3}, {theme::gold});
        at.x += width + 1;
    }
}

/// Draws a boss's health, if he is in sight, at the top of `area`. Returns what is left of it.
Rect draw_boss_health(Painter& painter, Rect area, const Run& seen) {
    for (const Monster& monster : seen.floor.monsters) {
        if (monster.kind->is_boss()) {
            const Rect bar =
                Rect{area.x, area.y, area.width, 15}.centred({std::min(area.width, 200), 15});
            draw_bar(painter, bar,
                     static_cast<double>(monster.health) / seen.might(monster).most_health,
                     {100, 46, 144});
            painter.text(
                tr("{monster} {health}", {{"monster", capitalised(text::entry_name(*monster.kind))},
                                          {"health", monster.health}}),
                {bar.centre().x, bar.y + 1}, {theme::text, Align::centre});
            painter.kept_clear.push_back(bar);
            area.y += bar.height + 1;
        }
    }
    return area;
}

/// The box that a message would take at the top of `area`.
Rect message_box(const Painter& painter, Rect area, const std::string& message,
                 const Prompts& prompts) {
    const Point size =
        message.empty() ? Point{}
                        : banner_size(Paragraph(painter.art(), message, area.width - 16, prompts));
    return Rect::at({area.centre().x - size.x / 2, area.y}, size);
}

/// Draws a message there, and returns its box.
Rect draw_message(Painter& painter, Rect area, const std::string& message, const Prompts& prompts) {
    if (message.empty()) {
        return Rect::at(area.corner(), {});
    }
    const Paragraph banner(painter.art(), message, area.width - 16, prompts);
    return draw_banner(painter, banner, {area.centre().x, area.y});
}

/// Draws a panel. If `command` is given, a click on the panel is a press of it.
void draw_hud_panel(Painter& painter, Rect area, std::optional<Command> command = std::nullopt,
                    std::string_view frame = "panel") {
    painter.nine_slice(frame, area);
    painter.hotspots().add({Hotspot::panel, area});
    if (command) {
        add_button(painter, area, *command);
    }
}

/// Draws the hero's panel, and returns its area.
Rect draw_hero(Painter& painter, Rect area, const Run& seen) {
    const Hero& hero = seen.hero;
    const int most = seen.stats()[Stat::most_health];
    area.height = 59;
    draw_hud_panel(painter, area, Command::hero);
    const Rect inside = area.inset(7);
    const std::string name = text::entry_name(*hero.hero_class);
    std::string level = tr("Level {number}", {{"number", hero.level}});
    if (inside.width <= 100 || painter.width(name) + painter.width(level) + 3 > inside.width) {
        // TRANSLATORS: Short for "Level 3".
        level = tr("L{number}", {{"number", hero.level}});
    }
    const int level_width =
        painter.text(level, {inside.right(), inside.y - 2}, {theme::quiet, Align::right});
    painter.text(painter.shortened(name, inside.width - level_width - 3),
                 inside.corner() - Point{0, 2}, {.colour = theme::gold, .is_heading = true});

    const Rect bar{inside.x, inside.y + 12, inside.width, 15};
    draw_bar(painter, bar, static_cast<double>(hero.health) / most,
             {140, 24, 34}); // dark, for the figures on it
    if (4 * hero.health <= most) {
        painter.outline(bar, theme::danger);
        painter.icon("icon.warning", {bar.right() - 8, bar.centre().y});
    }
    painter.text(tr("{some} / {all}", {{"some", hero.health}, {"all", most}}),
                 {bar.centre().x, bar.y + 1}, {theme::text, Align::centre});
    painter.fill({bar.x + 1, bar.bottom() + 1, bar.width - 2, 2}, theme::ink);
    painter.fill({bar.x + 1, bar.bottom() + 1,
                  std::min(bar.width - 2,
                           (bar.width - 2) * hero.experience / experience_to_next_level(seen)),
                  2},
                 theme::friendly);

    Point at{inside.x - 1, bar.bottom() + 6};
    at.x = draw_count(painter, at, "icon.skill", to_string(seen.points_left()));
    at.x = draw_count(painter, at, "icon.missile", to_string(seen.missiles_left()));
    draw_count(painter, at, "icon.gold",
               hero.gold < 10'000 ? to_string(hero.gold)
                                  : tr("{thousands}k", {{"thousands", hero.gold / 1000}}));
    return area;
}

/// Draws the panel of skills, and returns the y at which it ends.
int draw_skills(Painter& painter, Rect area, const Run& seen, const Forecast& forecast,
                const Prompts& prompts) {
    const std::vector<Skill>& skills = seen.hero.skills;
    area.height = static_cast<int>(skills.size()) * skill_height + 10;
    draw_hud_panel(painter, area);
    Rect row{area.x + 5, area.y + 5, area.width - 10, skill_height};
    for (std::size_t index = 0; index < skills.size(); ++index, row.y += skill_height) {
        const Skill& skill = skills[index];
        const auto command =
            static_cast<Command>(static_cast<std::size_t>(Command::skill1) + index);
        const Order order = Order::numbered(Order::Kind::use_skill, static_cast<int>(index));
        const bool is_ready = !refusal_of(seen, order);
        const Colour colour = is_ready ? theme::text : theme::disabled;
        const Paragraph key(painter.art(), in_brackets(name_of(command)), row.width, prompts);
        key.draw(painter, row.corner() + Point{1, 3}, colour);
        int x = row.x + key.size().x + 3;
        if (const std::string icon = "skill." + skill.ability->look; painter.art().has(icon)) {
            painter.icon(icon, {x + 8, row.centre().y},
                         {.tint = Colour{}.faded(is_ready ? 1 : 0.45)});
            x += 18;
        }
        const bool is_spell = skill.health_cost() > 0;
        int cost_width = painter.text(to_string(is_spell ? skill.health_cost() : skill.points()),
                                      {row.right() - 2, row.y + 3},
                                      {is_spell ? theme::danger : theme::friendly, Align::right});
        if (is_spell && row.right() - cost_width - 12 >= x - 2) {
            cost_width += 12;
            painter.icon("icon.heart", {row.right() - cost_width + 3, row.centre().y});
        }
        if (area.width > 100) {
            painter.text(painter.shortened(text::entry_name(*skill.ability),
                                           row.right() - cost_width - 4 - x),
                         {x, row.y + 3}, {colour});
        }
        draw_risk(painter, {x - 6, row.centre().y + 3}, forecast.risk_of(order));
        add_button(painter, row, command);
        painter.hotspots().add({Hotspot::cell, row, static_cast<int>(index)});
    }
    return area.bottom();
}

int draw_minimap(Painter& painter, Rect area, const Run& seen) {
    constexpr int cell = 2;
    area.height = 82;
    draw_hud_panel(painter, area, Command::map);
    const Rect inside = area.inset(6);
    painter.text(floor_name(seen.floor.depth), {inside.centre().x, inside.y - 1},
                 {.colour = theme::gold, .align = Align::centre, .is_heading = true});
    const Rect room{inside.x, inside.y + 14, inside.width, inside.height - 14};
    const Area known = known_area(seen.floor);
    const Point tiles = room.size() / cell;
    const Spot middle{known.width <= tiles.x ? known.centre().x : seen.hero.at.x,
                      known.height <= tiles.y ? known.centre().y : seen.hero.at.y};
    draw_floor_map(painter, seen,
                   {middle.x - tiles.x / 2, middle.y - tiles.y / 2, tiles.x, tiles.y},
                   room.corner(), cell);
    return area.bottom();
}

/// The size of the panel of key hints, which is at least `least` wide.
Point keys_size(const Art& art, std::span<const KeyHint> keys, const Prompts& prompts, int least) {
    const Point size = key_column_size(art, keys, prompts, Paragraph::unbroken);
    return {std::max(least, size.x + 8), size.y + 8};
}

void draw_keys(Painter& painter, Rect area, std::span<const KeyHint> keys, const Prompts& prompts) {
    if (!keys.empty()) {
        draw_hud_panel(painter, area);
        draw_key_column(painter, keys, prompts, area.corner() + Point{3, 4}, area.width - 6);
    }
}

void draw_keys_in_two_columns(Painter& painter, Rect area, std::span<const KeyHint> all_keys,
                              const Prompts& prompts) {
    std::vector<KeyHint> shown(all_keys.begin(), all_keys.end());
    if (area.height < 5 * key_row_height) {
        std::erase_if(shown, [](const KeyHint& key) {
            return key.command == Command::look;
        }); // the menu has it
    }
    const std::span<const KeyHint> keys = shown;
    if (keys.empty()) {
        return;
    }
    const std::span<const KeyHint> first = keys.first((keys.size() + 1) / 2);
    const Point size = keys_size(painter.art(), first, prompts, 0);
    const int width = std::max({74, (area.width - 6) / 2, size.x - 7});
    draw_hud_panel(painter, Rect::at(area.corner(), {area.width, size.y}));
    draw_key_column(painter, first, prompts, area.corner() + Point{3, 4}, width);
    draw_key_column(painter, keys.subspan(first.size()), prompts,
                    area.corner() + Point{3 + width, 4}, width);
}

} // namespace

std::vector<KeyHint> keys_in_play(const View& seen) {
    const Spot faced = seen->hero.faced();
    const Monster* monster = seen->floor.monster_at(faced);
    const Terrain terrain = seen->floor.terrain(faced);
    const std::string open = terrain == Terrain::shop ? tr("[strike] Shop") : tr("[strike] Open");
    const std::string take = terrain == Terrain::shrine ? tr("[strike] Pray") : open;
    const std::string idle =
        is_offering(terrain) && !seen->floor.is_fighting() ? take : tr("[strike] Wait");
    return {{(monster != nullptr && monster->is_foe()) || is_knockable(terrain)
                 ? tr("[strike] Strike")
                 : idle,
             Command::strike},
            {tr("[shoot] Shoot"), Command::shoot, seen->missiles_left() > 0},
            {tr("[explore] Explore"), Command::explore, !is_foe_in_sight(seen)},
            {tr("[look] Look"), Command::look},
            {tr("[back] Menu"), Command::back},
            {tr("[pack] Bag"), Command::bag},
            {tr("[map] Map"), Command::map},
            {tr("[hero] Hero"), Command::hero},
            !is_foe_in_sight(seen) && route_to_ladder(seen)
                ? KeyHint{tr("[ladder] Ladder"), Command::ladder}
                : KeyHint{tr("[view] View"), Command::view}};
}

std::vector<KeyHint> keys_of_skills(const Run& seen) {
    std::vector<KeyHint> keys;
    for (const Skill& skill : seen.hero.skills) {
        const auto index = static_cast<int>(keys.size());
        const auto command = static_cast<Command>(static_cast<int>(Command::skill1) + index);
        keys.push_back({in_brackets(name_of(command)) + " " + text::entry_name(*skill.ability),
                        command,
                        !refusal_of(seen, Order::numbered(Order::Kind::use_skill, index))});
    }
    return keys;
}

std::optional<Card> skill_card_at(const Hotspots& hotspots, Point point, const Run& seen) {
    const std::optional<Hotspot> row = hotspots.at(Hotspot::cell, point);
    if (!row || row->index >= std::ssize(seen.hero.skills)) {
        return std::nullopt;
    }
    const Skill& skill = seen.hero.skills[static_cast<std::size_t>(row->index)];
    return Card{text::entry_name(*skill.ability), describe(skill)};
}

std::vector<Rect> hero_and_doors(const Run& seen, Point origin) {
    std::vector<Rect> places{square_of(seen.hero.at, origin)};
    for (const Chamber& chamber : seen.floor.chambers) {
        if (!chamber.area.contains(seen.hero.at)) {
            continue;
        }
        for (const Spot spot : chamber.area.grown(1).within(whole_map)) {
            const Terrain terrain = seen.floor.terrain(spot);
            if (terrain == Terrain::door || terrain == Terrain::open_door ||
                terrain == Terrain::gate || terrain == Terrain::shut_gate ||
                terrain == Terrain::vault) {
                places.push_back(square_of(spot, origin));
            }
        }
    }
    return places;
}

HudAreas draw_hud(Painter& painter, const Context& context, const Run& seen,
                  const Forecast& forecast, std::span<const KeyHint> keys,
                  const std::string& message) {
    // Look uses a menu's input context, but the panels must still show Descent's buttons.
    const Prompts prompts = [&context](std::string_view word) {
        return context.controls.prompt(word, InputContext::descent);
    };
    if (give_to_touch_bar(painter, keys)) {
        keys = {};
    }
    const Rect screen = painter.bounds();
    HudAreas areas;
    Rect log;
    if (context.settings().four_way_view) {
        const Rect first = ninth_of(screen, 0, 0).inset(margin);
        areas.hero_panel = draw_hero(painter, first, seen);
        const int top = areas.hero_panel.bottom() + margin;
        const int name_width =
            painter.text(floor_name(seen.floor.depth), {first.right() - 3, top + 3},
                         {.colour = theme::gold, .align = Align::right, .is_heading = true});
        draw_active_effects(
            painter, {first.x, top, first.width - name_width - 5, first.bottom() - top}, seen.hero);
        Rect spare = ninth_of(screen, 2, 0).inset(margin);
        const int skills_end = draw_skills(painter, spare, seen, forecast, prompts) + margin;
        spare = {spare.x, skills_end, spare.width, spare.bottom() - skills_end};
        draw_keys_in_two_columns(painter, ninth_of(screen, 2, 2).inset(margin), keys, prompts);
        log = ninth_of(screen, 0, 2).inset(margin);
        const Rect top_of_log = draw_boss_health(painter, log, seen);
        // The message takes room from the log only if it does not fit under the skills.
        const bool is_apart =
            message_box(painter, spare, message, prompts).height <= spare.height + margin;
        const Rect box = draw_message(painter, is_apart ? spare : top_of_log, message, prompts);
        const int taken = (is_apart ? top_of_log.y : box.bottom() + 1) - log.y;
        log = {log.x, log.y + taken, log.width, log.height - taken};
    } else {
        const Rect near = within_reach(screen);
        Rect left{near.x + margin, margin, left_width(screen), 0};
        areas.hero_panel = draw_hero(painter, left, seen);
        left.y = areas.hero_panel.bottom() + margin;
        left.width = skills_width(screen);
        left.y = draw_skills(painter, left, seen, forecast, prompts) + margin;
        left.width = left_width(screen);
        left.height = (has_one_column(screen, seen) ? 1 : 3) * (skill_height + 1);
        draw_active_effects(painter, left, seen.hero);
        Rect right{near.right() - margin - right_width(screen), margin, right_width(screen), 0};
        const int notes_end = right.x - 2 * margin;
        if (has_one_column(screen, seen)) {
            right.x = left.x;
        } else {
            right.y = draw_minimap(painter, right, seen) + margin;
        }
        if (is_narrow(screen)) {
            // Show fewer keys, so as not to cover a chamber's east gate. The menu has the rest.
            keys = keys.first(std::min<std::size_t>(keys.size(), 5));
        }
        const Point size = keys_size(painter.art(), keys, prompts, right.width);
        const Point corner{has_one_column(screen, seen) ? right.x : right.right() - size.x,
                           is_narrow(screen) ? stage_of(screen, seen).bottom() - margin - size.y
                                             : right.y};
        draw_keys(painter, Rect::at(corner, size), keys, prompts);
        const int start = left.x + left_width(screen) + 2 * margin;
        log = {near.x + margin, screen.height - margin - log_height(screen),
               near.width - 2 * margin, log_height(screen)};
        const Rect top = draw_boss_health(painter, {start, margin, notes_end - start, 0}, seen);
        const Rect box = message_box(painter, top, message, prompts);
        const std::array places{box, Rect::at({box.x, log.y - margin - box.height}, box.size())};
        const Rect place = clearest_of(places, painter.kept_clear);
        if (overlap_with(painter.kept_clear, place) > 0) {
            // The log gives up its place, since its page can be opened at any time.
            const Rect wide = message_box(painter, log, message, prompts);
            log.y += std::min(0, log.height - wide.height);
            areas.message = draw_message(painter, log, message, prompts);
            return areas;
        }
        areas.message = draw_message(painter, {top.x, place.y, top.width, 0}, message, prompts);
    }
    draw_hud_panel(painter, log, Command::log, "toast");
    painter.kept_clear.push_back(log);
    draw_log(painter, {log.x + 6, log.y + 1, log.width - 12, log.height - 4},
             context.descent().saved_run());
    return areas;
}

} // namespace backstep::app
