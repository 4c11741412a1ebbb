#include "app/board/replay.hpp"
#include "app/draw/theme.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/scene.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/menu.hpp"
#include "core/journey.hpp"
#include "session/descent_session.hpp"
#include "session/pack_library.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr int menu_width = 164;

/// The menu, and beside it one level after another being built backward.
class TitleScene : public Scene {
public:
    explicit TitleScene(Context& context) : Scene(context), menu_(items()) { show_next_level(); }

    void handle(const Input& input) override { play(menu_.handle(input, context().hotspots)); }

    void tick() override {
        const Millis now = context().now;
        if (now < next_step_) {
            return;
        }
        replay_->view().take_due_sounds(now); // discarded: only music plays here
        if (replay_->backward(now, {2, context().motion().is_reduced})) {
            next_step_ = now + (replay_->played() == 0 ? 3000 : 650);
        } else {
            show_next_level();
        }
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] Framing framing() const override { return Framing::title; }
    [[nodiscard]] int touch_buttons() const override { return 0; }

    [[nodiscard]] Description spoken() const override {
        return {"Backstep", menu_.spoken_focus(),
                aloud(tr("[move] select, and [strike] chooses. [repeat] repeats, and [read_screen] "
                         "reads the screen again."))};
    }

    void draw_world(Painter& painter) const override {
        replay_->view().draw(painter, context().room, context().layout.board_corner,
                             context().motion());
        shade_menu_side(painter);
        const double darkness =
            1 - painter.animate(appears_) +
            (replay_->played() == 0 ? painter.animate({next_step_ - fade_length, fade_length}) : 0);
        if (darkness > 0) {
            painter.fill(Rect::at(context().layout.board_corner, {board_size, board_size}),
                         theme::ink.faded(std::min(darkness, 1.0)));
        }
    }

    void draw_interface(Painter& painter) const override {
        const Rect area = context().layout.info_area;
        const Sprite& logo = painter.art().sprite("logo");
        const int width = std::max(menu_width, menu_.width(painter.art()));
        const int middle = std::max({area.centre().x, logo.size().x / 2 + 2, width / 2 + 7});
        constexpr Point rim{14, 13};
        constexpr int gap = 3;
        // A finger does not point, so it has no use for the help or the keys.
        const bool is_touched = context().layout.is_touched();
        const int room_for_rows = area.height - logo.size().y - rim.y -
                                  (is_touched ? gap : key_row_height + 2 * Paragraph::line_height);
        const Point menu_size{width, menu_.height(context().layout, room_for_rows)};
        const Point panel_size = menu_size + rim;
        const int top = area.y + (room_for_rows - menu_size.y) / 2;

        painter.sprite(logo, {middle, top});
        painter.kept_clear.push_back(Rect::at({middle - logo.size().x / 2, top}, logo.size()));
        const Rect panel =
            Rect::at({middle - panel_size.x / 2, top + logo.size().y + gap}, panel_size);
        painter.nine_slice("panel", panel);
        menu_.draw(painter, context().layout, Rect::at(panel.corner() + Point{7, 7}, menu_size));
        if (is_touched) {
            return;
        }
        const Paragraph help(painter.art(), menu_.focused().help, panel.width);
        help.draw(painter, {middle, panel.bottom() + gap}, theme::text, Align::centre);
        const std::vector<KeyHint> hints{{tr("[up] [down] Select")}, {tr("[strike] Choose")}};
        draw_key_footer(painter, hints, prompts(), middle);
    }

private:
    static constexpr Millis fade_length = 400;

    /// Darkens the hall behind the menu, so that its words can be read.
    void shade_menu_side(Painter& painter) const {
        const Point corner = context().layout.board_corner;
        const Rect all = painter.bounds();
        const bool is_below = context().layout.info_area.y > 0;
        for (const int gap : {wall_rim, wall_rim + 4, wall_rim + 8}) {
            const int top = corner.y + board_size + wall_rim + 2 + gap;
            painter.fill(is_below ? Rect{0, top - wall_rim, all.width, all.height}
                                  : Rect{0, 0, corner.x - gap, all.height},
                         theme::ink.faded(0.3));
        }
    }

    /// The way back into what was played last. It is not enabled for a new player.
    MenuItem continue_item() {
        const PuzzleSession& puzzles = context().puzzles();
        const DescentSession& runs = context().descent();
        MenuItem item{.label = tr("Continue"), .help = tr("Go on where you left off.")};
        if (runs.is_under_way() && (runs.records().is_latest || !puzzles.has_game())) {
            item.choose = asking(Open{Screen::descent});
            item.value = constant(tr("Descent"));
        } else if (puzzles.has_game() && puzzles.game().origin.is_test) {
            item.choose = asking(Open{Screen::editor});
            item.value = constant(tr("Editor"));
        } else if (puzzles.has_game()) {
            const progress::Game& game = puzzles.game();
            item.choose = asking(Open{Screen::puzzle});
            item.value =
                constant(game.origin.title.empty()
                             ? text::puzzle_name(game.id)
                             : session::title_in_pack(game.origin.pack, game.origin.title, 0));
        }
        return item;
    }

    std::vector<MenuItem> items() {
        const PuzzleSession& puzzles = context().puzzles();
        const DescentSession& runs = context().descent();
        const std::string floor =
            runs.is_under_way() ? tr("Floor {number}", {{"number", runs.run().floor.depth}}) : "";
        const int best = puzzles.profile().best_classic_streak;
        const int rooms_won = puzzles.castle_progress().all_wins();
        std::vector<MenuItem> list{
            continue_item(),
            {.label = tr("The Castle"),
             .choose = asking(Open{Screen::castle_map}),
             .value = constant(rooms_won > 0 ? text::some_of(rooms_won, castle::room_count) : ""),
             .help = tr("Eight wings of puzzles, up to the king. Start here.")},
            {.label = tr("Puzzles…"),
             .choose = asking(Open{Screen::puzzles}),
             .help = tr("The Journey, the Daily, the Gauntlet, packs and the editor.")},
            {.label = tr("Classic"),
             .choose = asking(Play{puzzles.classic_id()}),
             .value = constant(best > 0 ? tr("Best {streak}", {{"streak", best}}) : ""),
             .help = tr("Quick fights in an open room. How many can you win in a row?")},
            {.label = tr("Descent"),
             .choose = asking(Open{floor.empty() ? Screen::creation : Screen::descent}),
             .value = constant(floor),
             .help = tr("Ten floors down to the king, with one life and no undo.")},
            {.label = tr("More…"),
             .choose = asking(Open{Screen::more}),
             .help = tr("Settings, how to play, statistics and credits.")},
            {tr("Quit"), context().services.browser == nullptr ? asking(Quit{}) : nullptr}};
        std::erase_if(list, [](const MenuItem& item) { return !item.is_enabled(); });
        return list;
    }

    void show_next_level() {
        constexpr int level_shown = 14; // a millisecond's work, with pillars and a few goblins
        const Level level =
            journey_level(context().puzzles().journey_seed() + ++levels_shown_, level_shown);
        appears_ = replay_ ? Span{context().now, fade_length} : Span{};
        replay_.emplace(level.board, level.steps, Replay::From::end);
        next_step_ = context().now + 700;
    }

    Menu menu_;
    std::optional<Replay> replay_;
    std::uint64_t levels_shown_ = 0;
    Millis next_step_ = 0;
    Span appears_;
};

} // namespace

ScenePointer make_title_scene(Context& context) {
    return std::make_unique<TitleScene>(context);
}

} // namespace backstep::app
