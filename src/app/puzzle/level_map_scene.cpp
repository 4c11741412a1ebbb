#include "app/draw/theme.hpp"
#include "app/puzzle/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/panel.hpp"
#include "core/curve.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::Mode;
using progress::PuzzleId;

constexpr int columns = 10;
constexpr int rows = 5;
constexpr Point cell_size{37, 32};
constexpr Point grid_size{columns * cell_size.x, rows* cell_size.y};
constexpr int levels_on_a_page = columns * rows;

/// The levels of the Journey or the Catacombs and their stars, fifty to a page.
class LevelMapScene : public PageScene {
public:
    LevelMapScene(Context& context, Mode mode)
        : PageScene(context, mode == Mode::journey ? tr("Journey") : tr("The Catacombs"),
                    grid_size + Point{0, 17}),
          mode_(mode), seed_(context.puzzles().journey_seed()),
          frontier_(frontier(context.puzzles().records(), seed_, mode)), focus_(frontier_) {
        if (context.puzzles().has_game()) {
            const progress::Game& game = context.puzzles().game();
            if (game.id.mode == mode && game.id.seed == seed_ && !game.is_won()) {
                focus_ = game.id.number;
                frontier_ = std::max(frontier_, focus_);
            }
        }
    }

    [[nodiscard]] InputContext input_context() const override { return InputContext::pages; }

private:
    void respond(const Input& input) override {
        if (const auto* press = std::get_if<Press>(&input)) {
            handle_press(*press);
        } else if (const auto* scroll = std::get_if<Scrolled>(&input)) {
            focus_on(focus_ + std::clamp(scroll->notches, -1, 1) * levels_on_a_page);
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            focus_on(level_at(pointer->position).value_or(focus_));
        } else if (const auto* click = std::get_if<Clicked>(&input)) {
            if (const std::optional<int> level = level_at(click->position)) {
                choose(*level);
            }
        }
    }

    void draw_page(Painter& painter, Rect inside) const override {
        const Rect grid = Rect::at(inside.corner(), grid_size);
        for (int index = 0; index < levels_on_a_page; ++index) {
            const Point cell{index % columns * cell_size.x, index / columns * cell_size.y};
            const Rect area = Rect::at(grid.corner() + cell, cell_size);
            draw_level(painter, area.inset(1), first_shown() + index);
            if (first_shown() + index <= frontier_) {
                painter.hotspots().add({Hotspot::cell, area, first_shown() + index});
            }
        }
        const Point line{inside.x + 2, grid.bottom() + 4};
        painter.text(state_of(focus_), line, {theme::text});
        const int stars = stars_along(context().puzzles().records(), seed_, mode_);
        const std::int64_t most = std::int64_t{frontier_} * progress::most_stars;
        Paragraph(painter.art(),
                  tr("[icon.star] {some} of {all}", {{"some", stars}, {"all", most}}), inside.width,
                  prompts())
            .draw(painter, {inside.right() - 2, line.y}, theme::gold, Align::right);
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        std::vector<KeyHint> hints{{tr("[strike] Play"), Command::strike}};
        if (frontier_ > levels_on_a_page) {
            hints.push_back(
                {tr("[previous_page] Earlier"), Command::previous_page, first_shown() > 1});
            hints.push_back({tr("[next_page] Later"), Command::next_page,
                             first_shown() + levels_on_a_page <= frontier_});
        }
        return hints;
    }
    [[nodiscard]] PuzzleId id_of(int level) const { return {mode_, seed_, level}; }
    [[nodiscard]] int first_shown() const {
        return (focus_ - 1) / levels_on_a_page * levels_on_a_page + 1;
    }

    [[nodiscard]] std::optional<int> level_at(Point point) const {
        const std::optional<Hotspot> cell = context().hotspots.at(Hotspot::cell, point);
        return cell ? std::optional(cell->index) : std::nullopt;
    }

    void handle_press(const Press& press) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            focus_on(focus_ + column_change(*direction) + row_change(*direction) * columns);
        } else if (press.command == Command::previous_page || press.command == Command::next_page) {
            focus_on(focus_ +
                     (press.command == Command::next_page ? levels_on_a_page : -levels_on_a_page));
        } else if (is_press(press, Command::strike)) {
            choose(focus_);
        }
    }

    void focus_on(int level) {
        const int before = std::exchange(focus_, std::clamp(level, 1, frontier_));
        play(focus_ == before ? std::nullopt : std::optional(Sound::menu_move));
    }

    void choose(int level) {
        play(Sound::menu_select);
        ask(Play{id_of(level)});
    }

    [[nodiscard]] Description spoken_page() const override {
        const int stars = stars_of(context().puzzles().records(), id_of(focus_));
        return {.focus = tr_list({state_of(focus_), text::stars_in_words(stars)})};
    }

    [[nodiscard]] std::string state_of(int level) const {
        const progress::Records& records = context().puzzles().records();
        std::string name = mode_ == Mode::journey && is_breather(level)
                               ? tr("Level {number}, a breather", {{"number", level}})
                               : text::puzzle_name(id_of(level));
        const auto record = records.find(id_of(level));
        if (record == records.end()) {
            return name;
        }
        return record->second.stars == 0
                   ? tr("{level}: skipped", {{"level", name}})
                   : tr_n("{level}: won in {count} turn", "{level}: won in {count} turns",
                          record->second.fewest_turns, {{"level", name}});
    }

    void draw_level(Painter& painter, Rect area, int level) const {
        if (level > frontier_) {
            painter.nine_slice("panel.inset", area);
            painter.icon("icon.lock", area.centre(), {.tint = theme::disabled.faded(0.6)});
            return;
        }
        painter.nine_slice(level == focus_ ? "button.focus" : "button", area);
        // Past 99999 only the last digits fit; the line underneath has them all.
        painter.text(std::to_string(level < 100'000 ? level : level % 1000),
                     {area.centre().x, area.y + 2},
                     {level == focus_ ? theme::gold : theme::text, Align::centre});
        const Point under{area.centre().x, area.bottom() - 9};
        if (level == frontier_) {
            painter.icon("icon.sword", under);
        } else {
            draw_stars(painter, under, stars_of(context().puzzles().records(), id_of(level)));
        }
    }

    Mode mode_;
    std::uint64_t seed_;
    int frontier_;
    int focus_;
};

} // namespace

ScenePointer make_level_map_scene(Context& context) {
    return std::make_unique<LevelMapScene>(context, Mode::journey);
}

ScenePointer make_catacomb_map_scene(Context& context) {
    return std::make_unique<LevelMapScene>(context, Mode::catacombs);
}

} // namespace backstep::app
