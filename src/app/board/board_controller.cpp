#include "app/board/board_controller.hpp"

#include "app/board/marks.hpp"
#include "app/board/piece_art.hpp"
#include "app/board/preview.hpp"
#include "app/draw/theme.hpp"
#include "app/input/controls.hpp"
#include "app/platform/audio.hpp"
#include "progress/settings.hpp"
#include "text/piece_text.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

std::string preview_message(const Position& board, Action action) {
    const std::string key = in_brackets(name_of(command_for(action)));
    switch (castle::step(board, action).outcome) {
    case Outcome::slain:
        return tr("[icon.skull] That would be fatal. {key} again plays it.", {{"key", key}});
    case Outcome::won: return tr("[icon.star] That wins. {key} again plays it.", {{"key", key}});
    case Outcome::playing: break;
    }
    return tr("[icon.eye] {key} again plays it.", {{"key", key}});
}

std::string plan_message(const Position& board, std::span<const castle::FoePlan> plans, Tile tile) {
    const auto plan = std::find_if(plans.begin(), plans.end(), [tile](const castle::FoePlan& each) {
        return each.tile == tile;
    });
    if (plan->death && tile == board.faced()) {
        return castle::step(board, Action::attack).outcome == Outcome::slain
                   ? tr("[icon.skull] [strike] would slay it, but another foe would then kill you.")
                   : tr("It is in reach. [strike] slays it before it moves.");
    }
    if (plan->kills) {
        return tr("It kills you, unless you step away.");
    }
    std::string arrows;
    bool throws = false;
    for (const castle::Event& event : plan->events) {
        if (const auto* moved = std::get_if<castle::FoeMoved>(&event)) {
            arrows.append(arrows.empty() ? "" : " ").append(in_brackets(icon_of(moved->direction)));
        }
        throws |= std::holds_alternative<castle::StoneThrown>(event);
    }
    const char* sentence =
        tr_later("It moves as number {place} of {all}. If you wait, it steps {arrows}.");
    if (plan->death) {
        sentence = tr_later("It moves as number {place} of {all}. If you wait, it is slain.");
    } else if (throws) {
        sentence =
            tr_later("It moves as number {place} of {all}. If you wait, its stone hits a foe.");
    } else if (arrows.empty()) {
        sentence = tr_later("It moves as number {place} of {all}. If you wait, it is stuck.");
    }
    return tr(sentence,
              {{"place", plan - plans.begin() + 1}, {"all", plans.size()}, {"arrows", arrows}});
}

/// A piece's rule, and for a foe what it will do.
std::string inspection_message(const Position& board, std::span<const castle::FoePlan> plans,
                               Tile tile) {
    const Piece piece = board.at(tile);
    std::string lines = in_brackets(icon_of(piece)) + " " + text::piece_rule(piece);
    if (is_foe(piece)) {
        add_line(lines, plan_message(board, plans, tile));
    }
    return lines;
}

/// The foes in the order of their turns, and then one barrel and one pit.
std::vector<Tile> tour_of(const Position& board) {
    std::vector<Tile> tour = castle::turn_order(board);
    for (const Piece piece : {Piece::barrel, Piece::pit}) {
        if (!board.all(piece).empty()) {
            tour.push_back(board.all(piece).first());
        }
    }
    return tour;
}

} // namespace

BoardController::BoardController(Context& context, const progress::Snapshot& position,
                                 std::uint64_t look, std::string_view hero)
    : context_(context), position_(position), view_(position, look, hero),
      reader_(context.narrator), plans_(castle::foe_plans(position.board)) {}

bool BoardController::ignores(const Input& input) {
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        pointer_ = moved->position;
    } else if (const auto* click = std::get_if<Clicked>(&input)) {
        pointer_ = click->position;
    }
    return reader_.handle(input, position_.board) || guard_.drops(input, context_.now);
}

std::optional<Action> BoardController::action_for(const Input& input,
                                                  const std::function<bool(Action)>& can_play) {
    if (const auto* click = std::get_if<Clicked>(&input)) {
        if (!click->is_tap) {
            return action_for_click();
        }
        // A tap that asks for no action stays as a pointer, and so explains what it is on.
        remark_.clear();
        const std::optional<Action> action = hovered_action();
        return action ? play_or_preview(*action, can_play) : std::nullopt;
    }
    if (is_press(input, Command::preview)) {
        switch_preview();
    }
    if (is_press(input, Command::look)) {
        look_at_next_piece();
    }
    // A held key must never walk on into a foe, so only a fresh press counts.
    const auto pressed =
        std::find_if(all_actions.begin(), all_actions.end(),
                     [&input](Action action) { return is_press(input, command_for(action)); });
    return pressed == all_actions.end() ? std::nullopt : play_or_preview(*pressed, can_play);
}

std::optional<Action>
BoardController::play_or_preview(Action action, const std::function<bool(Action)>& can_play) {
    pointer_.reset();
    if (!context_.settings().preview || previewed_ == action || !can_play(action)) {
        return action;
    }
    previewed_ = action;
    looked_at_.reset();
    remark_.clear();
    context_.audio.play(Sound::preview);
    return std::nullopt;
}

std::optional<Action> BoardController::action_for_click() {
    const std::optional<Action> action = hovered_action();
    if (const std::optional<Tile> tile = hovered_tile();
        !action && tile && position_.board.foes().contains(*tile)) {
        remark_ = tr("He strikes only the tile he faces, and stepping onto a foe is death.");
        context_.audio.play(Sound::bump);
    }
    return action;
}

