#include "app/board/marks.hpp"
#include "app/draw/theme.hpp"
#include "app/packs/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/page_scene.hpp"
#include "app/shell/sharing.hpp"
#include "app/ui/panel.hpp"
#include "session/pack_library.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr int rows = 10;
constexpr int row_height = 17;
constexpr int list_width = 250;

/// The puzzles of the open pack, ten to a page, with a picture of the one in focus.
class PackScene : public PageScene {
public:
    explicit PackScene(Context& context)
        : PageScene(context, session::pack_name(context.packs().key()),
                    {list_width + 100, rows * row_height}),
          packs_(context.packs()), solving_(context.services.pacing) {
        take_stock();
    }

    void resume() override { take_stock(); }
    void tick() override { solving_.tick(); }

private:
    void draw_page(Painter& painter, Rect inside) const override {
        if (count() == 0) {
            painter.text(tr("Nothing yet. Save a puzzle in the editor."),
                         inside.centre() - Point{0, 12}, {theme::quiet, Align::centre});
            return;
        }
        const Rect list = Rect::at(
            inside.corner(), {list_width, std::min(rows, count() - first_shown()) * row_height});
        for (int row = 0; row * row_height < list.height; ++row) {
            draw_row(painter, {list.x, list.y + row * row_height, list_width, row_height - 1},
                     first_shown() + row);
        }
        draw_details(painter, {inside.right() - 46, inside.y});
    }

    [[nodiscard]] Description spoken_page() const override {
        if (count() == 0) {
            return {tr("Nothing yet. Save a puzzle in the editor.")};
        }
        const Puzzle& focused = puzzle(focus());
        const int stars =
            stars_of(context().puzzles().records(), progress::custom_id(focused.board));
        return {tr("{some} of {all} won", {{"some", won_}, {"all", count()}}),
                tr_list({session::title_in_pack(packs_.key(), focused.title, packs_.selected),
                         text::stars_in_words(stars),
                         tr("Item {some} of {all}", {{"some", focus() + 1}, {"all", count()}})})};
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        std::vector<KeyHint> hints;
        if (count() > 0) {
            hints.push_back(
                {is_own() ? tr("[strike] Choose") : tr("[strike] Play"), Command::strike});
        }
        if (count() > rows) {
            hints.push_back({tr("[left] Earlier"), Command::left, first_shown() > 0});
            hints.push_back({tr("[right] Later"), Command::right, first_shown() + rows < count()});
        }
        return hints;
    }

    [[nodiscard]] int count() const { return static_cast<int>(packs_.puzzles().size()); }
    [[nodiscard]] int focus() const { return static_cast<int>(packs_.selected); }
    [[nodiscard]] int first_shown() const { return focus() / rows * rows; }
    [[nodiscard]] bool is_own() const { return packs_.key() == session::own_pack_key; }
    [[nodiscard]] const Puzzle& puzzle(int index) const {
        return packs_.puzzles()[static_cast<std::size_t>(index)];
    }

    void respond(const Input& input) override {
        if (count() == 0) {
            return;
        }
        const auto* click = std::get_if<Clicked>(&input);
        if (is_press(input, Command::strike) || (click != nullptr && focus_at(click->position))) {
            choose();
        } else if (is_press(input, Command::copy)) {
            copy_code(puzzle(focus()), context());
        } else if (const auto* press = std::get_if<Press>(&input)) {
            if (const std::optional<Direction> direction = direction_of(press->command)) {
                focus_on(focus() + row_change(*direction) + column_change(*direction) * rows);
            }
        } else if (const auto* scroll = std::get_if<Scrolled>(&input)) {
            focus_on(focus() + std::clamp(scroll->notches, -rows, rows));
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            focus_at(pointer->position);
        }
    }

    void focus_on(int index) {
        const int before = focus();
        packs_.selected = static_cast<std::size_t>(std::clamp(index, 0, count() - 1));
        if (focus() != before) {
            solve_focused();
            play(Sound::menu_move);
        }
    }

    void take_stock() {
        won_ = count_won(context().puzzles().records(), packs_.puzzles());
        solve_focused();
    }

    void solve_focused() {
        if (count() > 0) {
            solving_.start_at_once(castle::Solver(puzzle(focus()).board));
        }
    }

    bool focus_at(Point point) {
        const std::optional<Hotspot> row = context().hotspots.at(Hotspot::cell, point);
        if (row) {
            focus_on(row->index);
        }
        return row.has_value();
    }

    void choose() {
        play(Sound::menu_select);
        if (is_own()) {
            ask(Open{Screen::pack_puzzle});
        } else {
            open_selected(packs_, context().puzzles());
            ask(Open{Screen::puzzle});
        }
    }

    void draw_row(Painter& painter, Rect row, int index) const {
        painter.hotspots().add(
            {Hotspot::cell, Rect::at(row.corner(), {row.width, row_height}), index});
        const bool has_focus = index == focus();
        if (has_focus) {
            painter.nine_slice("button.focus", row);
        }
        const std::string number = std::to_string(index + 1);
        const int indent = 6 + painter.width(std::to_string(count()));
        painter.text(number, row.corner() + Point{indent, 1}, {theme::quiet, Align::right});
        const std::string title = session::title_in_pack(packs_.key(), puzzle(index).title,
                                                         static_cast<std::size_t>(index));
        painter.text(painter.shortened(title, row.width - indent - 50),
                     row.corner() + Point{indent + 7, 1}, {has_focus ? theme::gold : theme::text});
        draw_stars(
            painter, {row.right() - 21, row.centre().y},
            stars_of(context().puzzles().records(), progress::custom_id(puzzle(index).board)));
    }

    void draw_details(Painter& painter, Point top) const {
        const Position& board = puzzle(focus()).board;
        const Rect picture = draw_miniature(painter, top + Point{0, 2}, board);
        const int foes = board.foes().size();
        const Solution* solution = solving_.result();
        Point line{top.x, picture.bottom() + 8};
        for (const std::string& words :
             {solution != nullptr ? text::par_of(*solution)
                                  : text::solving(solving_.percent_done()),
              board.foes() == board.all(Piece::goblin)
                  ? tr_n("{count} goblin", "{count} goblins", foes)
                  : tr_n("{count} foe", "{count} foes", foes)}) {
            painter.text(words, line, {theme::text, Align::centre});
            line.y += Paragraph::line_height;
        }
        painter.text(tr("{some} of {all} won", {{"some", won_}, {"all", count()}}),
                     {top.x, top.y + (rows - 1) * row_height + 1}, {theme::gold, Align::centre});
    }

    PackLibrary& packs_;
    session::BackgroundSearch<Solution> solving_;
    int won_ = 0;
};

} // namespace

ScenePointer make_pack_scene(Context& context) {
    return std::make_unique<PackScene>(context);
}

} // namespace backstep::app
