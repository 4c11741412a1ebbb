#pragma once

#include "app/draw/painter.hpp"

#include <backstep/board.hpp>

namespace backstep::app {

/// The same number for the same things, to choose among a sprite's variants.
int variant_of(std::uint64_t look, Point place);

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

private:
    Image light_;
    Image glow_;
};

} // namespace backstep::app
