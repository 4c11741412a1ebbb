// What makes the Gauntlet's puzzles differ. The tool searches by these, and a test checks them.
#pragma once

#include <backstep/step.hpp>

#include <array>
#include <span>
#include <string_view>

namespace backstep::gauntlet {

/// What happens in a win.
struct Story {
    Story(Board board, std::span<const Action> win);

    int turns = 0;
    int kills = 0;
    int misses = 0;
    int longest_wait = 0;
    int longest_spree = 0;
    int reversals = 0;
    int most_kills_on_a_tile = 0;
    /// For how long the goblin that is last to move stands still.
    int longest_sleep = 0;
    int distance_from_start = 0;
    TileSet visited;
    TileSet bones;
};

struct Idea {
    std::string_view description;
    /// Zero if the win has the idea, and larger the farther it is from that.
    int (*shortfall)(const Story&);
    /// In order of par.
    std::array<std::string_view, 6> titles;
};

/// Puzzle n has idea n modulo ten.
std::span<const Idea> ideas();

/// The same number for a layout of pillars, however it is turned or mirrored.
std::uint64_t layout_of(TileSet pillars);

} // namespace backstep::gauntlet
