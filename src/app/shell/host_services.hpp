#pragma once

#include "app/input/keymap.hpp"
#include "app/platform/browser.hpp"
#include "app/platform/voice.hpp"
#include "core/date.hpp"
#include "session/worker.hpp"

namespace backstep::app {

/// What the game needs from the system. Tests supply their own values.
struct HostServices {
    KeyboardLayout keyboard;
    std::function<Date()> today;
    std::function<std::uint64_t()> random_seed;
    session::Pacing pacing = session::Pacing::threads;
    /// The address of the game's web page. If there is one, a copied puzzle is a link to it.
    std::string site;
    /// Null on a desktop.
    Browser* browser = nullptr;
    /// In order of preference.
    std::vector<std::string> locales;
    /// Gives null if the system has no voice.
    std::function<std::unique_ptr<Voice>()> open_voice = [] { return nullptr; };
};

} // namespace backstep::app
