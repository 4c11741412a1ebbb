// Positions as text, and rows of tiles as people type them.
#pragma once

#include "core/position.hpp"

#include <string>
#include <string_view>

namespace backstep {

/// Which symbols are tiles.
enum class Symbols : std::uint8_t { goblins_and_pillars, every_piece };

/// The symbols of a line without its spaces, with tiles in lower case and … as three dots.
std::u32string tidy_tiles(std::string_view line, Symbols known);

/// In the order of Piece.
inline constexpr std::u32string_view piece_symbols = U".#bogwasik";
static_assert(piece_symbols.size() == all_pieces.size() + 1, "every piece needs a symbol");

constexpr char32_t small_letter(char32_t symbol) {
    return symbol >= U'A' && symbol <= U'Z' ? symbol - U'A' + U'a' : symbol;
}

constexpr bool is_warrior_symbol(char32_t symbol) {
    return symbol == U'^' || symbol == U'v' || symbol == U'<' || symbol == U'>';
}

constexpr bool is_tile_symbol(char32_t symbol, Symbols known) {
    return symbol == U'.' || symbol == U'#' || symbol == U'g' || is_warrior_symbol(symbol) ||
           (known == Symbols::every_piece &&
            piece_symbols.find(symbol) != std::u32string_view::npos);
}

/// The six symbols of a row, counted from 0. Throws NotationError.
std::u32string read_row(std::string_view text, int row, Symbols known);

/// Like `parse_board`, for any pieces.
Position parse_position(std::string_view text);
Position parse_position_of(std::string_view text, Symbols known);

/// Like `parse_position`, but it takes no code and needs no foe.
Position parse_draft(std::string_view text);

/// On one line, with `/` between rows.
std::string format_position(const Position& position);

} // namespace backstep
