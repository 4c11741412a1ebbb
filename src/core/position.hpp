// A board that may hold any of the pieces. The released `Board` holds only goblins and pillars.
#pragma once

#include <backstep/board.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace backstep {

/// Share codes and `Position` depend on these values. docs/developing/pieces.md says how to add
/// one.
enum class Piece : std::uint8_t {
    none,
    pillar,
    barrel,
    pit,
    goblin,
    wolf,
    armoured,
    slinger,
    imp,
    king
};

inline constexpr std::array all_pieces{Piece::pillar,  Piece::barrel, Piece::pit,
                                       Piece::goblin,  Piece::wolf,   Piece::armoured,
                                       Piece::slinger, Piece::imp,    Piece::king};

constexpr bool is_foe(Piece piece) {
    return piece >= Piece::goblin;
}

class Position {
public:
    constexpr Position() = default;
    constexpr Position(const Board& board)
        : warrior(board.warrior), facing(board.facing),
          planes_{board.pillars, {}, board.goblins, {}} {}

    /// `none` on the warrior's own tile.
    [[nodiscard]] constexpr Piece at(Tile tile) const {
        const auto bit = [&](std::size_t plane) {
            return (planes_[plane].bits() >> tile.index() & 1U) << plane;
        };
        return static_cast<Piece>(bit(0) | bit(1) | bit(2) | bit(3));
    }

    /// Replaces whatever piece is there.
    constexpr void put(Tile tile, Piece piece) {
        const auto set = [&](std::size_t plane) {
            const std::uint64_t bit = static_cast<std::uint64_t>(piece) >> plane & 1U;
            planes_[plane] =
                (planes_[plane] & ~TileSet{tile}) | TileSet::from_bits(bit << tile.index());
        };
        set(0);
        set(1);
        set(2);
        set(3);
    }

    [[nodiscard]] constexpr TileSet all(Piece piece) const {
        const auto matching = [&](std::size_t plane) {
            return (static_cast<unsigned>(piece) >> plane & 1U) != 0 ? planes_[plane]
                                                                     : ~planes_[plane];
        };
        return matching(0) & matching(1) & matching(2) & matching(3);
    }
    [[nodiscard]] constexpr TileSet foes() const { return planes_[2] | planes_[3]; }
    [[nodiscard]] constexpr TileSet pieces() const { return planes_[0] | planes_[1] | foes(); }
    [[nodiscard]] constexpr std::optional<Tile> faced() const { return neighbour(warrior, facing); }

    /// Nothing if it holds any piece but goblins and pillars.
    [[nodiscard]] constexpr std::optional<Board> as_board() const {
        const Board board{all(Piece::pillar), all(Piece::goblin), warrior, facing};
        return Position(board) == *this ? std::optional(board) : std::nullopt;
    }

    [[nodiscard]] constexpr bool is_same_but_for_facing(const Position& other) const {
        return warrior == other.warrior && planes_ == other.planes_;
    }
    /// It leaves out the facing. Its high bits are the best mixed.
    [[nodiscard]] constexpr std::uint64_t hash() const {
        const auto tile = static_cast<std::uint64_t>(warrior.index());
        return (planes_[0].bits() | tile << tile_count) * 0x9E37'79B9'7F4A'7C15 +
               planes_[1].bits() * 0xBF58'476D'1CE4'E5B9 +
               planes_[2].bits() * 0x94D0'49BB'1331'11EB +
               planes_[3].bits() * 0xD6E8'FEB8'6659'FD93;
    }

    friend constexpr bool operator==(const Position&, const Position&) = default;

    Tile warrior;
    Direction facing = Direction::up;

private:
    /// Each holds one bit of every tile's `Piece`, so that a search copies and compares few words.
    std::array<TileSet, 4> planes_;
};

struct HashPosition {
    std::size_t operator()(const Position& position) const {
        return static_cast<std::size_t>(position.hash() >> 32U) +
               static_cast<std::size_t>(position.facing);
    }
};

/// The tiles that hold neither a piece nor the warrior.
constexpr TileSet free_tiles(const Position& position) {
    return ~(position.pieces() | TileSet{position.warrior});
}

/// The tiles whose contents differ between two positions. The facing does not count.
constexpr TileSet changed_tiles(const Position& a, const Position& b) {
    TileSet changed = TileSet{a.warrior} ^ TileSet { b.warrior };
    for (const Piece piece : all_pieces) {
        changed = changed | (a.all(piece) ^ b.all(piece));
    }
    return changed;
}

} // namespace backstep
