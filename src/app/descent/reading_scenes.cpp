// The read-only pages: the hero, the map and the log.
#include "app/board/marks.hpp"
#include "app/descent/log_lines.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/view/floor_map.hpp"
#include "app/descent/wording.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/panel.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using namespace descent;
using std::to_string;

constexpr Point reading_page_size{372, 232};
constexpr int tight_pitch = 12;

/// Action points as a number of turns: "1", "0.8".
std::string in_turns(int points) {
    const int tenths = (10 * points + turn_points / 2) / turn_points;
    return to_string(tenths / 10) + (tenths % 10 == 0 ? "" : "." + to_string(tenths % 10));
}

class HeroSheetScene : public PageScene {
public:
    explicit HeroSheetScene(Context& context)
        : PageScene(context, "", reading_page_size, Command::hero), run_(context.descent().run()),
          menu_(items(run_.hero), Menu::Touch::compact) {
        set_heading(
            tr("Level {number} {class}",
               {{"number", run_.hero.level}, {"class", text::entry_name(*run_.hero.hero_class)}}));
    }

private:
    static std::vector<MenuItem> items(const Hero& hero) {
        const auto nothing = [] {};
        std::vector<MenuItem> list{{.label = text::entry_name(*hero.hero_class),
                                    .choose = nothing,
                                    .help = text::entry_description(*hero.hero_class),
                                    .icon = "icon.helm"}};
        for (const Skill& skill : hero.skills) {
            list.push_back({.label = text::entry_name(*skill.ability),
                            .choose = nothing,
                            .value = constant(rank_text(skill)),
                            .help = describe(skill),
                            .icon = "skill." + skill.ability->look});
        }
        for (const auto& [boon, count] : hero.boons) {
            const std::string times = count > 1 ? "×" + to_string(count) : "";
            list.push_back(
                {.label = text::entry_name(*boon),
                 .choose = nothing,
                 .value = constant(
                     boon->grade == Grade::curse ? tr("Curse {times}", {{"times", times}}) : times),
                 .help = count > 1 ? tr("Each: {description}",
                                        {{"description", text::entry_description(*boon)}})
                                   : text::entry_description(*boon),
                 .icon = "boon." + boon->look});
        }
        return list;
    }

    void respond(const Input& input) override {
        if (!is_press(input, Command::strike)) {
            play(menu_.handle(input, context().hotspots));
        }
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override { return {{tr("[up] [down] Read")}}; }

    [[nodiscard]] std::vector<std::pair<std::string, std::string>> figures() const {
        const Stats stats = run_.stats();
        const auto out_of = [](int some, int all) {
            return tr("{some} / {all}", {{"some", some}, {"all", all}});
        };
        std::vector<std::pair<std::string, std::string>> rows;
        for (const Stat stat : attributes) {
            const int bonus = d20_bonus(run_.hero, stats, stat);
            const std::string added = (bonus < 0 ? "" : "+") + to_string(bonus);
            std::string figure = to_string(stats[stat]);
            if (const int extra = stats[Stat::accuracy] + run_.hero.level / levels_a_point;
                stat == Stat::strength && extra != 0) {
                figure = tr("{value} ({total} for blows)",
                            {{"value", figure}, {"total", stats[stat] + extra}});
            } else if (stat == Stat::dexterity) {
                figure = tr("{value} ({bonus} to shots)", {{"value", figure}, {"bonus", added}});
            } else if (stat == Stat::mind) {
                figure = tr("{value} ({bonus} to spells)", {{"value", figure}, {"bonus", added}});
            }
            rows.emplace_back(text::attribute_name(stat), figure);
        }
        rows.insert(
            rows.end(),
            {{tr("Health"), out_of(run_.hero.health, stats[Stat::most_health])},
             {tr("Experience"), out_of(run_.hero.experience, experience_to_next_level(run_))},
             {tr("Damage"), spread_text({stats[Stat::least_damage], stats[Stat::most_damage]})},
             {tr("Armour"), to_string(stats[Stat::armour])},
             {tr("Armour class"),
              to_string(armour_class(stats[Stat::dexterity], stats[Stat::armour]))},
             {tr("Speed"), to_string(stats[Stat::speed])},
             {tr("Turns to strike, shoot"),
              tr_list({in_turns(stats[Stat::strike_cost]), in_turns(stats[Stat::shot_cost])})},
             {tr("Skill points"), out_of(run_.points_left(), stats[Stat::skill_points])},
             {tr("Missiles"), out_of(run_.missiles_left(), stats[Stat::missiles])},
             {tr("Gold collected"), to_string(run_.tally[Feat::gold])}});
        return rows;
    }

    [[nodiscard]] int figures_width(const Art& art) const {
        int width = 160;
        for (const auto& [label, figure] : figures()) {
            width = std::max(width, art.font(Face::text).width(label) +
                                        art.font(Face::text).width(figure) + 6);
        }
        return width;
    }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        const int least = std::min(figures_width(art) + menu_.width(art) + 17, room.x);
        const Point size = size_for_text(room, [&](int width) {
            int height = 0;
            for (const MenuItem& item : menu_.items()) {
                height =
                    std::max(height, Paragraph(art, item.help, std::max(width, least)).size().y);
            }
            return height + 14 * Paragraph::line_height + 8;
        });
        return {is_cramped() ? room.x : std::max(size.x, least), size.y};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const int column = figures_width(painter.art());
        int y = inside.y;
        for (const auto& [label, figure] : figures()) {
            painter.text(label, {inside.x, y}, {theme::quiet});
            painter.text(figure, {inside.x + column, y}, {theme::text, Align::right});
            y += is_cramped() ? tight_pitch : Paragraph::line_height;
        }
        if (is_cramped()) {
            const Rect list{inside.x + column + 10, inside.y, inside.width - column - 13,
                            4 * usual_row_height};
            menu_.draw(painter, context().layout, list);
            draw_rule(painter, list.x, list.bottom() + 2, list.width);
            Paragraph(painter.art(), menu_.focused().help, list.width, {}, tight_pitch)
                .draw(painter, {list.x, list.bottom() + 6}, theme::text);
            return;
        }
        menu_.draw(painter, context().layout,
                   {inside.x + column + 14, inside.y, inside.width - column - 17, y - inside.y});
        draw_rule(painter, inside.x, y + 3, inside.width);
        Paragraph(painter.art(), menu_.focused().help, inside.width)
            .draw(painter, {inside.centre().x, y + 8}, theme::text, Align::centre);
    }

