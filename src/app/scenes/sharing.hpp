// Puzzles going to and from the clipboard. Each of these tells the player how it went.
#pragma once

#include "app/ui/notices.hpp"
#include "core/pack.hpp"

#include <vector>

namespace backstep::app {

void copy_code(const Board& board, Notices& notices);

/// Empty if the clipboard holds none.
std::vector<Puzzle> paste_puzzles(Notices& notices);

} // namespace backstep::app
