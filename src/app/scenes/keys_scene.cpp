#include "app/scenes/menu_scene.hpp"
#include "app/scenes/scenes.hpp"

namespace backstep::app {
namespace {

class KeysScene : public MenuScene {
public:
    explicit KeysScene(Context& context) : MenuScene(context, "Keys", 210) {
        set_items({
            key_item("Up", Command::up),
            key_item("Down", Command::down),
            key_item("Left", Command::left),
            key_item("Right", Command::right),
            key_item("Strike", Command::strike),
            key_item("Undo", Command::undo),
            key_item("Redo", Command::redo),
            key_item("Restart", Command::restart),
            key_item("Preview", Command::preview),
            key_item("Hint", Command::hint),
            key_item("Descent: shoot", Command::shoot),
            key_item("Descent: skill 1", Command::skill1),
            key_item("Descent: skill 2", Command::skill2),
            key_item("Descent: skill 3", Command::skill3),
            key_item("Descent: skill 4", Command::skill4),
            key_item("Descent: explore", Command::explore),
            key_item("Descent: look", Command::look),
            key_item("Descent: pack", Command::pack),
            key_item("Descent: map", Command::map),
            key_item("Descent: hero", Command::hero),
            key_item("Descent: log", Command::log),
            key_item("Descent: view", Command::view),
            {.label = "Use the usual keys",
             .choose = [&context] { context.settings().keys.clear(); },
             .help = "Forget every change made here."},
        });
    }

    [[nodiscard]] InputContext input_context() const override {
        return changing_ ? InputContext::choosing_a_key : InputContext::menu;
    }

private:
    void respond(const Input& input) override {
        if (!changing_) {
            MenuScene::respond(input);
        } else if (const auto* chosen = std::get_if<KeyChosen>(&input)) {
            choose(*changing_, static_cast<SDL_Scancode>(chosen->scancode));
        } else if (std::holds_alternative<Press>(input) || std::holds_alternative<Clicked>(input)) {
            leave();
        }
    }

    void leave() override {
        if (std::exchange(changing_, std::nullopt)) {
            play(Sound::menu_back);
        } else {
            close();
        }
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        return changing_ ? std::vector<KeyHint>() : MenuScene::keys();
    }
    [[nodiscard]] std::string way_back() const override { return changing_ ? "Cancel" : "Back"; }
    [[nodiscard]] const Keymap& keymap() const { return context().controls.keymap(); }

    MenuItem key_item(std::string label, Command command) {
        labels_[command] = label;
        return {.label = std::move(label),
                .choose = [this, command] { changing_ = command; },
                .value =
                    [this, command] {
                        return changing_ == command ? "Press a key…" : keymap().label_of(command);
                    },
                .help =
                    "Arrows, Space and Esc always work too. Choosing a key in use swaps the two."};
    }

    void choose(Command command, SDL_Scancode key) {
        if (!Keymap::can_be_chosen(key)) {
            context().notices.tell("That key has a use of its own. Press another, or Esc.");
            return;
        }
        for (const auto& [other, label] : labels_) {
            if (other != command && keymap().key_of(other) == key) {
                context().notices.tell(label + " had that key, and now has " +
                                       keymap().label_of(command) + ".");
            }
        }
        ChosenKeys& chosen = context().settings().keys;
        chosen = keymap().with_choice(chosen, command, key);
        changing_.reset();
        play(Sound::menu_select);
    }

    std::map<Command, std::string> labels_;
    std::optional<Command> changing_;
};

} // namespace

ScenePointer make_keys_scene(Context& context) {
    return std::make_unique<KeysScene>(context);
}

} // namespace backstep::app
