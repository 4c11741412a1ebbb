#pragma once

#include "app/draw/art.hpp"
#include "session/worker.hpp"

namespace backstep::app {

/// Unpacks sheets before they are first drawn, since each takes a few frames' time.
class SheetLoader {
public:
    explicit SheetLoader(session::Pacing pacing) : pacing_(pacing) {}

    /// Call this in every tick. It passes over names that the art lacks.
    void tick(const Art& art, std::vector<std::string> sprites);

private:
    session::Pacing pacing_;
    std::vector<std::string> asked_for_;
    std::unique_ptr<session::Worker> worker_;
};

} // namespace backstep::app
