#pragma once

#include "progress/settings.hpp"

#include <optional>

namespace backstep::session {

/// Settings from the command line. Each lasts until the game closes or the player changes it.
struct Overrides {
    std::optional<progress::ArtSet> art;
    std::optional<std::string> language;
    std::optional<bool> speech;

    [[nodiscard]] progress::Settings applied_to(progress::Settings settings) const {
        settings.art = art.value_or(settings.art);
        settings.language = language.value_or(settings.language);
        settings.speech = speech.value_or(settings.speech);
        return settings;
    }

    /// `settings` as they should be saved. It forgets any override that the player has changed.
    progress::Settings removed_from(progress::Settings settings, const progress::Settings& saved) {
        const auto remove = [](auto& given, auto& value, const auto& saved_value) {
            if (given == value) {
                value = saved_value;
            } else {
                given.reset();
            }
        };
        remove(art, settings.art, saved.art);
        remove(language, settings.language, saved.language);
        remove(speech, settings.speech, saved.speech);
        return settings;
    }
};

} // namespace backstep::session
