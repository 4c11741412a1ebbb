// What the thinking aids draw on a board. Each mark has a shape as well as a colour.
#pragma once

#include "app/draw/painter.hpp"
#include "castle/plans.hpp"

#include <string>

namespace backstep::app {

std::string icon_of(Direction direction);
/// An arrow or the sword.
std::string icon_of(Action action);

/// A tile's square, less a pixel all round, on a board at `corner`.
Rect square_of(Point corner, Tile tile);
/// On the edge between `from` and the next tile in `direction`.
void draw_arrow(Painter& painter, Point corner, Tile from, Direction direction, Colour colour);
void draw_danger(Painter& painter, Point corner, Tile tile);
void draw_ring(Painter& painter, Point corner, Tile tile, Colour colour);
/// With a white rim, since red on a green foe does not show to everyone.
void draw_cross(Painter& painter, Point centre);
/// The shape of a piece in one colour. `none` stands for the warrior.
void draw_ghost(Painter& painter, Point corner, Piece piece, Tile tile, Direction facing,
                Colour colour);

/// What is on the tile that the hero faces.
enum class Faced : std::uint8_t { floor, piece, wall };

/// Draws the marker of the faced tile, and an arrow. Draw it after the figures, so that none hides
/// it.
void draw_facing(Painter& painter, Point hero, Direction facing, Faced faced, double strength = 1);

/// Rings a foe on `board`, shows where it came from, and crosses the tile that it wanted.
void draw_obstruction(Painter& painter, Point corner, const Position& board,
                      const castle::Obstruction& obstruction);

/// Stars each piece that is new on its tile, and crosses out a shadow of each that has gone.
void draw_changes(Painter& painter, Point corner, const Position& before, const Position& after);

/// A skull on each empty tile that it is fatal to step to, and on the warrior if striking is fatal.
void draw_fatal_moves(Painter& painter, Point corner, const Position& board);

void draw_hint(Painter& painter, Point corner, const Position& board, Action action);

/// Rings a foe, and crosses the tile on which it will be slain.
void draw_next_to_fall(Painter& painter, Point corner, const Position& board,
                       const castle::Trail& trail);

/// Draws a whole board in icons. `top` is the middle of its top edge. Returns its area.
Rect draw_miniature(Painter& painter, Point top, const Position& board);

/// The action for a click on a tile. It is never a step onto a foe.
std::optional<Action> action_toward(const Position& board, Tile tile);

/// The tile that a click would act on.
void draw_hover(Painter& painter, Point corner, Tile tile);

} // namespace backstep::app
