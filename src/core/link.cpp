#include "core/link.hpp"

#include "core/share_code.hpp"
#include "core/title.hpp"
#include "core/utf8.hpp"

#include <charconv>

#include <fmt/format.h>

namespace backstep {
namespace {

bool is_plain_in_a_link(char32_t symbol) {
    return (symbol >= U'a' && symbol <= U'z') || (symbol >= U'A' && symbol <= U'Z') ||
           (symbol >= U'0' && symbol <= U'9');
}

} // namespace

std::string format_link(std::string_view address, const Puzzle& puzzle) {
    std::string link = std::string(address) + "#" + format_code(puzzle.board);
    link += puzzle.title.empty() ? "" : "&title=";
    for (const char byte : puzzle.title) {
        // Dots and the S of BKS are escaped too, so that no title ends a sentence or starts a code.
        const auto value = static_cast<unsigned char>(byte);
        const bool ends_prefix =
            (byte == 'S' || byte == 's') && (link.back() == 'K' || link.back() == 'k');
        link += is_plain_in_a_link(value) && !ends_prefix ? std::string(1, byte)
                                                          : fmt::format("%{:02X}", value);
    }
    return link;
}

std::string take_link_title(std::u32string_view& after_code) {
    constexpr std::u32string_view key = U"&title=";
    if (!after_code.starts_with(key)) {
        return "";
    }
    after_code.remove_prefix(key.size());
    // A browser may show the letters of other alphabets unescaped.
    const auto end = std::find_if(after_code.begin(), after_code.end(), [](char32_t symbol) {
        return !is_plain_in_a_link(symbol) && symbol != U'%' && symbol < U'À';
    });
    const std::string escaped = to_utf8(std::u32string(after_code.begin(), end));
    after_code.remove_prefix(static_cast<std::size_t>(end - after_code.begin()));
    std::string title;
    for (std::size_t at = 0; at < escaped.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = escaped.data() + at + 1;
        const bool is_escape = escaped[at] == '%' && at + 2 < escaped.size() &&
                               std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        title += is_escape ? static_cast<char>(byte) : escaped[at];
        at += is_escape ? 2 : 0;
    }
    return make_title(title);
}

} // namespace backstep
