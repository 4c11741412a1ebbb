#pragma once

#include <backstep/board.hpp>

#include <string_view>
#include <vector>

namespace backstep {

/// Reads any number of boards, each on one line or on six. Blank lines may stand between them.
/// Throws a NotationError that names the line on which the faulty board starts.
std::vector<Board> parse_board_list(std::string_view text);

} // namespace backstep
