#include "core/text_encoding.hpp"

#include "core/utf8.hpp"

#include <backstep/notation.hpp>

namespace backstep {
namespace {

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t index) {
        const auto first = static_cast<unsigned char>(bytes[index]);
        const auto second = static_cast<unsigned char>(bytes[index + 1]);
        return static_cast<char32_t>(is_big_endian ? first * 256 + second : second * 256 + first);
    };
    if (bytes.size() % 2 != 0) {
        throw NotationError("it is UTF-16 text that stops in the middle of a character");
    }
    std::string text;
    for (std::size_t index = 0; index < bytes.size(); index += 2) {
        char32_t character = unit_at(index);
        const bool is_pair = (character & 0xFC00U) == 0xD800U && index + 2 < bytes.size() &&
                             (unit_at(index + 2) & 0xFC00U) == 0xDC00U;
        if (is_pair) {
            index += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(index) & 0x3FFU);
        } else if ((character & 0xF800U) == 0xD800U) {
            character = replacement_character;
        }
        text += to_utf8(character);
    }
    return text;
}

char32_t from_windows_1252(unsigned char byte) {
    // It is Latin-1 but for these 32, of which five are unused.
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
}

/// Byte by byte, so that a file that was edited in two programs is read too. Text in Windows-1252
/// is hardly ever valid UTF-8 by chance.
std::string from_eight_bits(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const char32_t character = take_character(bytes);
        const std::size_t length = before.size() - bytes.size();
        if (character == replacement_character && length == 1) {
            text += to_utf8(from_windows_1252(static_cast<unsigned char>(before.front())));
        } else {
            text += before.substr(0, length);
        }
    }
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    // Without a mark, UTF-16 shows itself by the zero in its first character.
    const bool is_long_enough = bytes.size() >= 2;
    const bool is_big_endian = bytes.starts_with("\xFE\xFF") || (is_long_enough && bytes[0] == 0);
    const bool is_little_endian =
        bytes.starts_with("\xFF\xFE") || (is_long_enough && bytes[1] == 0);
    std::string text = is_big_endian || is_little_endian ? from_utf16(bytes, is_big_endian)
                                                         : from_eight_bits(bytes);
    if (text.find('\0') != std::string::npos) {
        throw NotationError("it is not a text file");
    }
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    return text;
}

} // namespace backstep
