// A line that could be either is taken for tiles rather than for a title, since a title mistaken
// for a row is an error that names its line, and a row mistaken for a title could go unseen.
#include "core/pack_line.hpp"

#include "core/share_code.hpp"
#include "core/tiles.hpp"
#include "core/utf8.hpp"

#include <backstep/board.hpp>

#include <algorithm>

namespace backstep {
namespace {

using Kind = PackLine::Kind;

/// With no margins, and one plain space for each run of blanks or control characters.
std::string tidy_spaces(std::string_view line) {
    std::string text;
    bool owes_a_space = false;
    while (!line.empty()) {
        if (const char32_t symbol = take_character(line); is_blank(symbol) || symbol < U' ') {
            owes_a_space = !text.empty();
        } else {
            text += (owes_a_space ? " " : "") + to_utf8(symbol);
            owes_a_space = false;
        }
    }
    return text;
}

/// As a shell, a chat program or a spreadsheet puts around a board.
std::string_view unquoted(std::string_view text) {
    while (text.size() > 2 && text.front() == text.back() &&
           std::string_view("\"'`").find(text.front()) != std::string_view::npos) {
        text = text.substr(1, text.size() - 2);
    }
    return text;
}

bool is_decoration(std::string_view text) {
    const bool is_fence = text.starts_with("```") || text.starts_with("~~~");
    const bool holds_nothing = text.find_first_of("/-", 3) == std::string_view::npos;
    const bool could_be_a_row = tidy_tiles(text).size() == board_side;
    return (is_fence && holds_nothing) ||
           (text.size() >= 3 && !could_be_a_row &&
            text.find_first_not_of("-=_* ") == std::string_view::npos);
}

bool is_heading(std::string_view text) {
    const std::size_t after_marks = text.find_first_not_of('#');
    return after_marks != 0 && after_marks != std::string_view::npos && text[after_marks] == ' ';
}

Kind kind_of(std::string_view text, bool is_board_open) {
    const std::u32string symbols = tidy_tiles(text);
    const auto length = std::ssize(symbols);
    const auto tiles = std::count_if(symbols.begin(), symbols.end(), is_tile_symbol);
    const auto slashes = std::count(symbols.begin(), symbols.end(), U'/');
    const bool is_mostly_tiles = 2 * (tiles + slashes) > length;

    if (looks_like_code(text) || slashes >= 5 || (is_mostly_tiles && length >= tile_count / 2)) {
        return Kind::board;
    }
    const bool has_room_for_a_row = length == board_side && tiles >= (is_board_open ? 2 : 4);
    const bool is_all_tiles = tiles + slashes == length && (length >= 3 || is_board_open);
    if (has_room_for_a_row || is_all_tiles) {
        return Kind::row;
    }
    if (is_heading(text) && !is_board_open) {
        return Kind::heading;
    }
    // "Go..." and "7..." are titles; "..x.." is a row with two faults.
    const char first = text.front();
    const bool starts_like_words = (first >= 'A' && first <= 'Z') || (first >= '0' && first <= '9');
    return is_mostly_tiles && tiles >= 3 && (is_board_open || !starts_like_words) ? Kind::row
                                                                                  : Kind::title;
}

} // namespace

PackLine read_pack_line(std::string_view line, bool is_board_open) {
    const std::size_t comment = line.find(';');
    std::string text = tidy_spaces(line.substr(0, comment));
    if (text.empty()) {
        return {comment == std::string_view::npos ? Kind::blank : Kind::ignored};
    }
    const std::string_view bare = unquoted(text);
    if (is_decoration(text) || is_decoration(bare)) {
        return {Kind::ignored};
    }
    const Kind kind = kind_of(bare, is_board_open);
    if (kind == Kind::heading) {
        return {kind, std::string(bare.substr(bare.find(' ') + 1))};
    }
    return {kind, kind == Kind::title ? std::move(text) : std::string(bare)};
}

} // namespace backstep
