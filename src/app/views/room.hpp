#pragma once

#include "app/draw/painter.hpp"

#include <backstep/board.hpp>

#include <optional>

namespace backstep::app {

/// The same number for the same things, to choose among a sprite's variants.
int variant_of(std::uint64_t look, Point place);

/// Sprites list their calm variants first. Too many cracks would look like a pattern.
int mostly_calm(int variant, int calm_variants);

/// A number that gives each layout of pillars and each start its own cracks and banners.
std::uint64_t look_of(const Board& start);

void draw_floor(Painter& painter, Point board_corner, std::uint64_t look,
                Point tiles = {board_side, board_side});

/// The stone room around a board, and its torchlight.
class Room {
public:
    Room();

    /// Walls and floor.
    void draw(Painter& painter, Point board_corner, std::uint64_t look) const;
    /// Lights what has been drawn, and adds the flames.
    void draw_light(Painter& painter, Point board_corner, bool flickers) const;

    void draw_torch(Painter& painter, Point at, int phase, bool flickers) const;

    /// The light that a hero carries through a dungeon, to multiply by. It ends in `gloom`.
    [[nodiscard]] const Image& lantern() const;
    static constexpr Colour gloom{150, 146, 190};

private:
    Image light_;
    Image glow_;
    mutable std::optional<Image> lantern_; // made when first asked for
};

} // namespace backstep::app
