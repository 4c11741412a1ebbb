#include "app/shell/scene.hpp"

#include "app/input/controls.hpp"
#include "app/platform/audio.hpp"
#include "app/ui/key_hints.hpp"
#include "text/tr.hpp"

namespace backstep::app {

Prompts Scene::prompts_in(InputContext there) const {
    return [this, there](std::string_view word) { return context_.controls.prompt(word, there); };
}

Description Scene::spoken() const {
    return {caption(), aloud(tr("This screen is not spoken. [back] opens the menu or goes back."))};
}

std::string Scene::aloud(const std::vector<KeyHint>& keys) const {
    std::string lines;
    for (const KeyHint& key : keys) {
        add_line(lines, key.is_enabled ? key.text : "");
    }
    return aloud(lines);
}

std::function<void()> Scene::asking(Request request) {
    return [this, request] { ask(request); };
}

void Scene::close() {
    play(Sound::menu_back);
    ask(Close{});
}

void Scene::play(const std::optional<Sound>& sound) const {
    if (sound) {
        context_.audio.play(*sound);
    }
}

void Scene::play(const std::vector<Sound>& sounds) const {
    for (const Sound& sound : sounds) {
        context_.audio.play(sound);
    }
}

} // namespace backstep::app
