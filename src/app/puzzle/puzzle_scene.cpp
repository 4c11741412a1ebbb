#include "app/board/board_controller.hpp"
#include "app/board/board_panels.hpp"
#include "app/board/marks.hpp"
#include "app/board/piece_art.hpp"
#include "app/input/controls.hpp"
#include "app/puzzle/advice.hpp"
#include "app/puzzle/hint_ladder.hpp"
#include "app/puzzle/screens.hpp"
#include "app/puzzle/status.hpp"
#include "app/puzzle/victory_panel.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/scene.hpp"
#include "app/shell/sharing.hpp"
#include "progress/settings.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr Millis input_guard_time = 600;
constexpr Millis death_time = 1400;
/// A rule that is played past sooner than this is explained again the next time.
constexpr Millis time_to_read_a_rule = 2000;

class PuzzleScene : public Scene {
public:
    explicit PuzzleScene(Context& context)
        : Scene(context), puzzles_(context.puzzles()), game_(puzzles_.game()),
          history_(game_.history), board_(context, history_.current(), look_of(game_.level.board)),
          hints_(context), lost_check_(context.services.pacing) {
        session::open_pack_of(context.packs(), game_);
        is_lost_ = true; // so that a game that is opened lost makes no sound
        history_changed(context.now);
        if (victory_) {
            victory_->stop_countdown();
        }
    }

    void handle(const Input& input) override {
        const auto* press = std::get_if<Press>(&input);
        if (press != nullptr && press->command == Command::undo) {
            undo();
        } else if (board_.ignores(input) || (victory_ && victory_took(input))) {
            return;
        } else if (is_press(input, Command::back)) {
            pause();
        } else if (death_ends_) {
            if (is_press(input, Command::strike) || is_press(input, Command::restart) ||
                std::holds_alternative<Clicked>(input)) {
                show_start_after_death();
            }
        } else {
            handle_play(input);
        }
        board_.play_due_sounds();
    }

    void tick() override {
        const Millis now = context().now;
        if (death_ends_ && now >= std::max(*death_ends_, board_.ignores_input_until())) {
            show_start_after_death();
        }
        if (rule_ && now >= rule_read_at_ && message() == explain(rule_->lesson) &&
            !puzzles_.profile().lessons_learnt.contains(rule_->lesson)) {
            puzzles_.note_learnt(rule_->lesson);
        }
        hints_.tick();
        if (lost_check_.tick()) {
            follow_lost_check();
        }
        if (victory_) {
            play(victory_->tick(now < board_.ignores_input_until()));
        }
        board_.play_due_sounds();
    }

    /// Shows the turn that the strip or the menu has gone to.
    void resume() override {
        if (board_.position() != history_.current()) {
            jump_to_current(Sound::undo);
            history_changed();
        }
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] InputContext input_context() const override { return InputContext::puzzle; }

    [[nodiscard]] std::vector<std::string> sprites_to_come() const override {
        return sprites_of(game_.level.board);
    }

    [[nodiscard]] Surroundings surroundings() const override {
        if (const std::optional<castle::RoomId> room = room_of(game_.id)) {
            const castle::Wing& wing = puzzles_.campaign().wing(room->wing);
            return {wing.place, wing.tune};
        }
        return game_.id.mode == progress::Mode::catacombs ? Surroundings{"catacombs", "undercroft"}
                                                          : Surroundings{};
    }

    [[nodiscard]] std::string caption() const override {
        const std::string puzzle = text::puzzle_name(game_.id);
        if (death_ends_ || victory_) {
            return victory_ ? tr("{place} - won", {{"place", puzzle}})
                            : tr("{place} - slain", {{"place", puzzle}});
        }
        return tr("{place} - turn {turn}", {{"place", puzzle}, {"turn", history_.current().turns}});
    }

    [[nodiscard]] Description spoken() const override {
        const Status status = status_of(puzzles_, board_.position());
        std::string overview;
        text::add_sentence(overview, status.subtitle);
        text::add_sentence(overview, status.title);
        for (const Status::Count& count : status.counts) {
            text::add_sentence(overview, tr_list({count.label, count.value}));
        }
        if (victory_) {
            text::add_sentence(overview, aloud(victory_->summary()));
            return {overview, victory_->spoken_focus()};
        }
        text::add_sentence(overview, text::spoken_board(board_.position().board));
        if (game_.id.mode == progress::Mode::castle) {
            text::add_sentence(overview, aloud(introduction()));
        }
        return {overview, aloud(spoken_message()),
                aloud(tr("The board is six by six, with A1 at the top left.") + "\n" +
                      tr("[move] step, and [strike] strikes. [read_board] reads the board, "
                         "[read_row] reads a row, "
                         "[cursor] brings out a cursor, [look] tells what a foe will do, and "
                         "[repeat] repeats. "
                         "[undo] undoes, [hint] gives a hint, and [back] opens the menu."))};
    }

