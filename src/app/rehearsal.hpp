#pragma once

#include "app/expedition.hpp"
#include "app/scenes/scene.hpp"

namespace backstep::app {

/// For a screenshot: lets a bot play, starting runs as needed, until one of Descent's screens has
/// something to show. Throws std::runtime_error if the tables never let it.
void rehearse(Expedition& expedition, Screen screen);

} // namespace backstep::app
