// A board and its turns in words, for a player who cannot see them.
#pragma once

#include "castle/step.hpp"

#include <string>

namespace backstep::text {

/// Adds each line as a sentence, with a full stop if it has no mark of its own. An empty one adds
/// nothing.
void add_sentence(std::string& words, std::string_view sentence);

/// Such as "C4": columns are A to F from the left, and rows 1 to 6 from the top.
std::string tile_name(Tile tile);
std::string direction_name(Direction direction);

/// What moved and what fell, and then where the warrior is and what is next to him.
std::string spoken_turn(const Position& before, const castle::Turn& turn);
std::string spoken_board(const Position& board);
/// `row` counts from 0.
std::string spoken_row(const Position& board, int row);
std::string spoken_tile(const Position& board, Tile tile);
/// Says where a message's ringed foe and marked tile are.
std::string spoken_marks(Tile ringed, Tile marked);

} // namespace backstep::text
