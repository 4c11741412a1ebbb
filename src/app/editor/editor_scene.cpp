#include "app/board/board_panels.hpp"
#include "app/board/board_view.hpp"
#include "app/board/marks.hpp"
#include "app/draw/theme.hpp"
#include "app/editor/brushes.hpp"
#include "app/editor/screens.hpp"
#include "app/shell/scene.hpp"
#include "app/shell/sharing.hpp"
#include "app/ui/panel.hpp"
#include "session/editor_session.hpp"
#include "session/notices.hpp"
#include "session/puzzle_session.hpp"
#include "text/piece_text.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::Brush;

std::string ideas_line(const castle::Explanation& found) {
    std::vector<std::string> names;
    for (const castle::Idea idea : found.needed.listed()) {
        names.push_back(text::idea_name(idea));
    }
    if (names.empty()) {
        return found.is_complete ? tr("Needs no special idea") : tr("Ideas unknown");
    }
    return tr("Ideas: {ideas}", {{"ideas", tr_list(names)}});
}

Status appraisal_of(const Position& board, const session::Appraiser& appraiser) {
    const auto status = [](std::string verdict, std::string detail, Colour colour) {
        return Status{
            .title = std::move(verdict), .detail = std::move(detail), .title_colour = colour};
    };
    const Solution* solution = appraiser.solution();
    const std::string progress = text::solving(appraiser.percent_done().value_or(0));
    if (board.foes().empty()) {
        return status(tr("No foe"), tr("Paint one"), theme::quiet);
    }
    if (solution == nullptr || solution->verdict == Verdict::undecided) {
        return status(tr("Unknown"), solution == nullptr ? progress : tr("Too big to solve"),
                      theme::quiet);
    }
    if (solution->verdict == Verdict::unsolvable) {
        return status(tr("No win"), tr("Cannot be won"), theme::danger);
    }
    std::string detail =
        appraiser.explanation() != nullptr ? ideas_line(*appraiser.explanation()) : progress;
    if (castle::count_padding(board, solution->moves) > 0) {
        add_line(detail, tr("A dull win"));
    }
    return status(text::par_of(*solution), detail, theme::gold);
}

class EditorScene : public Scene {
public:
    explicit EditorScene(Context& context)
        : Scene(context), editor_(context.editor()), view_({board()}, 0), shown_(board()) {
        follow_draft();
    }
    ~EditorScene() override { editor_.appraiser.stop(); }
    EditorScene(const EditorScene&) = delete;
    EditorScene& operator=(const EditorScene&) = delete;

    void handle(const Input& input) override {
        if (const auto* press = std::get_if<Press>(&input)) {
            handle_press(*press);
        } else if (const auto* click = std::get_if<Clicked>(&input)) {
            handle_click(click->position);
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            handle_pointer(*pointer);
        } else if (const auto* scroll = std::get_if<Scrolled>(&input)) {
            choose_brush(next_brush(editor_.brush, std::clamp(scroll->notches, -1, 1)));
        }
        follow_draft();
    }

    void resume() override { follow_draft(); }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] bool takes_pasting() const override { return true; }
    [[nodiscard]] InputContext input_context() const override { return InputContext::editor; }
    [[nodiscard]] std::string caption() const override { return tr("Editor"); }

    void draw_world(Painter& painter) const override {
        const Point corner = context().layout.board_corner;
        view_.draw(painter, context().room, corner, context().motion());
        if (const std::optional<Position> before = editor_.before_harder()) {
            draw_changes(painter, corner, *before, board());
        }
        for (const Tile tile : idle_pieces()) {
            painter.icon("status.asleep", corner + centre_of(tile) + Point{-10, 9});
        }
        for (const Tile tile : editor_.locked()) {
            painter.icon("icon.lock", corner + centre_of(tile) + Point{10, 9});
        }
        if (!is_among_brushes_) {
            draw_hover(painter, corner, cursor_);
            painter.icon(icon_of(editor_.brush), corner + centre_of(cursor_) + Point{11, -11});
        }
    }

    void draw_interface(Painter& painter) const override {
        const progress::DraftHistory& drafts = editor_.drafts();
        const std::vector<KeyHint> hints{
            {tr("[move] Move")},
            {is_among_brushes_ ? tr("[strike] Choose") : tr("[strike] Paint"), Command::strike},
            {tr("[next_brush] Brush"), Command::next_brush},
            {tr("[undo] Undo"), Command::undo, drafts.can_undo()},
            {tr("[redo] Redo"), Command::redo, drafts.can_redo()},
            {tr("[test_play] Test play"), Command::test_play, !board().foes().empty()},
            {tr("[harder] Harder"), Command::harder, !board().foes().empty()},
            {tr("[back] Save, more"), Command::back},
        };
        BoardPanels panels(painter, context().layout, prompts());
        const std::string& title = editor_.draft().title;
        for (const Tile tile : board().foes() | TileSet{board().warrior}) {
            panels.keep_clear(tile);
        }
        Status status = appraisal_of(board(), editor_.appraiser);
        status.subtitle = title.empty() ? tr("Editor") : title;
        panels.draw_status(status);
        draw_brushes(painter, panels, editor_.brush, is_among_brushes_);
        panels.draw_keys(hints);
        panels.draw_message(message());
    }

