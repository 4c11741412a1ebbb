// What the thinking aids draw on a board. Each mark has a shape as well as a colour.
#pragma once

#include "app/draw/painter.hpp"

#include <backstep/step.hpp>

#include <string>

namespace backstep::app {

std::string icon_of(Direction direction);
/// An arrow or the sword.
std::string icon_of(Action action);

/// For a hero who faces a wall, where there is no tile to mark.
void draw_facing_arrow(Painter& painter, Point hero, Direction facing);

/// Where every goblin would go and in what order, which would be stuck, and who would kill.
void draw_preview(Painter& painter, Point corner, const Board& board, Action action);

/// Only the goblins' part of that, for a turn in which the warrior stays put.
void draw_goblin_steps(Painter& painter, Point corner, const Board& board);

/// A skull on each empty tile that it is fatal to step to, and on the warrior if striking is.
void draw_fatal_moves(Painter& painter, Point corner, const Board& board);

void draw_hint(Painter& painter, Point corner, const Board& board, Action action);

/// A whole board in icons, hanging from the middle of its top. Returns where it is.
Rect draw_miniature(Painter& painter, Point top, const Board& board);

/// What a click on a tile asks for. A step onto a goblin is never what a click means.
std::optional<Action> action_toward(const Board& board, Tile tile);

/// The tile that a click would act on.
void draw_hover(Painter& painter, Point corner, Tile tile);

} // namespace backstep::app
