#pragma once

#include "os/program.hpp"

namespace backstep::app {

/// Plays the game, or takes a screenshot, as the arguments say.
void run(const os::Arguments& arguments);

} // namespace backstep::app
