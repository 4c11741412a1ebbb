#include "app/platform/stamps.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace backstep::app {
namespace {

/// About 6 MB. A fade makes new stamps in every frame, so old ones are dropped past this.
constexpr int most_pixels = 1'500'000;

Colour multiplied(Colour a, Colour b) {
    const auto times = [](int one, int other) {
        return static_cast<std::uint8_t>(one * other / 255);
    };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue),
            times(a.alpha, b.alpha)};
}

void paint_scaled(std::span<std::uint32_t> pixels, Point size, const Image& image, Rect from,
                  Colour tint, bool is_mirrored) {
    std::vector<int> columns(static_cast<std::size_t>(size.x));
    for (int x = 0; int& column : columns) {
        const int across = (2 * x++ + 1) * from.width / (2 * size.x);
        column = is_mirrored ? from.width - 1 - across : across;
    }
    auto next = pixels.begin();
    for (int y = 0; y < size.y; ++y) {
        const Colour* row =
            &image.pixel(from.corner() + Point{0, (2 * y + 1) * from.height / (2 * size.y)});
        next = tint == Colour{}
                   ? std::transform(columns.begin(), columns.end(), next,
                                    [row](int x) { return argb_of(row[x]); })
                   : std::transform(columns.begin(), columns.end(), next, [row, tint](int x) {
                         return argb_of(multiplied(row[x], tint));
                     });
    }
}

/// Only sdl2-compat has a third number of 50 or more.
bool is_over_sdl3() {
    SDL_version version{};
    SDL_GetVersion(&version);
    return version.patch >= 50;
}

std::uint64_t bits_of(Point point) {
    return static_cast<std::uint64_t>(point.x) << 16U | static_cast<std::uint64_t>(point.y);
}

} // namespace

std::size_t Stamps::Hash::operator()(const Key& key) const {
    constexpr std::uint64_t odd = 0x9e37'79b9'7f4a'7c15;
    return static_cast<std::size_t>((((key[0] * odd + key[1]) * odd + key[2]) * odd) >> 32U);
}

void Stamps::make_room(int pixels) {
    if (pixels_ + pixels > most_pixels) {
        std::erase_if(textures_, [this](const auto& entry) {
            const bool is_old = entry.second.last_frame + 1 < frame_;
            pixels_ -= is_old ? entry.second.pixels : 0;
            return is_old;
        });
    }
    if (pixels_ + pixels > most_pixels) {
        clear();
    }
    pixels_ += pixels;
}

void Stamps::clear() {
    textures_.clear();
    pixels_ = 0;
}

template <typename Paint>
SDL_Texture* Stamps::stamp(const Key& key, Point size, const Paint& paint) {
    if (const auto found = textures_.find(key); found != textures_.end()) {
        found->second.last_frame = frame_;
        return found->second.texture.get();
    }
    make_room(size.x * size.y);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.x * size.y));
    paint(std::span(pixels));
    const bool is_opaque =
        std::reduce(pixels.begin(), pixels.end(), ~0U, std::bit_and()) >> 24U == 255;
    auto& texture = (textures_[key] = {nullptr, size.x * size.y, frame_}).texture;
    texture.reset(SDL_CreateTexture(renderer_,
                                    is_opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                    SDL_TEXTUREACCESS_STREAMING, size.x, size.y));
    SDL_UpdateTexture(texture.get(), nullptr, pixels.data(), size.x * 4);
    SDL_SetTextureBlendMode(texture.get(), is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture.get();
}

void Stamps::draw(const Image& image, Rect from, Rect to, Colour tint, bool is_mirrored) {
    const Key key{image.id() << 1U | (is_mirrored ? 1U : 0U),
                  bits_of(from.corner()) << 32U | bits_of(from.size()),
                  bits_of(to.size()) << 32U | argb_of(tint)};
    SDL_Texture* texture = stamp(key, to.size(), [&](std::span<std::uint32_t> pixels) {
        paint_scaled(pixels, to.size(), image, from, tint, is_mirrored);
    });
    const SDL_Rect target{to.x, to.y, to.width, to.height};
    SDL_RenderCopy(renderer_, texture, nullptr, &target);
}

void Stamps::fill(Rect area, Colour colour) {
    // An odd width keeps SDL from its aligned copy, which bypasses the processor's cache.
    constexpr Point size{2 * largest + 1, largest / 4};
    // One alpha for a whole texture blends faster, but SDL 3 then miscolours the end of each row.
    static const bool needs_alpha_in_pixels = is_over_sdl3();
    const Colour ink =
        needs_alpha_in_pixels ? colour : Colour{colour.red, colour.green, colour.blue};
    SDL_Texture* texture =
        stamp({0, 0, argb_of(ink)}, size, [ink](std::span<std::uint32_t> pixels) {
            std::fill(pixels.begin(), pixels.end(), argb_of(ink));
        });
    SDL_SetTextureBlendMode(texture,
                            colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(texture, ink == colour ? 255 : colour.alpha);
    for (int y = area.y; y < area.bottom(); y += size.y) {
        for (int x = area.x; x < area.right(); x += size.x) {
            const SDL_Rect part{0, 0, std::min(size.x, area.right() - x),
                                std::min(size.y, area.bottom() - y)};
            const SDL_Rect target{x, y, part.w, part.h};
            SDL_RenderCopy(renderer_, texture, &part, &target);
        }
    }
}

} // namespace backstep::app