    const Run& run_;
    Menu menu_;
};

class FloorMapScene : public PageScene {
public:
    explicit FloorMapScene(Context& context)
        : PageScene(context, "", reading_page_size, Command::map), seen_(context.descent().run()) {
        set_heading(floor_title(*seen_->content, seen_->floor.depth));
    }

private:
    void draw_page(Painter& painter, Rect inside) const override {
        const Paragraph legend(
            painter.art(),
            tr("{arrow} You\n[icon.goblin] Foe\n[icon.ladder] Ladder\n[icon.chest] Chest\n"
               "[icon.shop] Shop\n[icon.shrine] Shrine\n[icon.vault] Vault\n[icon.gold] "
               "Gold\n[icon.pack] Item",
               {{"arrow", in_brackets(icon_of(seen_->hero.facing))}}),
            inside.width, prompts(), 16);
        const int legend_width = std::max(72, legend.size().x + 10);
        const Rect room{inside.x, inside.y, inside.width - legend_width, inside.height};
        const Area known = known_area(seen_->floor);
        const int cell = std::min(
            {8, room.width / std::max(1, known.width), room.height / std::max(1, known.height)});
        draw_floor_map(painter, *seen_, known,
                       room.centred(Point{known.width, known.height} * cell).corner(), cell);
        legend.draw(painter, {room.right() + 10, inside.centre().y - legend.size().y / 2},
                    theme::quiet);
    }

    View seen_;
};

class LogScene : public PageScene {
public:
    explicit LogScene(Context& context)
        : PageScene(context, tr("Log"), reading_page_size, Command::log) {}

private:
    void respond(const Input& input) override {
        const auto* press = std::get_if<Press>(&input);
        const auto* scroll = std::get_if<Scrolled>(&input);
        int newer = scroll != nullptr ? 3 * std::clamp(scroll->notches, -100, 100) : 0;
        if (const auto direction =
                press != nullptr ? direction_of(press->dragging()) : std::nullopt) {
            newer = 3 * row_change(*direction);
        }
        constexpr int always_shown = 10;
        const int lines = static_cast<int>(context().descent().saved_run().log.size());
        skipped_ = std::clamp(skipped_ - newer, 0, std::max(0, lines - always_shown));
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return {{tr("[up] Earlier"), Command::up}, {tr("[down] Later"), Command::down}};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        draw_log(painter, inside, context().descent().saved_run(),
                 static_cast<std::size_t>(skipped_));
    }

    int skipped_ = 0;
};

} // namespace

ScenePointer make_hero_sheet_scene(Context& context) {
    return std::make_unique<HeroSheetScene>(context);
}

ScenePointer make_floor_map_scene(Context& context) {
    return std::make_unique<FloorMapScene>(context);
}

ScenePointer make_log_scene(Context& context) {
    return std::make_unique<LogScene>(context);
}

} // namespace backstep::app
