#pragma once

#include "app/platform/sdl.hpp"
#include "app/platform/units.hpp"

#include <span>
#include <string>
#include <string_view>

namespace backstep::app {

constexpr std::uint32_t argb_of(Colour colour) {
    return std::uint32_t{colour.alpha} << 24U | std::uint32_t{colour.red} << 16U |
           std::uint32_t{colour.green} << 8U | colour.blue;
}

/// A number that no other picture ever has.
std::uint64_t new_picture_id();

/// Pixels in main memory. Textures are made from images and can be made again, so losing them to a
/// render reset loses nothing.
class Image {
public:
    /// A transparent image.
    explicit Image(Point size);

    /// Throws std::runtime_error unless the bytes are a PNG of that size.
    static Image from_png(std::string_view bytes, Point size);
    [[nodiscard]] std::string to_png() const;

    /// The same shape in solid white.
    [[nodiscard]] Image silhouette() const;

    [[nodiscard]] Point size() const { return {surface_->w, surface_->h}; }
    /// Row after row. Do not change them once the image has been drawn.
    [[nodiscard]] std::span<Colour> pixels() const {
        return {static_cast<Colour*>(surface_->pixels),
                static_cast<std::size_t>(surface_->w) * static_cast<std::size_t>(surface_->h)};
    }
    [[nodiscard]] Colour& pixel(Point at) const {
        return pixels()[static_cast<std::size_t>(at.y) * static_cast<std::size_t>(surface_->w) +
                        static_cast<std::size_t>(at.x)];
    }
    [[nodiscard]] SDL_Surface* surface() const { return surface_.get(); }
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    explicit Image(SDL_Surface* surface);

    Handle<SDL_Surface, SDL_FreeSurface> surface_;
    std::uint64_t id_;
};

} // namespace backstep::app
