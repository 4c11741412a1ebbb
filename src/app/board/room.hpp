#pragma once

#include "app/draw/painter.hpp"
#include "core/position.hpp"

namespace backstep::app {

/// A repeatable pseudo-random number for a look and a place, to choose a sprite's variant.
int variant_of(std::uint64_t look, Point place);

/// Picks one of a sprite's first, plain variants most of the time. Too many cracked ones would look
/// like a pattern.
int mostly_calm(int variant, int calm_variants);

/// A seed for the room's cracks and banners, made from the starting board.
std::uint64_t look_of(const Position& start);

/// The floor's colour in high contrast.
constexpr Colour plain_floor(bool is_light) {
    return is_light ? Colour{66, 64, 84} : Colour{40, 38, 54};
}

void draw_floor(Painter& painter, Point board_corner, std::uint64_t look,
                Point tiles = {board_side, board_side});

/// The stone room around a board, and its torchlight. Art that has a `hall` sprite puts the board
/// in that hall; other art puts it among the tops of walls. The art of a place brings its own
/// light, and its hall includes the far wall.
class Room {
public:
    struct Lighting {
        explicit Lighting(std::shared_ptr<const store::RoomSpec> room);

        std::shared_ptr<const store::RoomSpec> spec;
        Image light;
        Image glow;
    };

    Room();

    /// The names of the sprites that a place is drawn with.
    static std::vector<std::string> sprites_of(const store::RoomSpec& place);
    /// Call it before drawing with the art of a place.
    void light_places_with(std::shared_ptr<const Lighting> lighting) {
        of_place_ = std::move(lighting);
    }

    /// Walls and floor.
    static void draw(Painter& painter, Point board_corner, std::uint64_t look);
    /// What moves around the board, such as flags. Call it before the figures are drawn.
    static void draw_details(Painter& painter, Point board_corner, bool moves);
    /// Lights what has been drawn, and adds the flames.
    void draw_light(Painter& painter, Point board_corner, bool flickers) const;

    void draw_torch(Painter& painter, const Sprite& torch, Point at, int phase,
                    bool flickers) const;

private:
    Lighting usual_;
    std::shared_ptr<const Lighting> of_place_;
};

} // namespace backstep::app
