// Boards as a command line gives them.
#pragma once

#include <backstep/board.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace backstep::store {

/// The boards in a file, of which there is at least one. Throws os::BadInput.
std::vector<Board> read_board_file(const std::filesystem::path& file);

/// An argument that names an existing file is a file, "-" is standard input, and anything else is
/// a board. Throws os::BadInput.
std::vector<Board> read_boards(const std::string& argument);

/// The same, where exactly one board is wanted.
Board read_one_board(const std::string& argument);

} // namespace backstep::store