void BoardController::switch_preview() {
    bool& is_on = context_.settings().preview;
    is_on = !is_on;
    previewed_.reset();
    context_.narrator.tell(
        is_on ? tr("Preview is on. Press a key once to hear its move, and again to play it.")
              : tr("Preview is off."));
    remark_.clear();
    if (is_on && !context_.narrator.is_on()) {
        remark_ =
            context_.controls.pointing() == Pointing::mouse
                ? tr("[icon.eye] Preview is on. Press once to see a move and again to play it, "
                     "or [icon.mouse] point at it.")
                : tr("[icon.eye] Preview is on. Make a move once to see it, and again to play it.");
    }
    context_.audio.play(Sound::menu_select);
}

void BoardController::look_at_next_piece() {
    const std::vector<Tile> tour = tour_of(position_.board);
    const auto next =
        looked_at_ ? std::find(tour.begin(), tour.end(), *looked_at_) + 1 : tour.begin();
    forget_choice();
    looked_at_ = next < tour.end() ? std::optional(*next) : std::nullopt;
    context_.audio.play(Sound::preview);
}

void BoardController::forget_choice() {
    pointer_.reset();
    looked_at_.reset();
    previewed_.reset();
    remark_.clear();
}

std::optional<Tile> BoardController::inspected() const {
    const std::optional<Tile> tile = hovered_tile();
    if (!tile || !position_.board.pieces().contains(*tile)) {
        const std::optional<Tile> cursor = reader_.cursor();
        return cursor && position_.board.pieces().contains(*cursor) ? cursor : looked_at_;
    }
    // The preview of a strike at that piece says more.
    return hovered_action() == Action::attack && context_.settings().preview ? std::nullopt : tile;
}

void BoardController::play(const castle::Turn& turn) {
    view_.play(turn, context_.now, context_.motion());
    if (context_.narrator.is_on()) {
        context_.narrator.tell(text::spoken_turn(position_.board, turn));
    }
    if (turn.passed) {
        move_to(after(position_, turn));
    }
}

void BoardController::take_back(const castle::Turn& turn, const progress::Snapshot& before) {
    view_.unplay(turn, before, context_.now, context_.motion());
    move_to(before);
    tell_of_position();
}

void BoardController::show(const progress::Snapshot& position) {
    view_.show(position);
    move_to(position);
    tell_of_position();
}

void BoardController::tell_of_position() const {
    context_.narrator.tell(tr("Turn {turn}", {{"turn", position_.turns}}));
    context_.narrator.tell(text::spoken_board(position_.board));
}

void BoardController::move_to(const progress::Snapshot& position) {
    position_ = position;
    plans_ = castle::foe_plans(position.board);
    reader_.reset();
    looked_at_.reset();
    previewed_.reset();
    remark_.clear();
}

std::optional<Tile> BoardController::hovered_tile() const {
    const Position& board = position_.board;
    return pointer_ ? context_.layout.tile_at(*pointer_, board.foes() | TileSet{board.warrior})
                    : std::nullopt;
}

std::optional<Action> BoardController::hovered_action() const {
    const std::optional<Tile> tile = hovered_tile();
    return tile ? action_toward(position_.board, *tile) : std::nullopt;
}

std::string BoardController::message() const {
    if (!remark_.empty()) {
        return remark_;
    }
    if (const std::optional<Tile> tile = inspected()) {
        return inspection_message(position_.board, plans_, *tile);
    }
    return previewed_ && !hovered_action() ? preview_message(position_.board, *previewed_) : "";
}

std::string BoardController::spoken_message() const {
    std::string lines;
    if (const std::optional<Tile> tile = inspected();
        remark_.empty() && tile && tile != reader_.cursor()) {
        lines = text::spoken_tile(position_.board, *tile);
    } else if (remark_.empty() && !tile && previewed_) {
        lines = tr("Preview");
        add_line(lines,
                 text::spoken_turn(position_.board, castle::step(position_.board, *previewed_)));
    }
    add_line(lines, message());
    return lines;
}

KeyHint BoardController::preview_key(bool is_enabled) const {
    return {context_.settings().preview ? tr("[preview] Preview [icon.check]")
                                        : tr("[preview] Preview"),
            Command::preview, is_enabled};
}

void BoardController::play_due_sounds() {
    for (const Sound& sound : view_.take_due_sounds(context_.now)) {
        context_.audio.play(sound);
    }
}

void BoardController::draw(Painter& painter) const {
    view_.draw(painter, context_.room, context_.layout.board_corner, context_.motion());
}

bool BoardController::draw_choice(Painter& painter) const {
    const Point corner = context_.layout.board_corner;
    const std::optional<Action> hovered = hovered_action();
    if (hovered) {
        draw_hover(painter, corner, hovered_tile().value());
    }
    if (const std::optional<Tile> cursor = reader_.cursor()) {
        draw_ring(painter, corner, *cursor, theme::friendly);
    }
    if (const std::optional<Tile> tile = inspected()) {
        draw_inspection(painter, corner, position_.board, plans_, *tile);
        return true;
    }
    const std::optional<Action> shown = hovered ? hovered : previewed_;
    if (!shown || !context_.settings().preview) {
        return false;
    }
    draw_preview(painter, corner, position_.board, *shown);
    return true;
}

} // namespace backstep::app
