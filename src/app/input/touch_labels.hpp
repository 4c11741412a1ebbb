#pragma once

#include "app/input/input.hpp"

namespace backstep::app {

/// What a word in brackets is called on a touch screen, where buttons have names and not keys.
/// Empty if the word is not a prompt.
std::string touch_label(std::string_view word, InputContext context);

} // namespace backstep::app
