#include "gauntlet/ideas.hpp"

#include <algorithm>

namespace backstep::gauntlet {
namespace {

int lacking(int have, int wanted) {
    return std::max(0, wanted - have);
}

constexpr TileSet corners{Tile(0), Tile(board_side - 1), Tile(tile_count - board_side),
                          Tile(tile_count - 1)};

constexpr std::array all_ideas{
    Idea{"Hardly a swing is wasted",
         [](const Story& story) { return lacking(story.turns / 30, story.misses); },
         {"Clean Edge", "Waste Nothing", "The Miser's Blade", "Every Blow Counts", "Surgeon",
          "Not a Breath Spare"}},
    Idea{"He waits three turns running",
         [](const Story& story) { return lacking(story.longest_wait, 3); },
         {"Hold Still", "Count to Three", "The Long Breath", "Stone Nerves", "Vigil",
          "The Patient Knight"}},
    Idea{"He ends where he began",
         [](const Story& story) { return story.distance_from_start; },
         {"There and Back", "Home Again", "Full Circle", "The Prodigal", "Round Trip", "Odyssey"}},
    Idea{"Three goblins fall in three turns",
         [](const Story& story) { return lacking(story.longest_spree, 3); },
         {"Single File", "Hat Trick", "The Harvest", "Three Strokes", "Threshing Floor",
          "The Reaper's Row"}},
    Idea{
        "He keeps stepping straight back the way he came",
        [](const Story& story) { return lacking(story.reversals, story.turns / 8 + 2); },
        {"Two-Step", "On Second Thoughts", "The Feint", "Pendulum", "Cold Feet", "Dancing Master"}},
    Idea{"He crosses most of the room",
         [](const Story& story) {
             return lacking(story.visited.size(), std::min(story.turns * 3 / 5, 19));
         },
         {"A Brisk Walk", "The Scenic Route", "Beating the Bounds", "Grand Tour", "Pilgrimage",
          "Every Flagstone"}},
    Idea{"One goblin stands still long after the rest have set off",
         [](const Story& story) {
             return (lacking(story.longest_sleep, std::min(story.turns / 3, 12)) + 1) / 2;
         },
         {"Let It Lie", "The Sleeper", "Tiptoe", "Late to the Feast", "The Sentry",
          "Rude Awakening"}},
    Idea{"Goblin after goblin dies on one tile",
         [](const Story& story) {
             return lacking(story.most_kills_on_a_tile, std::clamp(story.kills / 2 + 1, 3, 4));
         },
         {"X Marks the Spot", "The Block", "Bone Heap", "Same Place, Later", "The Ossuary",
          "Barrow"}},
    Idea{"He is driven into two corners",
         [](const Story& story) { return lacking((story.visited & corners).size(), 2); },
         {"Cornered", "Back to the Wall", "Nooks", "Pillar to Post", "The Far Corners",
          "Nowhere Left"}},
    Idea{"The goblins die all over the room",
         [](const Story& story) { return lacking(story.bones.size(), std::min(story.kills, 6)); },
         {"Breadcrumbs", "One Here, One There", "Scattered Bones", "Divide and Conquer",
          "The Long Trail", "The Last Step"}},
};

} // namespace

Story::Story(Board board, std::span<const Action> win) : visited{board.warrior} {
    const Tile start = board.warrior;
    TileSet sleepers = board.goblins;
    std::array<int, tile_count> kills_on{};
    int wait = 0;
    int spree = 0;
    bool has_just_moved = false;
    for (const Action action : win) {
        const Turn swing = step(board, Action::attack);
        const bool can_kill =
            swing.outcome != Outcome::slain && swing.board.goblins.size() < board.goblins.size();
        const bool swings = action == Action::attack;
        wait = swings && !can_kill ? wait + 1 : 0;
        spree = swings && can_kill ? spree + 1 : 0;
        misses += wait > 0 ? 1 : 0;
        reversals +=
            !swings && has_just_moved && direction_of(action) == opposite(board.facing) ? 1 : 0;
        has_just_moved = !swings;
        longest_wait = std::max(longest_wait, wait);
        longest_spree = std::max(longest_spree, spree);

        const Turn turn = step(board, action);
        for (const Event& event : turn.events) {
            if (const auto* slain = std::get_if<GoblinSlain>(&event)) {
                ++kills;
                ++kills_on[static_cast<std::size_t>(slain->tile.index())];
                bones.insert(slain->tile);
                sleepers.erase(slain->tile);
            } else if (const auto* moved = std::get_if<GoblinMoved>(&event)) {
                sleepers.erase(moved->from);
            }
        }
        ++turns;
        longest_sleep += sleepers.empty() ? 0 : 1;
        board = turn.board;
        visited.insert(board.warrior);
    }
    most_kills_on_a_tile = *std::max_element(kills_on.begin(), kills_on.end());
    distance_from_start = distance(start, board.warrior);
}

std::span<const Idea> ideas() {
    return all_ideas;
}

std::uint64_t layout_of(TileSet pillars) {
    std::uint64_t least = pillars.bits();
    // Flipping about the diagonal and about the middle, turn by turn, gives all eight.
    for (int flip = 0; flip < 8; ++flip) {
        TileSet flipped;
        for (const Tile tile : pillars) {
            flipped.insert(flip % 2 == 0
                               ? Tile(tile.column() * board_side + tile.row())
                               : Tile(tile.row() * board_side + board_side - 1 - tile.column()));
        }
        pillars = flipped;
        least = std::min(least, pillars.bits());
    }
    return least;
}

} // namespace backstep::gauntlet
