#pragma once

#include "app/input/keymap.hpp"
#include "app/platform/browser.hpp"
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
};

} // namespace backstep::app
