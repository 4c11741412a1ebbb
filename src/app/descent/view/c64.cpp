#include "app/descent/view/c64.hpp"

namespace backstep::app::c64 {
namespace {

/// Brightness and two axes of hue.
struct Yuv {
    double y;
    double u;
    double v;
};

Yuv yuv_of(Colour colour) {
    const double y = 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
    return {y, 0.492 * (colour.blue - y), 0.877 * (colour.red - y)};
}

double gap_between(Yuv a, Yuv b) {
    constexpr double hue_weight = 2.5; // a goblin must stay green
    return (a.y - b.y) * (a.y - b.y) +
           hue_weight * ((a.u - b.u) * (a.u - b.u) + (a.v - b.v) * (a.v - b.v));
}

} // namespace

// Finds the mix of two inks nearest to a colour, with a penalty for inks too different to blend.
Texel Bitmaps::texel_for(Colour colour) {
    const auto [known, is_new] = texels_.try_emplace({colour.red, colour.green, colour.blue});
    if (!is_new) {
        return known->second;
    }
    const Yuv wanted = yuv_of(colour);
    double least = never;
    for (std::uint8_t first = 0; first < clear; ++first) {
        for (std::uint8_t second = 0; second < clear; ++second) {
            const Yuv a = yuv_of(palette[first]);
            const Yuv b = yuv_of(palette[second]);
            for (const int share : {0, 4, 8}) {
                const double part = static_cast<double>(share) / dither_levels;
                const Yuv blend{a.y + (b.y - a.y) * part, a.u + (b.u - a.u) * part,
                                a.v + (b.v - a.v) * part};
                const double gap = gap_between(wanted, blend) + 0.3 * part * gap_between(a, b);
                if (gap < least) {
                    least = gap;
                    known->second = {Ink{first}, Ink{second}, static_cast<std::uint8_t>(share)};
                }
            }
        }
    }
    return known->second;
}

const Bitmap& Bitmaps::of(const Sprite& sprite, int frame) {
    const auto& cutout = std::get<store::Cutout>(sprite.layers(frame).front());
    const auto [entry, is_new] = bitmaps_.try_emplace(
        {sprite.sheet->id(), static_cast<std::uint64_t>(cutout.x),
         static_cast<std::uint64_t>(cutout.y), sprite.spec.mirrored ? 1U : 0U});
    Bitmap& bitmap = entry->second;
    if (is_new) {
        bitmap.size = sprite.size();
        bitmap.anchor = sprite.anchor();
        const Image image = cut_out(sprite, 1, frame);
        for (const Colour colour : image.pixels()) {
            bitmap.texels.push_back(colour.alpha < 96 ? Texel{} : texel_for(colour));
        }
    }
    return bitmap;
}

} // namespace backstep::app::c64
