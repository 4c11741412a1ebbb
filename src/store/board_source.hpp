// Boards as a command line gives them.
#pragma once

#include "core/pack.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace backstep::store {

/// The puzzles in some text, of which there is at least one. Throws an os::BadInput that starts
/// with `name`.
std::vector<Puzzle> read_pack_text(const std::string& name, std::string_view bytes);
/// The same, or else a code in the middle of a sentence.
std::vector<Puzzle> read_pasted_text(std::string_view text);
std::vector<Puzzle> read_pack_file(const std::filesystem::path& file);

/// An argument that names an existing file is a file, "-" is standard input, and anything else is
/// a board or a code. Throws os::BadInput.
std::vector<Puzzle> read_puzzles(const std::string& argument);

/// The same, where exactly one board is wanted.
Board read_one_board(const std::string& argument);

} // namespace backstep::store
