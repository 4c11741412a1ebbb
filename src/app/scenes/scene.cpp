#include "app/scenes/scene.hpp"

#include <array>

namespace backstep::app {

Motion Context::motion() const {
    constexpr std::array paces{1.6, 1.0, 0.6}; // in the order of AnimationSpeed
    return {paces[static_cast<std::size_t>(settings().speed)], settings().reduced_motion};
}

Prompts Scene::prompts() const {
    return
        [this](std::string_view word) { return context_.controls.prompt(word, input_context()); };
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
