#include "app/platform/sdl_host.hpp"

#include <algorithm>

namespace backstep::app {

RealTime SdlHost::now() {
    return static_cast<RealTime>(SDL_GetTicks64());
}

std::optional<TimedEvent> SdlHost::next_event(std::optional<RealTime> until) {
    const int timeout = until ? static_cast<int>(std::max<RealTime>(*until - now(), 0)) : -1;
    SDL_Event event{};
    if (SDL_WaitEventTimeout(&event, timeout) == 0) {
        return std::nullopt;
    }
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        dropped_name_.reset(event.drop.file);
    }
    // Events carry only the low 32 bits of the clock.
    const RealTime time = now();
    const Uint32 age = static_cast<Uint32>(time) - event.common.timestamp;
    return TimedEvent{event, time - age};
}

} // namespace backstep::app
