#pragma once

#include "app/shell/director.hpp"

namespace backstep::app {

/// Opens or closes the voice, after the setting has changed.
void follow_speech_setting(const Context& context, const Director& director);

/// Says what is new since the last call, notices included.
void speak_news(const Context& context, const Director& director, Voice::Timing timing);

/// Says whether the input was a request to hear something again.
bool answer_listener(const Input& input, Narrator& narrator);

} // namespace backstep::app
