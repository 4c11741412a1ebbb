#include "core/pack_line.hpp"

#include "core/link.hpp"
#include "core/share_code.hpp"
#include "core/title.hpp"
#include "core/utf8.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <optional>

namespace backstep {
namespace {

using Characters = std::u32string_view;

constexpr std::size_t none = Characters::npos;
constexpr Characters quotes = U" \"'`*“”„‘’‚«»「」";
constexpr Characters cell_separators = U",;|";

/// Most words have some of the other pieces' letters, so only these show that text is a board.
constexpr Symbols telltale = Symbols::goblins_and_pillars;

Characters trimmed(Characters text, Characters margin) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(margin)));
    return text.substr(0, text.find_last_not_of(margin) + 1);
}

std::size_t count_tiles(Characters symbols, Symbols known) {
    return static_cast<std::size_t>(
        std::count_if(symbols.begin(), symbols.end(),
                      [known](char32_t symbol) { return is_tile_symbol(symbol, known); }));
}

/// An approximate test for a letter of any alphabet.
bool is_letter(char32_t symbol) {
    const bool is_punctuation = symbol >= 0x2000 && symbol < 0x3040;
    return (symbol >= U'a' && symbol <= U'z') || (symbol >= U'A' && symbol <= U'Z') ||
           (symbol >= U'À' && !is_punctuation);
}

bool has_letter(Characters text) {
    return std::any_of(text.begin(), text.end(), is_letter);
}

