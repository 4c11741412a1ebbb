// The names of each piece's pictures and sounds.
#pragma once

#include "app/platform/sound.hpp"
#include "core/position.hpp"

#include <string>
#include <vector>

namespace backstep::app {

constexpr std::string_view name_of(Piece piece) {
    constexpr std::array names{"",     "pillar",   "barrel",  "pit", "goblin",
                               "wolf", "armoured", "slinger", "imp", "king"};
    static_assert(names.size() == all_pieces.size() + 1, "every piece needs a name for its art");
    return names[static_cast<std::size_t>(piece)];
}

/// The prefix of a foe's sprite names. Descent's king is too large for the board.
constexpr std::string_view figure_of(Piece foe) {
    return foe == Piece::king ? "goblin_king" : name_of(foe);
}

/// A sprite from each sheet that a board is drawn from.
inline std::vector<std::string> sprites_of(const Position& board) {
    std::vector<std::string> names{"hall", "warrior.idle.down"};
    for (const Tile tile : board.pieces()) {
        const Piece piece = board.at(tile);
        names.push_back(std::string(figure_of(piece)) + (is_foe(piece) ? ".idle.down" : ""));
    }
    return names;
}

inline std::string icon_of(Piece piece) {
    return "icon." + std::string(name_of(piece));
}

inline Sound step_sound_of(Piece foe) {
    return foe == Piece::goblin ? Sound::scurry : Sound(std::string(name_of(foe)) + "_step");
}

inline Sound death_sound_of(Piece foe) {
    return foe == Piece::goblin ? Sound::kill : Sound(std::string(name_of(foe)) + "_death");
}

} // namespace backstep::app
