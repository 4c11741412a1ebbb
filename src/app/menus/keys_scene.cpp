#include "app/input/controls.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/menu_scene.hpp"
#include "progress/settings.hpp"
#include "session/notices.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

class KeysScene : public MenuScene {
public:
    explicit KeysScene(Context& context) : MenuScene(context, tr("Keys"), 210) {
        set_items({
            set_item(tr("Use the usual keys"), {}, tr("Forget every change made here.")),
            set_item(tr("Use the left hand"), Keymap::for_one_hand(Keymap::Hand::left),
                     tr("Puts every key on the left half of the keyboard.")),
            set_item(tr("Use the right hand"), Keymap::for_one_hand(Keymap::Hand::right),
                     tr("Puts every key on the right half. Delete and \\ work as Esc.")),
            key_item(tr("Up"), Command::up),
            key_item(tr("Down"), Command::down),
            key_item(tr("Left"), Command::left),
            key_item(tr("Right"), Command::right),
            key_item(tr("Strike"), Command::strike),
            key_item(tr("Undo"), Command::undo),
            key_item(tr("Redo"), Command::redo),
            key_item(tr("Restart"), Command::restart),
            key_item(tr("Preview"), Command::preview),
            key_item(tr("Hint"), Command::hint),
            key_item(tr("Look"), Command::look),
            key_item(tr("Descent: shoot"), Command::shoot),
            key_item(tr("Descent: skill 1"), Command::skill1),
            key_item(tr("Descent: skill 2"), Command::skill2),
            key_item(tr("Descent: skill 3"), Command::skill3),
            key_item(tr("Descent: skill 4"), Command::skill4),
            key_item(tr("Descent: explore"), Command::explore),
            key_item(tr("Descent: ladder"), Command::ladder),
            key_item(tr("Descent: bag"), Command::bag),
            key_item(tr("Descent: map"), Command::map),
            key_item(tr("Descent: hero"), Command::hero),
            key_item(tr("Descent: log"), Command::log),
            key_item(tr("Descent: view"), Command::view),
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
    [[nodiscard]] std::string way_back() const override {
        return changing_ ? tr("[back] Cancel") : tr("[back] Back");
    }
    [[nodiscard]] const Keymap& keymap() const { return context().controls.keymap(); }

    MenuItem set_item(std::string label, const ChosenKeys& keys, std::string help) {
        ChosenKeys& chosen = context().settings().keys;
        return {.label = std::move(label),
                .choose = [&chosen, keys] { chosen = keys; },
                .value = [&chosen, keys] { return chosen == keys ? tr("In use") : ""; },
                .help = std::move(help)};
    }

    MenuItem key_item(std::string label, Command command) {
        labels_[command] = label;
        return {
            .label = std::move(label),
            .choose = [this, command] { changing_ = command; },
            .value =
                [this, command] {
                    return changing_ == command ? tr("Press a key…") : keymap().label_of(command);
                },
            .help =
                tr("Arrows, Space and Esc always work too. Choosing a key in use swaps the two.")};
    }

    void choose(Command command, SDL_Scancode key) {
        if (!Keymap::can_be_chosen(key)) {
            context().notices.tell(tr("That key has a use of its own. Press another, or Esc."));
            return;
        }
        for (const auto& [other, label] : labels_) {
            if (other != command && keymap().key_of(other) == key) {
                context().notices.tell(
                    tr("{command} had that key, and now has {key}.",
                       {{"command", label}, {"key", keymap().label_of(command)}}));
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
