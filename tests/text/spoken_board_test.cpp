#include "core/position_notation.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "text/piece_text.hpp"
#include "text/spoken_board.hpp"

#include <regex>

namespace backstep::test {
namespace {

/// The rows are the top of a board.
std::string told(std::string rows, Action action) {
    while (rows.size() < 41) {
        rows += "/......";
    }
    const Position board = parse_position(rows);
    return text::spoken_turn(board, castle::step(board, action));
}

} // namespace

TEST_CASE("A turn is told as what moved and fell, and then where the warrior stands") {
    CHECK(told(">....w/.#....", Action::right) ==
          "Wolf F1 to D1. You are on B1, facing right. Pillar below you.");
    CHECK(
        told(">..og./.....g", Action::attack) ==
        "You swing at nothing. Goblin falls into the pit on D1, and fills it. Goblin F2 to E2. You "
        "are on A1, facing right.");
    CHECK(told(">bg.i./.....#", Action::attack) ==
          "You strike the barrel. Goblin on C1 crushed. Imp on E1 crushed. A blast on E1. Pillar "
          "on F2 destroyed. The barrel stops on F1.");
    CHECK(told(">a....", Action::attack) == "The armour breaks. Goblin driven back to C1. Goblin "
                                            "C1 to B1. You are on A1, facing right. "
                                            "Goblin to the right.");
    CHECK(told(">....s", Action::attack) ==
          "You swing at nothing. Slinger on F1 throws. Slinger on F1 kills you.");
    CHECK(told(">#g...", Action::up).starts_with("Blocked. No turn passes. You are on A1"));
}

TEST_CASE(
    "Every turn names each foe that is left, with its tile, and the board names every piece") {
    Random random(20, Stream::test);
    for (int trial = 0; trial < 500; ++trial) {
        const Position board = random_position(random, 8);
        const castle::Turn turn = castle::step(board, random.pick(all_actions));
        const std::string words = text::spoken_turn(board, turn);
        CAPTURE(format_position(board), words);
        for (const Tile tile :
             turn.passed&& turn.outcome == Outcome::playing ? turn.board.foes() : TileSet{}) {
            const std::regex sentence(text::piece_name(turn.board.at(tile)) +
                                      " (.. to|stuck on|on) " + text::tile_name(tile));
            REQUIRE(std::regex_search(words, sentence));
        }
        for (const Tile tile : board.pieces()) {
            REQUIRE_THAT(text::spoken_board(board), mentions(text::tile_name(tile)));
            REQUIRE_THAT(text::spoken_row(board, tile.row()),
                         mentions(text::spoken_tile(board, tile)));
        }
    }
}

} // namespace backstep::test
