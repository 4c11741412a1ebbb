#include "app/puzzle/hint_ladder.hpp"

#include "app/board/marks.hpp"
#include "app/platform/audio.hpp"
#include "app/shell/host_services.hpp"
#include "app/ui/paragraph.hpp"
#include "session/puzzle_session.hpp"
#include "text/piece_text.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

std::string describe_move(Action action) {
    switch (action) {
    case Action::up: return tr("[icon.bulb] Step up [icon.up].");
    case Action::down: return tr("[icon.bulb] Step down [icon.down].");
    case Action::left: return tr("[icon.bulb] Step left [icon.left].");
    case Action::right: return tr("[icon.bulb] Step right [icon.right].");
    case Action::attack: break;
    }
    return tr("[icon.bulb] Strike [icon.sword].");
}

std::string describe_dead_end(const progress::Hint& hint) {
    if (const auto* rewind = std::get_if<progress::Rewind>(&hint)) {
        return tr_n("[icon.bulb] There is no way to win from here. [hint] again goes back one "
                    "turn, to the last position that could be won.",
                    "[icon.bulb] There is no way to win from here. [hint] again goes back {count} "
                    "turns, to the last position that could be won.",
                    rewind->turns);
    }
    return std::get<progress::NoHint>(hint).verdict == Verdict::undecided
               ? tr("[icon.bulb] This board has too many positions for the solver.")
               : tr("[icon.bulb] The solver finds no way to win this board.");
}

/// Later ideas are the more particular, so the last one says most. `spare` is rare enough to come
/// before them all.
castle::Idea most_telling(castle::Ideas ideas) {
    return ideas.contains(castle::Idea::spare) ? castle::Idea::spare : ideas.listed().back();
}

} // namespace

HintLadder::HintLadder(Context& context)
    : context_(context), explanation_(context.services.pacing), hint_(context.services.pacing) {}

bool HintLadder::is_searching() const {
    return explanation_.is_running() || hint_.is_running();
}

const progress::Hint* HintLadder::shown_hint() const {
    return shown_ >= Rung::next_foe ? hint_.result() : nullptr;
}

int HintLadder::climb() {
    if (is_searching()) {
        put_away();
        return 0;
    }
    if (const auto* rewind = std::get_if<progress::Rewind>(shown_hint())) {
        paid_for_ = Rung::next_move;
        return rewind->turns;
    }
    const progress::Game& game = context_.puzzles().game();
    if (game.level.verdict == Verdict::unsolvable || shown_ >= Rung::next_foe) {
        shown_ = Rung::next_move;
    } else {
        shown_ = shown_ == Rung::idea ? Rung::next_foe : std::max(Rung::idea, paid_for_);
    }
    if (shown_ != Rung::idea && hint_.result() == nullptr) {
        hint_.start_at_once(progress::HintSearch(game.history));
    } else if (shown_ == Rung::idea && explanation_.result() == nullptr && game.level.par() > 0 &&
               !listed_idea()) {
        explanation_.start_at_once(castle::Explainer(game.level.board, game.level.shortest_win));
    }
    if (!is_searching()) {
        announce();
    }
    return 0;
}

void HintLadder::put_away() {
    shown_ = Rung::none;
    hint_.cancel();
    if (explanation_.is_running()) {
        explanation_.cancel();
    }
}

void HintLadder::tick() {
    if (explanation_.tick() || hint_.tick()) {
        announce();
    }
}

void HintLadder::announce() {
    const progress::Hint* hint = shown_hint();
    if (hint != nullptr && !std::holds_alternative<progress::NoHint>(*hint)) {
        context_.puzzles().note_help(context_.puzzles().game().level.board);
        paid_for_ = std::max(paid_for_, shown_);
    }
    context_.audio.play(hint == nullptr || std::holds_alternative<progress::WayOn>(*hint)
                            ? Sound::hint
                            : Sound::lost);
}

std::optional<castle::Idea> HintLadder::listed_idea() const {
    const castle::Room* room = context_.puzzles().room();
    return room != nullptr ? room->idea : std::nullopt;
}

std::string HintLadder::idea_message() const {
    const castle::Level& level = context_.puzzles().game().level;
    const castle::Explanation* found = explanation_.result();
    castle::Ideas ideas = found != nullptr ? found->needed : castle::Ideas{};
    if (const std::optional<castle::Idea> listed = listed_idea()) {
        ideas = {*listed};
    } else if (ideas.empty()) {
        // A board with several wins may need no idea. Its shortest win still has some.
        ideas = castle::ideas_in(level.board, level.shortest_win);
    }
    std::string lines = "[icon.bulb] " +
                        (ideas.empty() ? tr("Step so that a foe walks onto the tile that you face.")
                                       : text::idea_hint(most_telling(ideas)));
    add_line(lines,
             context_.puzzles().would_help_cost(level.board)
                 ? tr("[hint] again says more. That counts as help, and a win then earns one star.")
                 : tr("[hint] again says more."));
    return lines;
}

std::string HintLadder::message() const {
    if (is_searching()) {
        return tr(
            "[icon.hourglass] Thinking… {percent}%. [hint] stops.",
            {{"percent", hint_.is_running() ? hint_.percent_done() : explanation_.percent_done()}});
    }
    const progress::Hint* hint = shown_hint();
    if (hint == nullptr) {
        return shown_ == Rung::idea ? idea_message() : "";
    }
    const auto* way = std::get_if<progress::WayOn>(hint);
    if (way == nullptr) {
        return describe_dead_end(*hint);
    }
    return shown_ == Rung::next_move ? describe_move(way->action)
                                     : tr("[icon.bulb] The ringed foe falls next, on the "
                                          "[icon.cross] tile. [hint] again shows the move.");
}

std::string HintLadder::spoken_message() const {
    const auto* way = std::get_if<progress::WayOn>(shown_hint());
    if (is_searching()) {
        return tr("Thinking. [hint] stops.");
    }
    if (way == nullptr) {
        return message();
    }
    if (shown_ == Rung::next_foe) {
        return message() + "\n" +
               text::spoken_marks(way->next_to_fall.start, way->next_to_fall.end);
    }
    return way->action == Action::attack
               ? message()
               : tr("Step {way}.", {{"way", text::direction_name(direction_of(way->action))}});
}

void HintLadder::draw(Painter& painter) const {
    if (is_searching()) {
        painter.beat();
    }
    if (const auto* way = std::get_if<progress::WayOn>(shown_hint())) {
        const Position& board = context_.puzzles().game().history.current().board;
        const Point corner = context_.layout.board_corner;
        shown_ == Rung::next_move ? draw_hint(painter, corner, board, way->action)
                                  : draw_next_to_fall(painter, corner, board, way->next_to_fall);
    }
}

} // namespace backstep::app
