// The editor's values: the board being drawn, and the puzzles that the player has kept.
#pragma once

#include "core/pack.hpp"

#include <cstdint>
#include <vector>

namespace backstep::progress {

/// The first ones paint a piece, and are in the order of `brush_pieces`.
enum class Brush : std::uint8_t {
    pillar,
    pit,
    barrel,
    goblin,
    wolf,
    armoured,
    slinger,
    imp,
    king,
    warrior,
    eraser,
    lock,
};
inline constexpr int brush_count = static_cast<int>(Brush::lock) + 1;
inline constexpr std::array brush_pieces{Piece::pillar,  Piece::pit,  Piece::barrel,
                                         Piece::goblin,  Piece::wolf, Piece::armoured,
                                         Piece::slinger, Piece::imp,  Piece::king};
static_assert(brush_pieces.size() == all_pieces.size() &&
                  brush_pieces.size() == static_cast<std::size_t>(Brush::warrior),
              "every piece needs a brush");

/// `none` for a brush that paints no piece.
constexpr Piece piece_of(Brush brush) {
    const auto index = static_cast<std::size_t>(brush);
    return index < brush_pieces.size() ? brush_pieces[index] : Piece::none;
}

/// Nothing but the warrior. A draft, unlike a puzzle, may have no foe.
inline constexpr Position empty_room = Board{{}, {}, Tile(14), Direction::right};

/// The brush to apply to a tile: the eraser if the tile already holds what `brush` paints.
Brush stroke_for(const Position& board, Brush brush, Tile tile);

/// The warrior's brush moves him, or turns him if he is there already. No other brush covers him.
/// The lock changes no board.
Position paint(Position board, Brush brush, Tile tile);

struct Workshop {
    Puzzle draft{"", empty_room};
    std::vector<Puzzle> puzzles;
    /// Drafts that were replaced before they had a foe, so that they could not become puzzles.
    std::vector<Puzzle> sketches;
    /// The draft's pieces that Make it harder must leave alone.
    TileSet locked;

    friend bool operator==(const Workshop&, const Workshop&) = default;
};

/// Every state of the draft, and an index into them.
class DraftHistory {
public:
    /// Starts at the workshop's draft, with its sketches as earlier states that undo reaches.
    explicit DraftHistory(const Workshop& workshop);

    [[nodiscard]] const Puzzle& current() const { return drafts_[cursor_]; }
    /// `continues` merges it into the previous change, so that one drag is one undo step.
    void change(const Puzzle& draft, bool continues = false);

    [[nodiscard]] bool can_undo() const { return cursor_ > 0; }
    [[nodiscard]] bool can_redo() const { return cursor_ + 1 < drafts_.size(); }
    /// Each does nothing if there is no state to go to.
    void undo() { cursor_ -= can_undo() ? 1 : 0; }
    void redo() { cursor_ += can_redo() ? 1 : 0; }

private:
    std::vector<Puzzle> drafts_;
    std::size_t cursor_;
};

} // namespace backstep::progress
