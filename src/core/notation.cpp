#include "core/bad_notation.hpp"
#include "core/position_notation.hpp"
#include "core/share_code.hpp"
#include "core/utf8.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <optional>

namespace backstep {
namespace {

// Each in the order of its enumeration.
constexpr std::u32string_view warrior_symbols = U"^v<>";
constexpr std::u32string_view move_letters = U"UDLRA";

std::string listed_tiles(Symbols known) {
    std::string list = ". # g ^ v < >";
    for (const char32_t symbol : piece_symbols) {
        if (is_tile_symbol(symbol, known) &&
            !is_tile_symbol(symbol, Symbols::goblins_and_pillars)) {
            list += " " + to_utf8(symbol);
        }
    }
    return list;
}

std::vector<std::string_view> split_rows(std::string_view text) {
    while (text.ends_with('\n') || text.ends_with('\r')) {
        text.remove_suffix(1);
    }
    std::vector<std::string_view> rows;
    for (std::size_t end = 0; (end = text.find_first_of("/\r\n")) != std::string_view::npos;) {
        rows.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    rows.push_back(text);
    return rows;
}

Position read_rows(std::string_view text, Symbols known) {
    if (text.empty()) {
        throw BadNotation(msg("the board is empty"));
    }

    const std::vector<std::string_view> rows = split_rows(text);
    std::u32string symbols;
    for (std::size_t row = 0; row < rows.size() && row < board_side; ++row) {
        symbols += read_row(rows[row], static_cast<int>(row), known);
    }
    if (rows.size() != board_side) {
        throw BadNotation(msg_n("the board has {count} row, but needs 6",
                                "the board has {count} rows, but needs 6", std::ssize(rows)));
    }

    Position board;
    std::optional<Tile> warrior;
    for (const Tile tile : ~TileSet{}) {
        const char32_t symbol = symbols[static_cast<std::size_t>(tile.index())];
        if (!is_warrior_symbol(symbol)) {
            board.put(tile, static_cast<Piece>(piece_symbols.find(symbol)));
        } else {
            if (warrior) {
                throw BadNotation(msg("row {row}, column {column} holds a second warrior; the "
                                      "first is at row {first_row}, column {first_column}",
                                      {{"row", tile.row() + 1},
                                       {"column", tile.column() + 1},
                                       {"first_row", warrior->row() + 1},
                                       {"first_column", warrior->column() + 1}}));
            }
            warrior = tile;
            board.facing = static_cast<Direction>(warrior_symbols.find(symbol));
        }
    }
    if (!warrior) {
        throw BadNotation(msg("the board has no warrior (one of ^ v < >)"));
    }

    board.warrior = *warrior;
    return board;
}

} // namespace

std::u32string tidy_tiles(std::string_view line, Symbols known) {
    std::u32string symbols;
    symbols.reserve(line.size());
    while (!line.empty()) {
        const char32_t symbol = take_character(line);
        if (symbol == U'…') {
            symbols += U"...";
        } else if (is_tile_symbol(small_letter(symbol), known)) {
            symbols += small_letter(symbol);
        } else if (!is_blank(symbol)) {
            symbols += symbol;
        }
    }
    return symbols;
}

std::u32string read_row(std::string_view text, int row, Symbols known) {
    std::u32string symbols = tidy_tiles(text, known);
    const auto is_tile = [known](char32_t symbol) { return is_tile_symbol(symbol, known); };
    if (const auto bad = std::find_if_not(symbols.begin(), symbols.end(), is_tile);
        bad != symbols.end()) {
        throw BadNotation(
            msg("row {row}, column {column} holds {symbol}, but a tile is one of {tiles}",
                {{"row", row + 1},
                 {"column", bad - symbols.begin() + 1},
                 {"symbol", describe_character(*bad)},
                 {"tiles", listed_tiles(known)}}));
    }
    if (symbols.size() != board_side) {
        throw BadNotation(msg_n("row {row} has {count} tile, but a row has 6",
                                "row {row} has {count} tiles, but a row has 6", std::ssize(symbols),
                                {{"row", row + 1}}));
    }
    return symbols;
}

Position parse_draft(std::string_view text) {
    return read_rows(text, Symbols::every_piece);
}

Position parse_position_of(std::string_view text, Symbols known) {
    const Position position = looks_like_code(text) ? parse_code(text) : read_rows(text, known);
    if (position.foes().empty()) {
        throw BadNotation(known == Symbols::every_piece
                              ? msg("the board has no goblin (g) or other foe")
                              : msg("the board has no goblin (g)"));
    }
    return position;
}

Position parse_position(std::string_view text) {
    return parse_position_of(text, Symbols::every_piece);
}

Board parse_board(std::string_view text) {
    const std::optional<Board> board =
        parse_position_of(text, Symbols::goblins_and_pillars).as_board();
    if (!board) {
        throw BadNotation(msg("the share code holds pieces other than goblins and pillars"));
    }
    return *board;
}

std::string format_position(const Position& position) {
    std::string text;
    for (const Tile tile : ~TileSet{}) {
        if (tile.column() == 0 && tile.row() != 0) {
            text += '/';
        }
        text += static_cast<char>(tile == position.warrior
                                      ? warrior_symbols[static_cast<std::size_t>(position.facing)]
                                      : piece_symbols[static_cast<std::size_t>(position.at(tile))]);
    }
    return text;
}

std::string format_board(const Board& board) {
    return format_position(board);
}

std::vector<Action> parse_moves(std::string_view text) {
    std::vector<Action> moves;
    while (!text.empty()) {
        const char32_t letter = take_character(text);
        const std::size_t index = move_letters.find(letter);
        if (index == std::u32string_view::npos) {
            throw BadNotation(
                msg("move {number} is {symbol}, but a move is one of U D L R A",
                    {{"number", moves.size() + 1}, {"symbol", describe_character(letter)}}));
        }
        moves.push_back(static_cast<Action>(index));
    }
    return moves;
}

std::string format_moves(std::span<const Action> moves) {
    std::string text;
    for (const Action move : moves) {
        text += static_cast<char>(move_letters[static_cast<std::size_t>(move)]);
    }
    return text;
}

} // namespace backstep
