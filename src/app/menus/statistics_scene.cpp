#include "app/menus/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/panel.hpp"
#include "session/achievements.hpp"
#include "text/achievement_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::achievements;

constexpr int badges_across = 8;
constexpr int badge_count = static_cast<int>(achievements.size());
constexpr Point badge_size{23, 24};
constexpr Point badges_size{badges_across * badge_size.x,
                            (badge_count + badges_across - 1) / badges_across* badge_size.y};
constexpr int figures_width = 174;

/// The player's figures, and beside them a badge for each achievement.
class StatisticsScene : public PageScene {
public:
    explicit StatisticsScene(Context& context)
        : PageScene(context, tr("Statistics"), {figures_width + 12 + badges_size.x, 196}),
          earned_(context.achievements()) {}

private:
    void respond(const Input& input) override {
        const int before = focus_;
        const auto* press = std::get_if<Press>(&input);
        if (const std::optional<Direction> way =
                press ? direction_of(press->command) : std::nullopt) {
            focus_ =
                (focus_ + column_change(*way) + row_change(*way) * badges_across + badge_count) %
                badge_count;
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            const std::optional<Hotspot> badge =
                context().hotspots.at(Hotspot::cell, pointer->position);
            focus_ = badge ? badge->index : focus_;
        }
        play(focus_ == before ? std::nullopt : std::optional(Sound::menu_move));
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override { return {{tr("[move] Select")}}; }

    void draw_page(Painter& painter, Rect inside) const override {
        draw_figures(painter, Rect::at(inside.corner(), {figures_width, is_cramped() ? 11 : 12}));
        const Point corner{inside.right() - badges_size.x, inside.y};
        const int middle = corner.x + badges_size.x / 2;
        painter.text(
            tr("Achievements: {some} of {all}", {{"some", earned_.count()}, {"all", badge_count}}),
            {middle, corner.y}, {theme::gold, Align::centre});
        for (int index = 0; index < badge_count; ++index) {
            const Point cell{index % badges_across * badge_size.x,
                             index / badges_across * badge_size.y};
            draw_badge(painter, Rect::at(corner + cell + Point{0, 16}, badge_size), index);
        }
        const progress::Achievement& focused = achievements[static_cast<std::size_t>(focus_)];
        const text::AchievementText words = text::describe(focused);
        Point line{middle, corner.y + badges_size.y + 20};
        painter.text(words.title, line, {theme::gold, Align::centre});
        line.y += Paragraph::line_height;
        const Paragraph goal(painter.art(), words.goal, badges_size.x, {}, 12);
        goal.draw(painter, line, theme::text, Align::centre);
        painter.text(progress_of(focused), {middle, inside.bottom() - 13},
                     {earned_.has(focused) ? theme::good : theme::quiet, Align::centre});
    }

    [[nodiscard]] std::string progress_of(const progress::Achievement& achievement) const {
        return earned_.has(achievement)
                   ? tr("Earned")
                   : tr("{some} of {all}", {{"some", achievement.figure(earned_.statistics())},
                                            {"all", achievement.goal}});
    }

    [[nodiscard]] std::vector<std::pair<std::string, int>> figures() const {
        const progress::Statistics& all = earned_.statistics();
        return {{tr("Puzzles won"), all.puzzles_won},
                {tr("Won at par"), all.wins_at_par},
                {tr("Stars"), all.stars},
                {tr("Castle rooms won"), all.castle.all_wins()},
                {tr("Deepest catacomb"), all.catacomb_level},
                {tr("Highest Journey level"), all.journey_level},
                {tr("Daily puzzles won"), all.dailies_won},
                {tr("Best daily streak"), all.longest_daily_streak},
                {tr("Best Classic streak"), all.classic_streak},
                {tr("Gauntlet puzzles won"), all.gauntlet_won},
                {tr("Other puzzles won"), all.custom_won},
                {tr("Puzzles made"), all.own_puzzles},
                {tr("Descent runs"), all.runs},
                {tr("Deepest floor"), all.deepest_floor},
                {tr("Most gold in a run"), all.most_gold},
                {tr("Most vaults in a run"), all.most_vaults}};
    }

    [[nodiscard]] Description spoken_page() const override {
        std::string lines;
        for (const auto& [label, figure] : figures()) {
            add_line(lines, tr_list({label, std::to_string(figure)}));
        }
        const progress::Achievement& focused = achievements[static_cast<std::size_t>(focus_)];
        const text::AchievementText words = text::describe(focused);
        return {aloud(lines), aloud(words.title + "\n" + words.goal + "\n" + progress_of(focused))};
    }

    void draw_figures(Painter& painter, Rect row) const {
        for (const auto& [label, figure] : figures()) {
            painter.text(label, row.corner(), {theme::quiet});
            painter.text(std::to_string(figure), {row.right(), row.y}, {theme::text, Align::right});
            row.y += row.height;
        }
    }

    void draw_badge(Painter& painter, Rect area, int index) const {
        const progress::Achievement& achievement = achievements[static_cast<std::size_t>(index)];
        const bool is_earned = earned_.has(achievement);
        painter.hotspots().add({Hotspot::cell, area, index});
        painter.nine_slice(index == focus_ ? "button.focus"
                                           : (is_earned ? "button" : "panel.inset"),
                           area.inset(1));
        painter.icon(text::describe(achievement).icon, area.centre(),
                     {0, is_earned ? Colour{} : theme::disabled.faded(0.6), !is_earned});
    }

    const session::Achievements& earned_;
    int focus_ = 0;
};

} // namespace

ScenePointer make_statistics_scene(Context& context) {
    return std::make_unique<StatisticsScene>(context);
}

} // namespace backstep::app
