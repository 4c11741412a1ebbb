// Writing a code's prefix and groups, and finding codes in what people type and paste.
#include "core/share_code.hpp"

#include "core/bad_notation.hpp"
#include "core/code_body.hpp"
#include "core/utf8.hpp"

#include <algorithm>
#include <optional>

namespace backstep {
namespace {

constexpr std::u32string_view prefix_letters = U"BKS";
constexpr std::size_t prefix_length = 4;
constexpr std::array code_versions{CodeVersion::goblins_and_pillars, CodeVersion::every_piece};
constexpr std::size_t usual_body_length = 16;
constexpr std::size_t usual_length = prefix_length + usual_body_length;
constexpr std::size_t longest_code = 34;

/// Any dash but the plain hyphen.
bool is_other_dash(char32_t symbol) {
    constexpr std::u32string_view others = U"\u00AD\u2043\u2212\u2E3A\u30FC\uFE58\uFE63";
    return symbol >= others.front() && ((symbol >= U'\u2010' && symbol <= U'\u2015') ||
                                        others.find(symbol) != std::u32string_view::npos);
}

/// In capitals, with a plain hyphen for any dash and a plain space for any blank.
char32_t plain_form(char32_t symbol) {
    if (symbol >= U'！' && symbol <= U'～') {
        symbol -= U'！' - U'!';
    }
    if (is_other_dash(symbol)) {
        return U'-';
    }
    if (is_blank(symbol) || symbol == U'\n' || symbol == U'\r') {
        return U' ';
    }
    return symbol >= U'a' && symbol <= U'z' ? symbol - U'a' + U'A' : symbol;
}

bool is_gap(char32_t symbol) {
    return symbol == U'-' || symbol == U' ';
}

bool is_digit(char32_t symbol) {
    return symbol >= U'0' && symbol <= U'9';
}

bool is_letter_or_digit(char32_t symbol) {
    return is_digit(symbol) || (symbol >= U'A' && symbol <= U'Z');
}

/// In capitals, without spaces or any kind of hyphen.
std::u32string squeezed(std::string_view text) {
    std::u32string code;
    while (!text.empty() && code.size() <= 2 * longest_code) {
        if (const char32_t symbol = plain_form(take_character(text)); !is_gap(symbol)) {
            code += symbol;
        }
    }
    return code;
}

bool has_prefix(std::u32string_view code) {
    return code.size() >= prefix_length && code.starts_with(prefix_letters) &&
           is_digit(code[prefix_length - 1]);
}

/// Taken to be the first, unless the prefix says otherwise.
CodeVersion version_of(std::u32string_view code) {
    return code.starts_with(U"BKS2") ? CodeVersion::every_piece : CodeVersion::goblins_and_pillars;
}

/// The length of a whole code that starts so.
std::size_t length_for(std::u32string_view code) {
    return prefix_length +
           body_length(version_of(code), code.size() > prefix_length ? code[prefix_length] : U'1');
}

/// Whether it starts with a code of version 2 whose 2 has changed places with the letter after it.
bool has_late_version(std::u32string code) {
    if (code.size() <= prefix_length) {
        return false;
    }
    std::swap(code[prefix_length - 1], code[prefix_length]);
    return code.starts_with(U"BKS2") &&
           is_sound_body(CodeVersion::every_piece,
                         code.substr(0, length_for(code)).substr(prefix_length));
}

[[noreturn]] void refuse_prefix() {
    throw BadNotation(msg("the share code is damaged: it should start with BKS1 or BKS2"));
}

void check_characters(const std::u32string& code) {
    if (!has_prefix(code) || code[prefix_length - 1] == U'0') {
        refuse_prefix();
    }
    if (code[prefix_length - 1] > static_cast<char32_t>(code_versions.back())) {
        throw BadNotation(msg("the share code is damaged, or is from a newer version of Backstep"));
    }
    if (const std::size_t bad = code.find_first_not_of(code_alphabet);
        bad != std::u32string::npos) {
        throw BadNotation(msg("the share code has {symbol} as character {number}, but codes are "
                              "made of digits and the letters other than I, L, O and U",
                              {{"symbol", describe_character(code[bad])}, {"number", bad + 1}}));
    }
    if (const std::size_t length = length_for(code); code.size() != length) {
        throw BadNotation(
            code.size() < length
                ? msg("the share code is too short: it should have {length} characters",
                      {{"length", length}})
                : msg("the share code is too long: it should have {length} characters",
                      {{"length", length}}));
    }
}

/// Letters and digits from a line in its plain form.
struct Stretch {
    std::u32string symbols;
    std::size_t end;
    bool is_in_fours = true;
};

/// Reads up to `count` letters and digits from `begin`, skipping gaps. A letter that looks like a
/// digit is read as that digit.
Stretch stretch_at(std::u32string_view line, std::size_t begin, std::size_t count) {
    Stretch stretch{{}, begin};
    for (std::size_t at = begin; at < line.size() && stretch.symbols.size() < count; ++at) {
        const char32_t symbol = line[at];
        if (is_letter_or_digit(symbol)) {
            const bool is_one = symbol == U'I' || symbol == U'L';
            stretch.symbols += is_one ? U'1' : (symbol == U'O' ? U'0' : symbol);
            stretch.end = at + 1;
        } else if (is_gap(symbol)) {
            stretch.is_in_fours &= stretch.symbols.size() % 4 == 0;
        } else {
            break;
        }
    }
    return stretch;
}

/// Tells a damaged code from talk of codes, such as "BKS1 favourites", by what follows the prefix.
bool continues_like_a_code(std::u32string_view rest, CodeVersion version) {
    const bool is_joined = !rest.starts_with(U' ');
    rest.remove_prefix(is_joined ? 0 : 1);
    rest = rest.substr(0, usual_length);
    const std::u32string_view word = rest.substr(0, rest.find(U' '));
    const bool has_digit = std::any_of(word.begin(), word.end(), is_digit);
    // A short code of version 2 may have no digit.
    const bool is_grouped =
        version == CodeVersion::every_piece && std::count(word.begin(), word.end(), U'-') >= 2;
    return is_joined ? has_digit || is_grouped || word == U"-" || word.size() >= usual_body_length
                     : has_digit && word.size() >= 3;
}

std::optional<FoundBoard> code_at(std::u32string_view line, std::size_t begin) {
    const Stretch head = stretch_at(line, begin, prefix_length);
    if (!has_prefix(head.symbols)) {
        if (head.symbols.starts_with(prefix_letters) &&
            has_late_version(stretch_at(line, begin, longest_code).symbols)) {
            refuse_prefix();
        }
        return std::nullopt;
    }
    const Stretch code =
        stretch_at(line, begin, length_for(stretch_at(line, begin, prefix_length + 1).symbols));
    const bool is_prefix_whole =
        head.end == begin + prefix_length && (begin == 0 || !is_letter_or_digit(line[begin - 1]));
    const auto is_sound = [body = code.symbols.substr(prefix_length)](CodeVersion version) {
        return is_sound_body(version, body);
    };
    if (std::any_of(code_versions.begin(), code_versions.end(), is_sound) ||
        (is_prefix_whole &&
         continues_like_a_code(line.substr(head.end), version_of(head.symbols)))) {
        return FoundBoard{begin, code.end, parse_code(to_utf8(code.symbols))};
    }
    return std::nullopt;
}

/// Whether two of the prefix's letters come just before a place.
bool follows_part_of_a_prefix(std::u32string_view line, std::size_t place) {
    const std::size_t reach = std::min(place, prefix_length + 2);
    const std::u32string_view before = line.substr(place - reach, reach);
    return std::count_if(prefix_letters.begin(), prefix_letters.end(), [before](char32_t letter) {
               return before.find(letter) != std::u32string_view::npos;
           }) >= 2;
}

/// Whether a code with a damaged or missing prefix starts here. One text in 32,749 would pass the
/// check by chance, so it must also be a whole word in groups of four. A body of version 2 may be
/// short and start with a letter, as many words do, so it needs a trace of the prefix or hyphens.
bool is_bare_body_at(std::u32string_view line, std::size_t begin, CodeVersion version) {
    const bool may_start_here =
        version == CodeVersion::goblins_and_pillars
            ? is_digit(line[begin])
            : is_letter_or_digit(line[begin]) &&
                  (follows_part_of_a_prefix(line, begin) ||
                   (begin + 9 < line.size() && line[begin + 4] == U'-' && line[begin + 9] == U'-'));
    if (!may_start_here) {
        return false;
    }
    const Stretch body = stretch_at(line, begin, body_length(version, line[begin]));
    return body.is_in_fours && (body.end == line.size() || !is_letter_or_digit(line[body.end])) &&
           is_sound_body(version, body.symbols);
}

} // namespace

std::vector<FoundBoard> find_codes(std::u32string_view line) {
    std::u32string plain(line);
    std::transform(plain.begin(), plain.end(), plain.begin(), plain_form);
    std::vector<FoundBoard> found;
    for (std::size_t at = 0; at < plain.size(); ++at) {
        if (const auto code =
                plain[at] == prefix_letters.front() ? code_at(plain, at) : std::nullopt) {
            found.push_back(*code);
            at = code->end - 1;
        } else if (is_bare_body_at(plain, at, CodeVersion::goblins_and_pillars) ||
                   is_bare_body_at(plain, at, CodeVersion::every_piece)) {
            refuse_prefix();
        }
    }
    return found;
}

std::string format_code(const Position& position) {
    const CodeVersion version =
        position.as_board() ? CodeVersion::goblins_and_pillars : CodeVersion::every_piece;
    std::string code;
    for (const char32_t symbol : std::u32string(prefix_letters) + static_cast<char32_t>(version) +
                                     code_body(version, position)) {
        code += code.size() % 5 == 4 ? "-" : "";
        code += static_cast<char>(symbol);
    }
    return code;
}

bool looks_like_code(std::string_view text) {
    const std::u32string code = squeezed(text);
    // A code with a damaged or missing prefix is recognised by its check characters.
    for (std::size_t lost = 0; lost <= prefix_length + 1 && lost < code.size(); ++lost) {
        for (const CodeVersion version : code_versions) {
            if (is_sound_body(version, std::u32string_view(code).substr(lost))) {
                return true;
            }
        }
    }
    return has_prefix(code) || has_late_version(code);
}

Position parse_code(std::string_view text) {
    const std::u32string code = squeezed(text);
    check_characters(code);
    const std::u32string body = code.substr(prefix_length);
    if (!is_sound_body(version_of(code), body)) {
        throw BadNotation(msg("the share code has a mistake in it: its checksum does not match"));
    }
    const std::optional<Position> position = position_in_body(version_of(code), body);
    if (!position || position->foes().empty()) {
        throw BadNotation(msg("the share code holds no board with a goblin or other foe on it"));
    }
    return *position;
}

} // namespace backstep
