#include "core/title.hpp"

#include "core/utf8.hpp"

namespace backstep {

std::string tidy_spaces(std::string_view text) {
    std::u32string tidy;
    tidy.reserve(text.size());
    bool needs_a_space = false;
    while (!text.empty()) {
        if (const char32_t symbol = take_character(text); is_blank(symbol) || symbol < U' ') {
            needs_a_space = !tidy.empty();
        } else {
            if (needs_a_space) {
                tidy += U' ';
            }
            tidy += symbol;
            needs_a_space = false;
        }
    }
    return to_utf8(tidy);
}

std::string make_title(std::string_view text, std::size_t longest) {
    const std::string title = tidy_spaces(text);
    const std::u32string characters = to_utf32(title);
    return characters.size() <= longest ? title : to_utf8(characters.substr(0, longest - 1)) + "…";
}

bool was_shortened(std::string_view title) {
    return title.ends_with("…") && to_utf32(title).size() == longest_title;
}

} // namespace backstep
