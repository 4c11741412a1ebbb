// A board as 20 letters and digits, such as BKS1-044M-FNB3-CPB2-K2HR. docs/sharing.md has the
// format.
#pragma once

#include <backstep/board.hpp>

#include <string>
#include <string_view>

namespace backstep {

std::string format_code(const Board& board);

/// Whether text was meant as a code, even a damaged one.
bool looks_like_code(std::string_view text);

/// Case, spaces and hyphens do not matter. Throws NotationError.
Board parse_code(std::string_view text);

} // namespace backstep
