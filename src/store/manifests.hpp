// What the pictures in a sheet are called and where they are. docs/developing/art.md describes the
// format.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace backstep::store {

struct ImageSpec {
    std::string file;
    int width = 0;
    int height = 0;
};

/// A rectangle of the image, and where in its frame it goes.
struct Cutout {
    int x;
    int y;
    int width;
    int height;
    int frame_x = 0;
    int frame_y = 0;
};

/// Another sprite within a frame. Its anchor goes at `x`, `y`, and it is repeated across and down.
struct Inset {
    std::string sprite;
    int x = 0;
    int y = 0;
    int across = 1;
    int down = 1;
};

using Layer = std::variant<Cutout, Inset>;

struct SpriteSpec {
    int width = 0;
    int height = 0;
    int anchor_x = 0;
    int anchor_y = 0;
    /// The layers of each frame, from back to front.
    std::vector<std::vector<Layer>> frames;
    /// One for each frame, or none if the frames are variants of a still picture.
    std::vector<int> durations_ms;
    bool loops = false;
    bool mirrored = false;
    /// The frame on which a blow lands.
    int impact = 0;
    /// Multiplies the pieces, but not the insets. Above 255 it brightens.
    std::array<int, 3> tint{255, 255, 255};
    bool is_outlined = false;
};

/// The light and the moving things of a room. Places are measured from the board's corner.
struct RoomSpec {
    struct Fitting {
        std::string sprite;
        int x = 0;
        int y = 0;
    };
    /// Small things that cross the whole room, such as rain or embers.
    struct Drift {
        std::string sprite;
        int count = 0;
        /// In each beat.
        int step_x = 0;
        int step_y = 0;
    };

    /// The light far from any lamp, the light beside one, and the halo of a flame.
    std::array<int, 3> ambient{226, 226, 246};
    std::array<int, 3> lamplight{255, 240, 218};
    std::array<int, 3> glow{255, 150, 60};
    /// How far from the board's middle everything has gone dark.
    int reach = 336;
    /// Each has a halo and lights the floor.
    std::vector<Fitting> lamps;
    /// Each has only a halo.
    std::vector<Fitting> flames;
    std::vector<Fitting> details;
    std::vector<Drift> drifts;
};

struct SheetManifest {
    ImageSpec image;
    std::map<std::string, SpriteSpec> sprites;
    std::optional<RoomSpec> room;
};

struct FontManifest {
    ImageSpec image;
    int height = 0;
    /// How many of those rows are above the line, for the accents of capitals.
    int headroom = 0;
    /// Always holds U+FFFD, which is drawn for any character that has no glyph.
    std::map<char32_t, Cutout> glyphs;
    /// The letter that a base and a combining mark make.
    std::map<std::pair<char32_t, char32_t>, char32_t> composed;
};

/// Both throw FormatError.
SheetManifest parse_sheet_manifest(std::string_view text);
FontManifest parse_font_manifest(std::string_view text);

} // namespace backstep::store