    void draw_world(Painter& painter) const override {
        board_.draw(painter);
        if (death_ends_) {
            painter.animate({*death_ends_, 2 * tick_length});
        } else if (!victory_) {
            draw_aids(painter);
        }
    }

    void draw_interface(Painter& painter) const override {
        BoardPanels panels(painter, context().layout, prompts());
        const Position& shown = board_.position().board;
        for (const Tile tile : shown.foes() | TileSet{shown.warrior}) {
            panels.keep_clear(tile);
        }
        panels.draw_status(status_of(puzzles_, board_.position()));
        const Rect victory_area = victory_ ? victory_->area(painter) : Rect{};
        panels.give_way_to(victory_area);
        panels.draw_keys(key_hints());
        if (!death_ends_) {
            panels.draw_moves(history_.attempt_actions(), history_.current().turns);
        }
        victory_ ? victory_->draw(painter, victory_area) : panels.draw_message(message());
    }

private:
    [[nodiscard]] const Position& current() const { return history_.current().board; }

    bool victory_took(const Input& input) {
        const std::optional<Sound> sound = victory_->handle(input);
        play(sound);
        return sound.has_value();
    }

    void handle_play(const Input& input) {
        const auto* press = std::get_if<Press>(&input);
        if (press != nullptr && press->command == Command::redo) {
            redo();
        } else if (is_press(input, Command::restart)) {
            restart();
        } else if (is_press(input, Command::copy)) {
            copy_code(puzzle_of(puzzles_), context());
        } else if (const std::optional<int> turn = clicked_turn(input, context().hotspots)) {
            puzzles_.go_to_turn(*turn);
            resume();
        } else if (victory_) {
            return;
        } else if (is_press(input, Command::hint)) {
            give_hint();
        } else if (const std::optional<Action> action =
                       board_.action_for(input, [this](Action wanted) {
                           return castle::step(current(), wanted).passed;
                       })) {
            show_turn(puzzles_.play(*action));
        }
    }

    void pause() {
        if (death_ends_) {
            show_start_after_death();
        } else if (victory_) {
            victory_->stop_countdown();
        }
        board_.forget_preview();
        play(Sound::menu_select);
        ask(Open{Screen::pause});
    }

    void show_turn(const castle::Turn& turn) {
        board_.play(turn);
        if (!turn.passed) {
            return;
        }
        if (turn.outcome != Outcome::playing) {
            board_.ignore_input_for(input_guard_time);
        }
        if (turn.outcome == Outcome::slain) {
            death_ends_ = std::max(context().now, board_.sequence_end()) +
                          death_time * context().motion().pace;
        }
        history_changed(std::max(board_.ignores_input_until(), board_.sequence_end() + 400));
        if (victory_) {
            context().narrator.tell(aloud(victory_->summary()));
        }
        if (turn.outcome == Outcome::playing && !has_lesson(game_.id)) {
            rule_ = find_rule_to_teach(turn, puzzles_.profile().lessons_learnt);
            rule_read_at_ = context().now + (context().narrator.is_on() ? 0 : time_to_read_a_rule);
        }
    }

    void undo() {
        if (!history_.can_undo()) {
            return;
        }
        const progress::Move move = puzzles_.undo();
        const std::optional<castle::Turn> turn =
            move ? std::optional(castle::step(current(), *move)) : std::nullopt;
        if (turn && turn->outcome != Outcome::slain) {
            board_.take_back(*turn, history_.current());
            play(Sound::undo);
        } else {
            jump_to_current(Sound::undo);
        }
        board_.stop_ignoring_input();
        history_changed();
    }

    void redo() {
        if (!history_.can_redo()) {
            return;
        }
        const Position before = current();
        if (const progress::Move move = puzzles_.redo()) {
            show_turn(castle::step(before, *move));
        } else {
            jump_to_current(Sound::restart);
            history_changed();
        }
    }

    void restart() {
        if (puzzles_.restart()) {
            jump_to_current(Sound::restart);
            history_changed();
        }
    }

