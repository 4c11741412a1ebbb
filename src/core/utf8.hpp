#pragma once

#include <string>
#include <string_view>

namespace backstep {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that is
/// not valid UTF-8 comes back as the replacement character.
char32_t take_character(std::string_view& text);

std::string to_utf8(char32_t character);
std::string to_utf8(std::u32string_view characters);
std::u32string to_utf32(std::string_view text);

/// The text must be valid UTF-8.
void drop_last_character(std::string& text);

/// For Latin-1, Greek and Russian letters. Any other stays as it is.
char32_t to_capital(char32_t letter);

/// Spaces of every width, tabs, and characters that show nothing.
constexpr bool is_blank(char32_t character) {
    if (character < U'\u00A0') {
        return character == U' ' || character == U'\t';
    }
    return std::u32string_view(U"\u00A0\u202F\u205F\u2060\u3000\uFEFF").find(character) !=
               std::u32string_view::npos ||
           (character >= U'\u2000' && character <= U'\u200F');
}

/// A character as an error message names it: quoted if it is plain ASCII, or else as U+XXXX.
std::string describe_character(char32_t character);

} // namespace backstep
