// Puzzles going to and from the clipboard, to files and to the editor. Each of these tells the
// player how it went.
#pragma once

#include "app/shell/context.hpp"
#include "core/pack.hpp"

#include <vector>

namespace backstep::app {

/// Copies a link if the game has a web page, or else the code. Each carries any title.
void copy_code(const Puzzle& puzzle, const Context& context);

void copy_text(const std::string& text, const Context& context);
/// The same without a notice. Says whether the clipboard took it.
bool copy_quietly(const std::string& text, const Context& context);

/// Gives the player a file: as a download, or in the data folder's exports/. Returns its name or
/// its path. Throws os::FileError, also if it is larger than the game would read back.
std::string hand_over(const std::string& stem, const std::string& extension,
                      const std::string& contents, std::size_t largest, const Context& context);

/// Empty if the clipboard holds none.
std::vector<Puzzle> paste_puzzles(const Context& context);

void tell_of_shortened_titles(const std::vector<Puzzle>& puzzles, Notices& notices);

void make_draft(const Puzzle& puzzle, const Context& context);

} // namespace backstep::app