    void give_hint() {
        board_.forget_choice();
        if (const int turns = hints_.climb(); turns > 0) {
            puzzles_.go_to_turn(history_.current().turns - turns);
            resume();
        }
    }

    void show_start_after_death() {
        jump_to_current(Sound::restart);
        board_.set_remark(tr("Back at the start. [undo] returns to just before the fatal move."));
    }

    void jump_to_current(const Sound& sound) {
        death_ends_.reset();
        board_.show(history_.current());
        play(sound);
    }

    void follow_lost_check() {
        const Solution* found = lost_check_.result();
        const bool was_lost =
            std::exchange(is_lost_, found != nullptr && found->verdict == Verdict::unsolvable);
        if (is_lost_ && !was_lost && context().settings().warn_when_lost) {
            play(Sound::lost);
        }
    }

    /// Drops the last position's hint, and finds whether the new one is lost or won.
    void history_changed(Millis victory_time = 0) {
        hints_.put_away();
        rule_.reset();
        lost_check_.cancel();
        const std::size_t patience = has_lesson(game_.id) ? 0 : progress::turns_before_a_warning;
        if (const std::optional<Position> earlier = earlier_position(history_, patience)) {
            lost_check_.start_at_once(castle::Solver(*earlier));
        }
        follow_lost_check();
        victory_.reset();
        if (game_.is_won()) {
            victory_.emplace(
                context(), [this](Request request) { ask(request); }, victory_time);
        }
    }

    void draw_aids(Painter& painter) const {
        const Point corner = context().layout.board_corner;
        if (!board_.draw_choice(painter) && context().settings().mark_fatal_moves) {
            draw_fatal_moves(painter, corner, current());
        }
        if (rule_ && message() == explain(rule_->lesson)) {
            draw_obstruction(painter, corner, current(), rule_->obstruction);
        }
        hints_.draw(painter);
    }

    [[nodiscard]] std::string message() const {
        if (death_ends_) {
            return tr("[icon.skull] Slain. [undo] takes that move back.");
        }
        if (std::string line = board_.message(); !line.empty()) {
            return line;
        }
        if (std::string line = hints_.message(); !line.empty()) {
            return line;
        }
        return is_lost_ && context().settings().warn_when_lost
                   ? tr("[icon.warning] There is no way to win from here. [undo] undoes a turn and "
                        "[restart] restarts.")
                   : (rule_ ? explain(rule_->lesson) : introduction());
    }

    [[nodiscard]] std::string introduction() const {
        return introduction_to(puzzles_, context().controls.is_using_mouse());
    }

    [[nodiscard]] std::string spoken_message() const {
        const std::string shown = message();
        // A death has been told with its turn, and a room's advice when it opened.
        if (death_ends_ || (shown == introduction() && game_.id.mode == progress::Mode::castle)) {
            return "";
        }
        if (shown == board_.message()) {
            return board_.spoken_message();
        }
        if (shown == hints_.message()) {
            return hints_.spoken_message();
        }
        return rule_ && shown == explain(rule_->lesson) ? explain_aloud(*rule_) : shown;
    }

    [[nodiscard]] std::vector<KeyHint> key_hints() const {
        const bool is_live = !death_ends_ && !victory_;
        return {
            {victory_ ? tr("[move] Select") : tr("[move] Move"), std::nullopt, !death_ends_},
            {victory_ ? tr("[strike] Choose") : tr("[strike] Strike"), Command::strike,
             !death_ends_},
            {tr("[undo] Undo"), Command::undo, history_.can_undo()},
            {tr("[redo] Redo"), Command::redo, history_.can_redo()},
            {tr("[restart] Restart"), Command::restart,
             death_ends_ || history_.current().turns > 0},
            board_.preview_key(is_live),
            {tr("[look] Look"), Command::look, is_live},
            {tr("[hint] Hint"), Command::hint, is_live},
            {tr("[back] Menu"), Command::back},
        };
    }

    PuzzleSession& puzzles_;
    const progress::Game& game_;
    const progress::History& history_;
    BoardController board_;
    HintLadder hints_;
    session::BackgroundSearch<Solution> lost_check_;

    /// Set while a death is animated. The history has already returned to the start.
    std::optional<Millis> death_ends_;
    std::optional<VictoryPanel> victory_;
    std::optional<RuleAtWork> rule_;
    Millis rule_read_at_ = 0;
    bool is_lost_ = false;
};

} // namespace

ScenePointer make_puzzle_scene(Context& context) {
    return std::make_unique<PuzzleScene>(context);
}

} // namespace backstep::app
