#pragma once

#include "app/platform/sheet.hpp"
#include "store/manifests.hpp"

#include <memory>
#include <string>

namespace backstep::app {

/// Every layer of its frames is a piece of its sheet: see `composed`.
struct Sprite {
    store::SpriteSpec spec;
    std::shared_ptr<const Sheet> sheet;
    std::string name;
    /// The picture of its manifest, which is `sheet` too unless the sprite is composed.
    std::shared_ptr<const Sheet> source;

    [[nodiscard]] Point size() const { return {spec.width, spec.height}; }
    /// Within a frame as it is drawn, which may be mirrored.
    [[nodiscard]] Point anchor() const {
        return {spec.mirrored ? spec.width - spec.anchor_x : spec.anchor_x, spec.anchor_y};
    }
    [[nodiscard]] int frame_count() const { return static_cast<int>(spec.frames.size()); }
    /// Wraps round, so that any number picks a frame.
    [[nodiscard]] const std::vector<store::Layer>& layers(int frame) const {
        return spec.frames[static_cast<std::size_t>(frame) % spec.frames.size()];
    }
    /// When a frame begins. `start_of(frame_count())` is the length of the animation.
    [[nodiscard]] Millis start_of(int frame) const;
    [[nodiscard]] Millis duration() const { return start_of(frame_count()); }
    /// The last frame is held, unless the sprite loops.
    [[nodiscard]] int frame_at(Millis elapsed) const;
};

/// One frame of a sprite as a picture of its own, each pixel made a square of `zoom`.
Image cut_out(const Sprite& sprite, int zoom, int frame = 0);

} // namespace backstep::app
