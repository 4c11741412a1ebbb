// A position is one number, written in base 32. Three more characters hold its remainder by a
// prime. Changing one character adds a small multiple of a power of 32 to the number, and so does
// swapping two neighbours; the prime divides neither, so both are always caught.
//
// In version 1 the number has a digit in base three for each tile, and always takes 13 characters.
// Ten kinds of tile would take 25, so version 2 lists only the pieces: how many, which set of
// tiles, and the kind of each. The count is the first character and fixes the length, so a missing
// character is always caught too.
#include "core/code_body.hpp"

#include <algorithm>
#include <vector>

namespace backstep {
namespace {

constexpr std::size_t first_version_digits = 13;
constexpr std::size_t check_length = 3;
constexpr std::uint64_t prime = 32'749;
constexpr int other_tiles = tile_count - 1;
/// The first character has no digit for more pieces than this. The number holds the rest.
constexpr int most_counted = 31;
constexpr std::uint64_t counts_beyond = other_tiles - most_counted + 1;

/// A number of any size, to which digits of any base are appended.
class Number {
public:
    Number() = default;
    explicit Number(std::u32string_view characters) {
        for (const char32_t symbol : characters) {
            append(code_alphabet.find(symbol), 32);
        }
    }

    void append(std::uint64_t digit, std::uint64_t base) {
        for (std::uint64_t& own : digits_) {
            digit += own * base;
            own = digit % 32;
            digit /= 32;
        }
        for (; digit != 0; digit /= 32) {
            digits_.push_back(digit % 32);
        }
    }

    /// Removes and returns the digit that was appended last.
    std::uint64_t take(std::uint64_t base) {
        std::uint64_t rest = 0;
        for (auto own = digits_.rbegin(); own != digits_.rend(); ++own) {
            rest = rest * 32 + *own;
            *own = rest / base;
            rest %= base;
        }
        while (!digits_.empty() && digits_.back() == 0) {
            digits_.pop_back();
        }
        return rest;
    }

