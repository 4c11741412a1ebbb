#include "core/utf8.hpp"

#include <iterator>

#include <fmt/format.h>
#include <utf8.h>

namespace backstep {

char32_t take_character(std::string_view& text) {
    if (const auto first = static_cast<unsigned char>(text.front()); first < 0x80) {
        text.remove_prefix(1); // most of a large pack, which the rest would make slow to read
        return first;
    }
    // No character is longer than four bytes.
    const std::string_view head = text.substr(0, 4);
    if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) {
        text.remove_prefix(1);
        return replacement_character;
    }
    const char* next = text.data();
    const char32_t character = utf8::unchecked::next(next);
    text.remove_prefix(static_cast<std::size_t>(next - text.data()));
    return character;
}

std::string to_utf8(char32_t character) {
    return to_utf8(std::u32string_view(&character, 1));
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    utf8::unchecked::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
    return text;
}

std::u32string to_utf32(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

void drop_last_character(std::string& text) {
    if (auto end = text.end(); !text.empty()) {
        utf8::unchecked::prior(end);
        text.erase(end, text.end());
    }
}

char32_t to_capital(char32_t letter) {
    const bool is_small = (letter >= U'a' && letter <= U'z') ||
                          (letter >= U'à' && letter <= U'þ' && letter != U'÷') ||
                          (letter >= U'α' && letter <= U'ω' && letter != U'ς') ||
                          (letter >= U'а' && letter <= U'я');
    if (letter == U'ё' || letter == U'œ') {
        return letter == U'ё' ? U'Ё' : U'Œ';
    }
    return is_small ? letter - 0x20 : letter;
}

std::string describe_character(char32_t character) {
    return character >= U' ' && character <= U'~'
               ? fmt::format("'{}'", static_cast<char>(character))
               : fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
}

} // namespace backstep
