#pragma once

#include <string>
#include <string_view>

namespace backstep {

inline constexpr char32_t replacement_character = U'\uFFFD';

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that is
/// not valid UTF-8 comes back as the replacement character.
char32_t take_character(std::string_view& text);

std::string to_utf8(char32_t character);

/// A character as an error message names it: quoted if it is plain ASCII, or else as U+XXXX.
std::string describe_character(char32_t character);

} // namespace backstep
