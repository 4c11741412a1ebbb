#pragma once

#include "app/platform/image.hpp"
#include "store/manifests.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace backstep::app {

/// A picture that is made only when first drawn, since most of the art is only for Descent.
class Sheet {
public:
    explicit Sheet(Image image) : image_(std::move(image)) {}
    explicit Sheet(std::function<Image()> make) : make_(std::move(make)) {}

    /// Any thread may call this.
    [[nodiscard]] const Image& image() const;
    /// Whether `image` would return at once. Any thread may call this too.
    [[nodiscard]] bool is_made() const;
    [[nodiscard]] const Image& silhouette() const;

private:
    std::function<Image()> make_;
    std::unique_ptr<std::mutex> making_ = std::make_unique<std::mutex>();
    mutable std::optional<Image> image_;
    mutable std::optional<Image> silhouette_;
};

/// Every layer of its frames is a piece of its sheet: see `composed`.
struct Sprite {
    store::SpriteSpec spec;
    std::shared_ptr<const Sheet> sheet;
    std::string name;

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
