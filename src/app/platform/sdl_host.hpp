#pragma once

#include "app/platform/display.hpp"
#include "app/platform/loop.hpp"

namespace backstep::app {

/// The real clock and the real event queue.
class SdlHost : public Host {
public:
    explicit SdlHost(const Display& display) : display_(display) {}

    RealTime now() override;
    std::optional<TimedEvent> next_event(std::optional<RealTime> until) override;
    Millis frame_length() override { return display_.frame_length(); }

private:
    const Display& display_;
    /// The name in the last event about a dropped file, which SDL leaves to us to free.
    Handle<char, SDL_free> dropped_name_;
};

} // namespace backstep::app
