#include "app/board/replay_scene.hpp"

#include "app/board/board_panels.hpp"
#include "app/shell/scene.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

/// Shows a win played forward, or the level being built by undoing one.
class ReplayScene : public Scene {
public:
    ReplayScene(Context& context, const castle::Level& level, Replay::From from,
                std::string caption)
        : Scene(context),
          replay_(level.board, from == Replay::From::end ? level.steps : level.shortest_win, from),
          caption_(std::move(caption)), is_building_(from == Replay::From::end),
          is_running_(!context.narrator.is_on()), next_step_(context.now + 800) {}

    void handle(const Input& input) override {
        const auto* press = std::get_if<Press>(&input);
        if (is_press(input, Command::back) || (is_press(input, Command::strike) && is_over())) {
            close();
        } else if (is_press(input, Command::strike)) {
            is_running_ = !is_running_;
            next_step_ = context().now;
        } else if (press != nullptr &&
                   (press->command == Command::left || press->command == Command::right)) {
            is_running_ = false;
            take_step(press->command == Command::right);
        } else if (const std::optional<int> turn = clicked_turn(input, context().hotspots)) {
            is_running_ = false;
            replay_.go_to(static_cast<std::size_t>(*turn));
        }
    }

    void tick() override {
        if (is_running_ && context().now >= next_step_) {
            take_step(!is_building_);
            const Millis pace = context().motion().pace;
            next_step_ =
                std::max(context().now + 560 * pace, replay_.view().sequence_end() + 300 * pace);
        }
        play(replay_.view().take_due_sounds(context().now));
    }

    [[nodiscard]] bool has_world() const override { return true; }

    [[nodiscard]] Description spoken() const override {
        const std::size_t played = replay_.played();
        std::string words = tr("Turn {turn}", {{"turn", played}}) + ".";
        if (played == 0 || is_building_) {
            text::add_sentence(words, text::spoken_board(replay_.board()));
        } else {
            const Position& before = replay_.board_at(played - 1);
            text::add_sentence(
                words,
                text::spoken_turn(before, castle::step(before, replay_.actions()[played - 1])));
        }
        return {aloud(caption_), words, aloud(keys())};
    }

    void draw_world(Painter& painter) const override {
        replay_.view().draw(painter, context().room, context().layout.board_corner,
                            context().motion());
        if (is_running_ && !is_over()) {
            painter.animate({next_step_, 2 * tick_length});
        }
    }

    void draw_interface(Painter& painter) const override {
        BoardPanels panels(painter, context().layout, prompts());
        const int played = static_cast<int>(replay_.played());
        panels.keep_clear(replay_.board().warrior);
        panels.draw_status({.subtitle = is_building_ ? tr("Backward") : tr("Solution"),
                            .title = tr("Turn {turn}", {{"turn", played}}),
                            .detail = tr_n("{count} turn in all", "{count} turns in all",
                                           std::ssize(replay_.actions()))});
        panels.draw_keys(keys());
        panels.draw_moves(replay_.actions(), played);
        panels.draw_message(caption_);
    }

private:
    [[nodiscard]] std::vector<KeyHint> keys() const {
        const std::string toggle =
            is_running_ ? tr("[strike] Pause") : tr_in("a replay", "[strike] Play");
        return {{is_over() ? tr("[strike] Done") : toggle, Command::strike},
                {tr("[left] Earlier"), Command::left, replay_.played() > 0},
                {tr("[right] Later"), Command::right, replay_.played() < replay_.actions().size()},
                {tr("[back] Back"), Command::back}};
    }

    [[nodiscard]] bool is_over() const {
        return replay_.played() == (is_building_ ? 0 : replay_.actions().size());
    }

    void take_step(bool forward) {
        Motion motion = context().motion();
        motion.pace *= 1.4;
        if (forward) {
            replay_.forward(context().now, motion);
        } else if (replay_.backward(context().now, motion)) {
            play(Sound::undo);
        }
    }

    Replay replay_;
    std::string caption_;
    bool is_building_;
    /// Speech takes longer than a step, so a listener takes the steps by hand.
    bool is_running_;
    Millis next_step_;
};

} // namespace

ScenePointer make_replay_scene(Context& context, const castle::Level& level, Replay::From from,
                               std::string caption) {
    return std::make_unique<ReplayScene>(context, level, from, std::move(caption));
}

} // namespace backstep::app
