// Puzzles going to and from the clipboard, and to the editor. Each of these tells the player how it
// went.
#pragma once

#include "app/library.hpp"
#include "app/ui/notices.hpp"

#include <vector>

namespace backstep::app {

void copy_code(const Board& board, Notices& notices);

/// Empty if the clipboard holds none.
std::vector<Puzzle> paste_puzzles(Notices& notices);

void make_draft(const Puzzle& puzzle, Library& library, Notices& notices);

} // namespace backstep::app
