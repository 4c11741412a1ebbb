// The Commodore 64's sixteen colours, and pictures reduced to them.
#pragma once

#include "app/draw/art.hpp"

#include <array>
#include <map>
#include <vector>

namespace backstep::app::c64 {

enum Ink : std::uint8_t {
    black,
    white,
    red,
    cyan,
    purple,
    green,
    blue,
    yellow,
    orange,
    brown,
    light_red,
    dark_grey,
    grey,
    light_green,
    light_blue,
    light_grey,
    clear,
};

/// As Philip Timmermann measured them.
inline constexpr std::array<Colour, clear> palette{{
    {0x00, 0x00, 0x00},
    {0xff, 0xff, 0xff},
    {0x68, 0x37, 0x2b},
    {0x70, 0xa4, 0xb2},
    {0x6f, 0x3d, 0x86},
    {0x58, 0x8d, 0x43},
    {0x35, 0x28, 0x79},
    {0xb8, 0xc7, 0x6f},
    {0x6f, 0x4f, 0x25},
    {0x43, 0x39, 0x00},
    {0x9a, 0x67, 0x59},
    {0x44, 0x44, 0x44},
    {0x6c, 0x6c, 0x6c},
    {0x9a, 0xd2, 0x84},
    {0x6c, 0x5e, 0xb5},
    {0x95, 0x95, 0x95},
}};

inline constexpr int dither_levels = 16;

/// Bayer's 4 by 4 pattern, from 0 to 15.
constexpr int threshold_at(int x, int y) {
    constexpr std::array pattern{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return pattern[(static_cast<unsigned>(y) & 3U) * 4 + (static_cast<unsigned>(x) & 3U)];
}

/// For each number of steps toward black, what each ink becomes. `clear` becomes black.
inline constexpr auto darkened = [] {
    constexpr std::array<Ink, clear> darker{black,     light_grey, brown, light_blue, blue, brown,
                                            black,     green,      brown, black,      red,  black,
                                            dark_grey, green,      blue,  grey};
    std::array<std::array<Ink, clear + 1>, 6> inks{};
    for (std::size_t ink = 0; ink < clear; ++ink) {
        inks[0][ink] = static_cast<Ink>(ink);
        for (std::size_t steps = 1; steps < inks.size(); ++steps) {
            inks[steps][ink] = darker[inks[steps - 1][ink]];
        }
    }
    return inks;
}();

/// A colour as a pattern of two inks, with `share` sixteenths of the second.
struct Texel {
    Ink first = clear;
    Ink second = clear;
    std::uint8_t share = 0;

    /// The ink for one pixel. `shade` darkens it, in sixteenths of a step to the next darker ink.
    [[nodiscard]] Ink at(int threshold, int shade) const {
        const auto steps = static_cast<std::size_t>(shade - threshold + 15) / dither_levels;
        return darkened[std::min(steps, darkened.size() - 1)][threshold < share ? second : first];
    }
};

struct Bitmap {
    Point size;
    Point anchor;
    std::vector<Texel> texels;

    [[nodiscard]] const Texel& at(int x, int y) const {
        return texels[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) +
                      static_cast<std::size_t>(x)];
    }
};

/// Converts each sprite frame to the sixteen colours when first asked, and caches it.
class Bitmaps {
public:
    const Bitmap& of(const Sprite& sprite, int frame = 0);

private:
    Texel texel_for(Colour colour);

    /// By image, place in it, and whether it is mirrored.
    std::map<std::array<std::uint64_t, 4>, Bitmap> bitmaps_;
    std::map<std::array<std::uint8_t, 3>, Texel> texels_;
};

} // namespace backstep::app::c64
