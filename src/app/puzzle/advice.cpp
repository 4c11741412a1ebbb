#include "app/puzzle/advice.hpp"

#include "core/curve.hpp"
#include "session/puzzle_session.hpp"
#include "text/piece_text.hpp"
#include "text/puzzle_text.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {

namespace {

/// The rule of a piece that the player may not have met in the Castle yet.
std::string rule_of_a_new_piece(const PuzzleSession& puzzles) {
    const progress::Game& game = puzzles.game();
    for (auto piece = all_pieces.rbegin(); piece != all_pieces.rend(); ++piece) {
        const int wing = castle::wing_that_brings(*piece);
        if (wing > 0 && !game.level.board.all(*piece).empty() && !puzzles.has_met_wing(wing)) {
            return text::piece_rule(*piece);
        }
    }
    return "";
}

/// In place of a lesson that names keys. May be empty.
std::string lesson_for_mouse(const progress::Game& game) {
    const auto is_lesson = [&id = game.id](int index) {
        return room_of(id) == castle::RoomId{0, index} ||
               (id.mode == progress::Mode::journey && id.number == index + 1);
    };
    if (is_lesson(0)) {
        return tr("[icon.mouse] Click a tile beside you to step, and you face the gold tile. When "
                  "the goblin stands on that tile, click it.");
    }
    if (is_lesson(1)) {
        return tr("End a step beside a goblin and it strikes first. [icon.mouse] Click the warrior "
                  "to pass a turn, and let it come to you.");
    }
    return "";
}

} // namespace

std::string introduction_to(const PuzzleSession& puzzles, bool is_for_mouse) {
    const progress::Game& game = puzzles.game();
    const progress::Records& records = puzzles.records();
    if (std::string lesson = is_for_mouse ? lesson_for_mouse(game) : ""; !lesson.empty()) {
        return lesson;
    }
    if (const castle::Room* room = puzzles.room(); room != nullptr && !room->advice.empty()) {
        return tr_data(room->advice);
    }
    if (game.level.verdict == Verdict::unsolvable) {
        return tr("[icon.warning] The solver finds no way to win this board.");
    }
    const bool is_at_start = game.history.current().turns == 0;
    if (is_at_start && game.id.mode == progress::Mode::catacombs) {
        return rule_of_a_new_piece(puzzles);
    }
    const int level = game.id.mode == progress::Mode::journey ? game.id.number : 0;
    if (is_at_start && is_breather(level)) {
        return tr("A breather: this level is easier than those around it.");
    }
    if (is_at_start && game.id.mode == progress::Mode::classic && game.id.number == 1) {
        return tr("[icon.flame] Win levels in a row. A death, a hint or a skip ends the streak.");
    }
    if (is_at_start && game.id.mode == progress::Mode::daily && stars_of(records, game.id) > 0) {
        const progress::FirstWin win = first_win_of(records.at(game.id));
        return tr("[icon.check] You have won this day. Your result stays: {verdict}",
                  {{"verdict", text::verdict_on(win.turns, game.level.par(), win.was_aided)}});
    }
    switch (level) {
    case 1:
        return is_at_start ? tr("He faces the gold tile, and turns only by stepping. Step [right] "
                                "toward the goblin.")
                           : tr("[strike] strikes the tile he faces, which is marked in gold.");
    case 2:
        return is_at_start ? tr("A swing at nothing passes a turn. Wait with [strike], and let a "
                                "goblin step in front of you.")
                           : tr("A swing at nothing passes a turn. A step turns him.");
    case 3:
        return tr("A goblin closes the longer of its two gaps to you first. On a tie it closes the "
                  "sideways one.");
    case first_level_with_pillars:
        return tr("Pillars block everyone. A goblin never steps away from you, so it can get stuck "
                  "behind one.");
    default: return "";
    }
}

std::optional<RuleAtWork> find_rule_to_teach(const castle::Turn& turn,
                                             const std::set<progress::Lesson>& learnt) {
    using progress::Lesson;
    for (const castle::Obstruction& obstruction : obstructions_in(turn)) {
        if (turn.board.at(obstruction.to) != Piece::goblin) {
            continue;
        }
        if (obstruction.was_beaten && !learnt.contains(Lesson::order)) {
            return RuleAtWork{Lesson::order, obstruction};
        }
        if (obstruction.to != obstruction.from && !learnt.contains(Lesson::sidestep)) {
            return RuleAtWork{Lesson::sidestep, obstruction};
        }
    }
    return std::nullopt;
}

std::string explain(progress::Lesson lesson) {
    return lesson == progress::Lesson::order
               ? tr("Another foe got to the [icon.cross] tile before the ringed goblin. The "
                    "nearest "
                    "moves first; on a tie, the higher one. [look] shows the order.")
               : tr("The ringed goblin found its way blocked at the [icon.cross] tile. So it "
                    "sidestepped, and closed its other gap to you.");
}

std::string explain_aloud(const RuleAtWork& rule) {
    const std::string wanted = text::tile_name(rule.obstruction.wanted);
    return rule.lesson == progress::Lesson::order
               ? tr("Another foe got to {tile} first. The nearest moves first; on a tie, the "
                    "higher one.",
                    {{"tile", wanted}})
               : tr("Blocked at {tile}, the goblin sidestepped to {other}.",
                    {{"tile", wanted}, {"other", text::tile_name(rule.obstruction.to)}});
}

bool has_lesson(const progress::PuzzleId& id) {
    const std::optional<castle::RoomId> room = room_of(id);
    return room ? room->is_lesson()
                : id.mode == progress::Mode::journey && id.number <= teaching_levels;
}

} // namespace backstep::app