/// The symbols of a spreadsheet or table row that has one in each cell. Empty for any other line.
std::u32string joined_cells(Characters line, Symbols known) {
    std::u32string symbols;
    while (!line.empty()) {
        const std::size_t end = std::min(line.find_first_of(cell_separators), line.size());
        const Characters cell = trimmed(line.substr(0, end), quotes);
        symbols += cell.size() == 1 ? cell : Characters(); // a longer one is a note
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    const bool is_whole_row =
        symbols.size() == board_side && count_tiles(symbols, known) == board_side;
    return is_whole_row || count_tiles(symbols, telltale) >= 3 ? symbols : std::u32string();
}

bool resembles_board(Characters text) {
    if (text.size() < tile_count / 2 && text.find(U'…') == none) {
        return false; // most lines and words, which are not worth tidying
    }
    const std::u32string symbols = tidy_tiles(to_utf8(text), telltale);
    if (symbols.size() < tile_count / 2) {
        return false;
    }
    std::size_t slashes = 0;
    std::size_t rows_between_slashes = 0;
    for (std::size_t at = 0; (at = symbols.find(U'/', at)) != none; ++at, ++slashes) {
        rows_between_slashes += symbols.find(U'/', at + 1) == at + 1 + board_side ? 1 : 0;
    }
    const bool is_ruled_line = symbols.find_first_not_of(symbols.front()) == none;
    return (2 * (count_tiles(symbols, telltale) + slashes) > symbols.size() && !is_ruled_line) ||
           (rows_between_slashes >= 4 && slashes <= board_side);
}

std::optional<Position> board_in(Characters text, Symbols known) {
    try {
        return resembles_board(text) ? std::optional(parse_position_of(to_utf8(text), known))
                                     : std::nullopt;
    } catch (const NotationError&) {
        return std::nullopt;
    }
}

/// The one-line boards among other words. Each is a run of tiles and slashes.
std::vector<FoundBoard> find_boards(Characters line, Symbols known) {
    const auto is_of_a_board = [known](char32_t symbol) {
        return symbol == U'/' || symbol == U'…' || is_tile_symbol(small_letter(symbol), known);
    };
    const auto index_of = [line](Characters::iterator at) {
        return static_cast<std::size_t>(at - line.begin());
    };
    const std::size_t first_letter = index_of(std::find_if(line.begin(), line.end(), is_letter));
    std::vector<FoundBoard> found;
    for (auto at = line.begin();
         (at = std::find_if(at, line.end(), is_of_a_board)) != line.end();) {
        const std::size_t begin = index_of(at);
        at = std::find_if_not(at, line.end(), is_of_a_board);
        const std::size_t end = index_of(at);
        const Characters run = line.substr(begin, end - begin);
        std::optional<Position> board = board_in(run, known);
        if (!board && run.ends_with(U'.') && begin > first_letter) {
            board = board_in(run.substr(0, run.size() - 1), known); // that dot ends a sentence
        }
        if (board) {
            found.push_back({begin, end, *board});
        }
    }
    return found;
}

/// Throws if text in which no board was found has a word that resembles one.
void refuse_damaged_board(Characters text, Symbols known) {
    while (!text.empty()) {
        const Characters word = text.substr(0, text.find(U' '));
        if (resembles_board(word)) {
            parse_position_of(to_utf8(trimmed(word, U"\"'`*“”‘’«»(),:!?")), known);
        }
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
}

/// "Easy" from "2. Easy: " or "| Easy | ". Nothing from "Try ".
std::string label_in(Characters before) {
    constexpr Characters separators = U":|,;=-–—：";
    constexpr Characters marks = U" \"'`*_“”«»•>:|,;=-–—：";
    before = trimmed(before, U" \"'`*_“«(");
    if (before.empty() || separators.find(before.back()) == none) {
        return "";
    }
    Characters label = trimmed(before, marks);
    if (const std::size_t after = label.find_first_not_of(U"0123456789");
        after != none && after > 0 && Characters(U".)|,;").find(label[after]) != none) {
        label = trimmed(label.substr(after + 1), marks); // a list's number
    }
    return has_letter(label) ? make_title(to_utf8(label)) : "";
}

/// Fills in the puzzles of a line, and the words around them.
void find_puzzles(Characters text, PackLine& line) {
    std::vector<FoundBoard> found = find_codes(text);
    const std::vector<FoundBoard> boards = find_boards(text, line.known);
    found.insert(found.end(), boards.begin(), boards.end());
    std::sort(found.begin(), found.end(),
              [](const FoundBoard& a, const FoundBoard& b) { return a.begin < b.begin; });
    std::u32string words;
    std::size_t at = 0;
    for (const auto& [begin, end, board] : found) {
        const Characters before = text.substr(at, begin - std::min(at, begin));
        refuse_damaged_board(before, line.known);
        // A link often shows the code that it holds.
        if (line.puzzles.empty() || line.puzzles.back().board != board ||
            before.find(U"://") == none) {
            line.puzzles.push_back({label_in(before), board});
        }
        Characters after = text.substr(end);
        if (std::string title = take_link_title(after); !title.empty()) {
            line.puzzles.back().title = std::move(title);
        }
        words += before;
        at = std::max(at, text.size() - after.size());
    }
    if (!found.empty()) {
        refuse_damaged_board(text.substr(at), line.known);
        words += text.substr(at);
        words = words.substr(0, words.find(U';'));
        line.text = has_letter(words) ? to_utf8(words) : "";
    }
}

Characters without_quote_marks(Characters text) {
    while (text.starts_with(U"> ") || text.starts_with(U">> ")) {
        text.remove_prefix(text.find(U' ') + 1);
    }
    return text;
}

} // namespace

std::size_t PackLine::quote_depth() const {
    const std::size_t spare = symbols.size() - std::min<std::size_t>(symbols.size(), board_side);
    return std::min(spare, symbols.find_first_not_of(U'>'));
}

bool PackLine::is_row() const {
    return symbols.size() - quote_depth() == board_side &&
           count_tiles(symbols, known) == symbols.size();
}

bool PackLine::is_row_of_letters() const {
    const Characters word = trimmed(symbols, U".");
    return is_row() && symbols.front() != U'.' && word.size() >= 3 &&
           std::all_of(word.begin(), word.end(), is_letter) &&
           count_tiles(word, telltale) < word.size();
}

bool PackLine::resembles_row() const {
    if (is_row()) {
        return true;
    }
    std::u32string row = symbols.substr(quote_depth());
    const std::size_t tiles = count_tiles(row, telltale);
    if (row.size() != board_side) {
        return tiles >= 3 && 2 * tiles > row.size();
    }
    // A row typed with the wrong symbols has few distinct characters; a word has many.
    std::sort(row.begin(), row.end());
    return tiles >= 4 || std::unique(row.begin(), row.end()) - row.begin() <= 4;
}

std::string PackLine::as_title() const {
    std::string_view title = text;
    const std::string_view ruling = "-=_*|:,\"'`> ";
    if (title.size() >= 3 && title.find_first_not_of(ruling) == std::string_view::npos) {
        return "";
    }
    if (const std::size_t after = title.find_first_not_of('#');
        after != 0 && after != std::string_view::npos && title[after] == ' ') {
        title.remove_prefix(after); // a Markdown heading
    }
    if (title.ends_with(",,,,,")) {
        title = title.substr(0, title.find_last_not_of(',') + 1); // a spreadsheet's empty cells
    }
    return make_title(title);
}

PackLine read_pack_line(std::string_view line, Symbols known) {
    const std::u32string tidy = to_utf32(tidy_spaces(line));
    // In Discord, ">>> " starts a quotation of several lines.
    const Characters whole = Characters(tidy).substr(tidy.starts_with(U">>> ") ? 4 : 0);
    PackLine read{.is_quoted = whole.starts_with(U"> "), .known = known};
    if (const std::u32string cells = joined_cells(whole, known); !cells.empty()) {
        read.text = to_utf8(whole);
        read.symbols = tidy_tiles(to_utf8(cells), known);
        return read;
    }
    const Characters text = trimmed(whole.substr(0, whole.find(U';')), U" ");
    const Characters bare = trimmed(text, quotes);
    // A semicolon that follows a word may be punctuation, so puzzles are looked for beyond it.
    find_puzzles(whole.substr(0, whole.starts_with(U';') ? 0 : whole.find(U" ;")), read);
    if (!read.puzzles.empty()) {
        return read;
    }
    const Characters unquoted = without_quote_marks(text);
    for (const Characters spaced_out : {bare, trimmed(unquoted, quotes)}) {
        if (const std::optional<Position> board = board_in(spaced_out, known)) {
            read.puzzles.push_back({"", *board});
            return read;
        }
    }
    refuse_damaged_board(text, known);
    if (resembles_board(bare)) {
        parse_position_of(to_utf8(bare), known);
    }
    read.symbols = tidy_tiles(to_utf8(bare), known);
    const bool is_fence = (unquoted.starts_with(U"```") || unquoted.starts_with(U"~~~")) &&
                          count_tiles(read.symbols, telltale) < board_side - 1;
    read.is_ignored = is_fence || (text.empty() && !whole.empty());
    read.text = read.is_ignored || unquoted == U">" ? "" : to_utf8(text);
    return read;
}

} // namespace backstep