    [[nodiscard]] std::size_t length() const { return digits_.size(); }
    [[nodiscard]] std::u32string written(std::size_t length) const {
        std::u32string characters(length, U'0');
        std::transform(
            digits_.begin(), digits_.end(), characters.rbegin(),
            [](std::uint64_t digit) { return code_alphabet[static_cast<std::size_t>(digit)]; });
        return characters;
    }

private:
    /// In base 32, least significant first.
    std::vector<std::uint64_t> digits_;
};

/// The ways to choose `some` of `all` things.
std::uint64_t choices(int all, int some) {
    std::uint64_t ways = some <= all ? 1 : 0;
    for (int chosen = 0; chosen < some && ways != 0; ++chosen) {
        ways = ways * static_cast<std::uint64_t>(all - chosen) /
               static_cast<std::uint64_t>(chosen + 1);
    }
    return ways;
}

std::vector<Tile> tiles_besides(Tile warrior) {
    std::vector<Tile> tiles;
    for (const Tile tile : ~TileSet{warrior}) {
        tiles.push_back(tile);
    }
    return tiles;
}

void append_warrior(Number& number, const Position& position) {
    number.append(static_cast<std::uint64_t>(position.warrior.index()), tile_count);
    number.append(static_cast<std::uint64_t>(position.facing), all_directions.size());
}

Position take_warrior(Number& number) {
    Position position;
    position.facing = static_cast<Direction>(number.take(all_directions.size()));
    position.warrior = Tile(static_cast<int>(number.take(tile_count)));
    return position;
}

constexpr std::array first_version_pieces{Piece::none, Piece::pillar, Piece::goblin};

void append_every_tile(Number& number, const Position& position) {
    const std::vector<Tile> tiles = tiles_besides(position.warrior);
    for (auto tile = tiles.rbegin(); tile != tiles.rend(); ++tile) {
        const Piece piece = position.at(*tile);
        number.append(piece == Piece::goblin ? 2 : static_cast<std::uint64_t>(piece), 3);
    }
}

void take_every_tile(Number& number, Position& position) {
    for (const Tile tile : tiles_besides(position.warrior)) {
        position.put(tile, first_version_pieces[static_cast<std::size_t>(number.take(3))]);
    }
}

/// The base of version 2's digits, so a further piece needs a further version.
constexpr std::size_t second_version_kinds = 9;
static_assert(all_pieces.size() == second_version_kinds, "a new piece needs a new share code");

/// A set of tiles is numbered by its place among all sets of its size.
void append_pieces(Number& number, const Position& position) {
    std::uint64_t set = 0;
    int count = 0;
    int index = 0;
    for (const Tile tile : tiles_besides(position.warrior)) {
        if (const Piece piece = position.at(tile); piece != Piece::none) {
            number.append(static_cast<std::uint64_t>(piece) - 1, second_version_kinds);
            set += choices(index, ++count);
        }
        ++index;
    }
    number.append(set, choices(other_tiles, count));
    if (count >= most_counted) {
        number.append(static_cast<std::uint64_t>(count - most_counted), counts_beyond);
    }
}

void take_pieces(Number& number, int count, Position& position) {
    count += count == most_counted ? static_cast<int>(number.take(counts_beyond)) : 0;
    std::uint64_t set = number.take(choices(other_tiles, count));
    const std::vector<Tile> tiles = tiles_besides(position.warrior);
    for (int index = other_tiles - 1; count > 0; --index) {
        if (choices(index, count) <= set) {
            set -= choices(index, count--);
            position.put(tiles[static_cast<std::size_t>(index)],
                         all_pieces[static_cast<std::size_t>(number.take(second_version_kinds))]);
        }
    }
}

/// The length of the largest number for each value of the first character.
std::array<std::size_t, most_counted + 1> digits_by_count() {
    std::array<std::size_t, most_counted + 1> lengths{};
    Position largest;
    largest.warrior = Tile(other_tiles);
    largest.facing = all_directions.back();
    for (int count = 1; count <= other_tiles; ++count) {
        largest.put(Tile(other_tiles - count), all_pieces.back());
        Number number;
        append_pieces(number, largest);
        append_warrior(number, largest);
        std::size_t& length = lengths[static_cast<std::size_t>(std::min(count, most_counted))];
        length = std::max(length, number.length());
    }
    return lengths;
}

/// Version 2 adds one, so that a mistake in the version's digit is caught as well.
std::u32string check_of(CodeVersion version, std::u32string_view characters) {
    std::uint64_t remainder = 0;
    for (const char32_t symbol : characters) {
        remainder = (remainder * 32 + code_alphabet.find(symbol)) % prime;
    }
    Number check;
    check.append((remainder + (version == CodeVersion::every_piece ? 1 : 0)) % prime, 1);
    return check.written(check_length);
}

} // namespace

std::size_t body_length(CodeVersion version, char32_t first) {
    if (version == CodeVersion::goblins_and_pillars) {
        return first_version_digits + check_length;
    }
    static const std::array digits = digits_by_count();
    return 1 + digits[code_alphabet.find(first) % digits.size()] + check_length;
}

std::u32string code_body(CodeVersion version, const Position& position) {
    Number number;
    std::u32string body;
    if (version == CodeVersion::goblins_and_pillars) {
        append_every_tile(number, position);
    } else {
        body = code_alphabet[static_cast<std::size_t>(
            std::min(position.pieces().size(), most_counted))];
        append_pieces(number, position);
    }
    append_warrior(number, position);
    body += number.written(body_length(version, body[0]) - check_length - body.size());
    return body + check_of(version, body);
}

bool is_sound_body(CodeVersion version, std::u32string_view body) {
    return !body.empty() && body.size() == body_length(version, body.front()) &&
           body.find_first_not_of(code_alphabet) == std::u32string_view::npos &&
           body.ends_with(check_of(version, body.substr(0, body.size() - check_length)));
}

std::optional<Position> position_in_body(CodeVersion version, std::u32string_view body) {
    const bool has_count = version == CodeVersion::every_piece;
    Number number(body.substr(0, body.size() - check_length).substr(has_count ? 1 : 0));
    Position position = take_warrior(number);
    if (has_count) {
        take_pieces(number, static_cast<int>(code_alphabet.find(body.front())), position);
    } else {
        take_every_tile(number, position);
    }
    return number.length() == 0 ? std::optional(position) : std::nullopt;
}

} // namespace backstep
