#include "app/input/controls.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/menu_scene.hpp"
#include "progress/settings.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

class GamepadScene : public MenuScene {
public:
    explicit GamepadScene(Context& context) : MenuScene(context, tr("Gamepad"), 210) {
        int& dead_zone = context.settings().dead_zone;
        std::vector<MenuItem> items{
            {.label = tr("Dead zone"),
             .value =
                 [&dead_zone] {
                     return tr("{percent}%", {{"percent", dead_zone}});
                 },
             .adjust =
                 [&dead_zone](int by) {
                     dead_zone = std::clamp(dead_zone + 10 * by, progress::least_dead_zone,
                                            progress::most_dead_zone);
                 },
             .help = tr("How far the stick must be pushed. Raise it if the stick drifts.")},
            {.label = tr("Use the usual buttons"),
             .choose = [&context] { context.settings().buttons.clear(); },
             .help = tr("Forget every change made here.")}};
        for (const PadJob& job : PadMap::jobs()) {
            items.push_back(
                {.label = tr(job.label),
                 .choose = [this, &job] { changing_ = &job; },
                 .value =
                     [this, &job] {
                         return changing_ == &job ? tr("Press a button…") : label_of(job);
                     },
                 .help = tr(
                     "The D-pad and Start never change. Choosing a button in use swaps the two.")});
        }
        set_items(std::move(items));
    }

    [[nodiscard]] InputContext input_context() const override {
        return changing_ != nullptr ? InputContext::choosing_a_button : InputContext::menu;
    }

private:
    void respond(const Input& input) override {
        if (changing_ == nullptr) {
            MenuScene::respond(input);
        } else if (const auto* chosen = std::get_if<ButtonChosen>(&input)) {
            ChosenButtons& buttons = context().settings().buttons;
            buttons = context().controls.pad_map().with_choice(
                buttons, *std::exchange(changing_, nullptr), chosen->button);
            play(Sound::menu_select);
        } else if (std::holds_alternative<Press>(input) || std::holds_alternative<Clicked>(input)) {
            leave();
        }
    }

    void leave() override {
        std::exchange(changing_, nullptr) != nullptr ? play(Sound::menu_back) : close();
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return changing_ != nullptr ? std::vector<KeyHint>() : MenuScene::keys();
    }
    [[nodiscard]] std::string way_back() const override {
        return changing_ != nullptr ? tr("[back] Cancel") : tr("[back] Back");
    }

    [[nodiscard]] std::string label_of(const PadJob& job) const {
        const Controls& controls = context().controls;
        return PadMap::picture_of(controls.pad_map().button_of(job), controls.pad_style()).label;
    }

    const PadJob* changing_ = nullptr;
};

} // namespace

ScenePointer make_gamepad_scene(Context& context) {
    return std::make_unique<GamepadScene>(context);
}

} // namespace backstep::app