private:
    [[nodiscard]] const Position& board() const { return editor_.draft().board; }

    [[nodiscard]] TileSet idle_pieces() const {
        const castle::Explanation* found = editor_.appraiser.explanation();
        return found != nullptr ? found->idle : TileSet{};
    }

    void follow_draft() {
        if (std::exchange(shown_, board()) != board()) {
            view_.show({board()});
        }
        editor_.appraiser.look_at(board());
    }

    void handle_press(const Press& press) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            move_cursor(*direction, press.is_repeat);
        } else if (is_among_brushes_ && press.command == Command::strike) {
            is_among_brushes_ = false;
        } else if (press.command == Command::undo) {
            editor_.undo();
        } else if (press.command == Command::redo) {
            editor_.redo();
        } else if (!press.is_repeat) {
            carry_out(press.command);
        }
    }

    /// Moving off the board's left edge puts the cursor among the brushes.
    void move_cursor(Direction direction, bool is_held) {
        if (!is_among_brushes_) {
            is_among_brushes_ = direction == Direction::left && cursor_.column() == 0 && !is_held;
            cursor_ = neighbour(cursor_, direction).value_or(cursor_);
        } else if (row_change(direction) != 0) {
            choose_brush(next_brush(editor_.brush, row_change(direction)));
        } else {
            is_among_brushes_ = direction == Direction::left;
        }
    }

    void carry_out(Command command) {
        const bool has_foe = !board().foes().empty();
        if (command == Command::strike) {
            apply(stroke_for(board(), editor_.brush, cursor_), false);
        } else if (command == Command::next_brush) {
            choose_brush(next_brush(editor_.brush, 1));
        } else if (command == Command::test_play && has_foe) {
            context().puzzles().open_custom(board(),
                                            {.title = editor_.draft().title, .is_test = true});
            context().puzzles().restart();
            ask(Open{Screen::puzzle});
        } else if (command == Command::harder && has_foe) {
            ask(Open{Screen::harder});
        } else if (command == Command::copy) {
            copy_code(editor_.draft(), context());
        } else if (command == Command::paste) {
            if (const std::vector<Puzzle> pasted = paste_puzzles(context()); !pasted.empty()) {
                make_draft(pasted.front(), context());
                if (pasted.size() > 1) {
                    context().notices.warn(tr("The editor took the first of {all} puzzles. Paste "
                                              "them under Packs to keep them all.",
                                              {{"all", pasted.size()}}));
                }
            }
        } else if (command == Command::back) {
            play(Sound::menu_select);
            ask(Open{Screen::editor_menu});
        }
    }

    void handle_click(Point point) {
        if (const std::optional<Tile> tile = context().layout.tile_at(point)) {
            cursor_ = *tile;
            stroke_ = stroke_for(board(), editor_.brush, cursor_);
            has_stroke_painted_ = apply(*stroke_, false);
        } else if (const std::optional<Hotspot> brush =
                       context().hotspots.at(Hotspot::cell, point)) {
            choose_brush(static_cast<Brush>(brush->index));
        }
    }

    void handle_pointer(const PointerMoved& pointer) {
        const Tile tile = context().layout.tile_at(pointer.position).value_or(cursor_);
        is_among_brushes_ = false;
        if (!pointer.is_dragging) {
            stroke_.reset();
        }
        if (std::exchange(cursor_, tile) != tile && stroke_) {
            has_stroke_painted_ |= apply(*stroke_, has_stroke_painted_);
        }
    }

    /// Paints the tile at the cursor, and says whether that changed the board.
    bool apply(Brush brush, bool continues) {
        if (brush == Brush::lock) {
            editor_.switch_lock(cursor_);
            play(free_tiles(board()).contains(cursor_) ? Sound::bump : Sound::menu_select);
            return false;
        }
        Puzzle draft = editor_.draft();
        draft.board = paint(draft.board, brush, cursor_);
        if (draft.board == board()) {
            return false;
        }
        editor_.change_draft(draft, continues);
        play(brush == Brush::eraser ? Sound::undo : Sound::step);
        return true;
    }

    void choose_brush(Brush brush) {
        editor_.brush = brush;
        play(Sound::menu_move);
    }

    [[nodiscard]] std::string message() const {
        if (editor_.brush == Brush::lock) {
            return tr("[icon.lock] Paint a piece to lock or unlock it. Harder leaves it alone.");
        }
        if (editor_.before_harder()) {
            return tr("[icon.star] marks what is new and [icon.cross] what has gone. [undo] brings "
                      "your board back.");
        }
        if (!is_among_brushes_ && idle_pieces().contains(cursor_)) {
            return tr("[status.asleep] This piece is idle: without it, par and the shortest win "
                      "are the same.");
        }
        if (const Piece piece = piece_of(editor_.brush); piece != Piece::none) {
            return in_brackets(icon_of(editor_.brush)) + " " + text::piece_rule(piece);
        }
        return editor_.brush == Brush::warrior ? tr("Paint the warrior again to turn him.") : "";
    }

    EditorSession& editor_;
    BoardView view_;
    Position shown_;
    Tile cursor_{16};
    bool is_among_brushes_ = false;
    /// The brush of the current drag, which is decided on the drag's first tile.
    std::optional<Brush> stroke_;
    bool has_stroke_painted_ = false;
};

} // namespace

ScenePointer make_editor_scene(Context& context) {
    return std::make_unique<EditorScene>(context);
}

} // namespace backstep::app
