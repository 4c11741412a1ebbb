#include "app/draw/theme.hpp"
#include "app/scenes/scenes.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/panel.hpp"

namespace backstep::app {
namespace {

/// Shown while a level is still being made.
class WaitingScene : public Scene {
public:
    WaitingScene(Context& context, const progress::PuzzleId& puzzle)
        : Scene(context), puzzle_(puzzle) {}

    void handle(const Input& input) override {
        if (is_press(hints_.filter(input), Command::back)) {
            close();
        }
    }

    void tick() override {
        if (context().session.open(puzzle_, std::chrono::milliseconds(0))) {
            ask(Open{Screen::puzzle});
        }
    }

    void draw_interface(Painter& painter) override {
        const Rect inside = draw_dialog(painter, painter.bounds().centred(dialog_size({180, 30})),
                                        name_of(puzzle_));
        painter.text("Stepping backward…", {inside.centre().x, inside.y},
                     {theme::text, Align::centre});
        draw_bar(painter, {inside.x, inside.bottom() - 10, inside.width, 10},
                 context().session.percent_made() / 100.0);
        painter.follow({painter.now() + 2 * tick_length, tick_length});
        const std::vector<KeyHint> hints{{"{back} Cancel", Command::back}};
        hints_.draw_footer(painter, hints, prompts(), inside.centre().x);
    }

private:
    progress::PuzzleId puzzle_;
    KeyHints hints_;
};

} // namespace

ScenePointer make_waiting_scene(Context& context, const progress::PuzzleId& puzzle) {
    return std::make_unique<WaitingScene>(context, puzzle);
}

} // namespace backstep::app
