#include "app/board/board_controller.hpp"
#include "app/board/board_panels.hpp"
#include "app/descent/screens.hpp"
#include "app/descent/wording.hpp"
#include "app/shell/scene.hpp"
#include "app/ui/paragraph.hpp"
#include "castle/solver.hpp"
#include "descent/odds.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "text/descent_log.hpp"
#include "text/descent_text.hpp"
#include "text/piece_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using descent::Order;

constexpr Millis input_guard_time = 900;
constexpr Millis lesson_step = 550;

progress::Snapshot position_in(const descent::Vault& vault) {
    return {vault.board, vault.remains, vault.turns};
}

/// The puzzle, with one attempt and no aid but the preview and Look.
class VaultScene : public Scene {
public:
    explicit VaultScene(Context& context)
        : Scene(context), descent_(context.descent()), par_(descent_.run().vault.value().par),
          board_(context, position_in(*descent_.run().vault), descent_.run().seed,
                 descent_.run().hero.hero_class->look) {
        board_.ignore_input_for(input_guard_time /
                                2); // so that the key that opened the door is not a move too
        board_.set_remark(
            tr("No dice here: the puzzle's rules hold, and a touch or a wrong move loses.\n"
               "[look] says what "
               "each piece does, and [preview] previews their steps."));
    }

    void handle(const Input& input) override {
        if (board_.ignores(input)) {
            return;
        }
        const auto can_play = [this](Action action) {
            return !refusal_of(descent_.run(), order_for(action));
        };
        if (is_over()) {
            if (is_press(input, Command::hint) && !way_to_win_.empty()) {
                board_.show(before_loss_);
                moves_shown_ = 0;
                next_move_at_ = context().now + lesson_step;
            } else if (std::holds_alternative<Clicked>(input) || is_press(input, Command::strike) ||
                       is_press(input, Command::back)) {
                ask(Open{Screen::descent});
            }
        } else if (is_press(input, Command::back)) {
            ask(Open{Screen::descent_pause});
        } else if (asks_for_aid(input)) {
            board_.set_remark(tr("A vault allows one attempt, with no undo and no hint."));
            play(Sound::refuse);
        } else if (const std::optional<Action> action = board_.action_for(input, can_play)) {
            act(*action);
        }
        board_.play_due_sounds();
    }

    void take(const Order& order) override {
        descent::Events events;
        descent_.act(order, events);
        ask(Open{Screen::descent});
    }

    void tick() override {
        if (is_teaching() && context().now >= std::max(next_move_at_, board_.sequence_end())) {
            board_.play(castle::step(board_.position().board, way_to_win_[moves_shown_++]));
            next_move_at_ = context().now + lesson_step * context().motion().pace;
        }
        board_.play_due_sounds();
    }

    [[nodiscard]] bool has_world() const override { return true; }
    [[nodiscard]] bool needs_built_in_art() const override { return true; }
    [[nodiscard]] Surroundings surroundings() const override {
        return {.tune = tune_of(descent_.run())};
    }
    [[nodiscard]] InputContext input_context() const override { return InputContext::puzzle; }
    [[nodiscard]] std::string caption() const override {
        return tr("{place} - turn {turn}",
                  {{"place", tr("Descent - vault")}, {"turn", board_.position().turns}});
    }

    void draw_world(Painter& painter) const override {
        board_.draw(painter);
        if (is_teaching()) {
            painter.animate({std::max(next_move_at_, board_.sequence_end()), 2 * tick_length});
        }
        if (!is_over()) {
            board_.draw_choice(painter);
        }
    }

    void draw_interface(Painter& painter) const override {
        const std::vector<KeyHint> playing{{tr("[move] Move")},
                                           {tr("[strike] Strike"), Command::strike},
                                           board_.preview_key(true),
                                           {tr("[look] Look"), Command::look},
                                           {tr("[back] Menu"), Command::back}};
        const std::vector<KeyHint> over{
            {tr("[strike] Leave"), Command::strike},
            {tr("[hint] Show me"), Command::hint, !way_to_win_.empty()}};
        BoardPanels panels(painter, context().layout, prompts());
        panels.keep_clear(board_.position().board.warrior);
        panels.draw_status(
            {tr("Descent"),
             tr("Vault"),
             {{"icon.hourglass", tr("Turns"), std::to_string(board_.position().turns)},
              {"icon.flag", tr("Par"), std::to_string(par_)},
              {"icon.heart", tr("Health"), std::to_string(descent_.run().hero.health)}}});
        panels.draw_keys(is_over() ? over : playing);
        panels.draw_message(board_.message());
    }

private:
    [[nodiscard]] bool is_over() const { return !descent_.run().vault; }

    [[nodiscard]] bool is_teaching() const { return moves_shown_ < way_to_win_.size(); }

    static Order order_for(Action action) {
        return action == Action::attack ? Order{Order::Kind::strike}
                                        : Order::move(direction_of(action));
    }

    /// Any press but a move, a strike, the preview or Look.
    static bool asks_for_aid(const Input& input) {
        const auto* press = std::get_if<Press>(&input);
        return press != nullptr && !press->is_repeat && !direction_of(press->command) &&
               press->command != Command::strike && press->command != Command::preview &&
               press->command != Command::look;
    }

    void act(Action action) {
        descent::Events events;
        const descent::Refusal refusal = descent_.act(order_for(action), events);
        if (refusal == descent::Reason::bump) {
            board_.play(castle::step(board_.position().board, action));
        } else if (refusal) {
            board_.set_remark(text::refusal_text(*refusal));
            play(Sound::bump);
        } else {
            const castle::Turn turn = castle::step(board_.position().board, action);
            before_loss_ = board_.position();
            board_.play(turn);
            if (is_over()) {
                show_ending(turn);
            }
        }
    }

    static std::string cause_of_loss(const castle::Turn& turn) {
        for (const castle::Event& event : turn.events) {
            if (const auto* slain = std::get_if<WarriorSlain>(&event)) {
                return tr("{piece}: it had you in reach after that move.",
                          {{"piece", text::piece_name(turn.board.at(slain->killer))}});
            }
        }
        return tr("That move left no way to win.");
    }

    void show_ending(const castle::Turn& turn) {
        board_.ignore_input_for(input_guard_time);
        tell_of_openings(descent_, context().notices);
        if (turn.outcome == Outcome::won) {
            board_.set_remark(tr("The vault is won."));
            return;
        }
        if (turn.outcome == Outcome::playing) {
            play(Sound::lost);
        }
        way_to_win_ = castle::solve_quickly(before_loss_.board).moves;
        moves_shown_ = way_to_win_.size();
        std::string lines = cause_of_loss(turn);
        if (!way_to_win_.empty()) {
            add_line(lines, tr("{key} would have won. [hint] shows how.",
                               {{"key", in_brackets(name_of(command_for(way_to_win_.front())))}}));
        }
        add_line(lines, text::log_text(descent_.saved_run().log.back(), descent_.content()).text);
        board_.set_remark(lines);
    }

    DescentSession& descent_;
    int par_;
    BoardController board_;
    /// The position before the last move, and after a loss the way to win from it.
    progress::Snapshot before_loss_;
    std::vector<Action> way_to_win_;
    std::size_t moves_shown_ = 0;
    Millis next_move_at_ = 0;
};

} // namespace

ScenePointer make_vault_scene(Context& context) {
    return std::make_unique<VaultScene>(context);
}

} // namespace backstep::app
