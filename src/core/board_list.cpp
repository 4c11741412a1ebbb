#include "core/board_list.hpp"

#include <backstep/notation.hpp>

#include <algorithm>
#include <string>

namespace backstep {
namespace {

std::string_view take_line(std::string_view& text) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    return line;
}

std::string_view trimmed(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

} // namespace

std::vector<Board> parse_board_list(std::string_view text) {
    if (constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::vector<Board> boards;
    std::string rows;
    std::size_t first_line = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = trimmed(take_line(text));
        if (!line.empty()) {
            first_line = rows.empty() ? number : first_line;
            rows.append(line).push_back('\n');
        }
        const bool ends_board = line.empty() || text.empty() ||
                                line.find('/') != std::string_view::npos ||
                                number - first_line + 1 == board_side;
        if (ends_board && !rows.empty()) {
            try {
                boards.push_back(parse_board(rows));
            } catch (const NotationError& error) {
                throw NotationError("line " + std::to_string(first_line) + ": " + error.what());
            }
            rows.clear();
        }
    }
    return boards;
}

} // namespace backstep
