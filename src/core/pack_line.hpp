// Telling what one line of a pack was meant to be, damaged or not.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace backstep {

struct PackLine {
    enum class Kind : std::uint8_t {
        blank,
        /// A comment, a code fence or a ruled line.
        ignored,
        /// Starts with # and a space, as in Markdown.
        heading,
        title,
        /// One of a board's six.
        row,
        /// A whole board, or its code.
        board,
    };

    Kind kind;
    /// Without its comment, its margins and any quotes around tiles.
    std::string text;
};

/// `is_board_open` says that some rows have come, but not yet six.
PackLine read_pack_line(std::string_view line, bool is_board_open);

} // namespace backstep
