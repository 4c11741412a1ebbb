#include "core/backward.hpp"
#include "core/classic.hpp"
#include "core/geometry.hpp"
#include "core/mutation.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>
#include <backstep/solve.hpp>

namespace backstep::test {

TEST_CASE("The random numbers are SplitMix64's") {
    Random random(0);
    CHECK(random.next() == 0xE220'A839'7B1D'CDAF);
    CHECK(random.next() == 0x6E78'9E6A'A1B9'65F4);
    CHECK(Random(1, Stream::classic).next() != Random(1, Stream::journey).next());
}

TEST_CASE("Every backward step replays forward") {
    const Undoing undoing = GENERATE(Undoing::brisk_turns, Undoing::any_turn);
    Random random(5, Stream::test);
    int steps = 0;
    int idle_turns = 0;
    for (int walk = 0; walk < 1000; ++walk) {
        Board board = random_won_board(random_pillars(walk % 9, random), random);
        for (int length = 0; length < 30; ++length, ++steps) {
            const auto earlier = step_backward(board, undoing, random);
            if (!earlier) {
                break;
            }
            const Turn turn = step(earlier->board, earlier->action);
            REQUIRE((turn.passed && turn.outcome != Outcome::slain && turn.board == board));
            const bool missed = earlier->action == Action::attack &&
                                earlier->board.goblins.size() == board.goblins.size();
            idle_turns += missed ? 1 : 0;
            board = earlier->board;
        }
    }
    CHECK(steps > 2000);
    CHECK((idle_turns > 0) == (undoing == Undoing::any_turn));
}

TEST_CASE("Ten thousand Classic levels are won by their own steps and none by Space alone") {
    const std::vector attacks(100, Action::attack);
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        const Level level = classic_level(seed);
        CAPTURE(seed);
        const Playout end = play(level.board, level.steps);
        REQUIRE(end.outcome == Outcome::won);
        REQUIRE(end.turns == static_cast<int>(level.steps.size()));
        REQUIRE(inner_tiles.contains(end.board.warrior));
        REQUIRE(play(level.board, level.shortest_win).outcome == Outcome::won);
        REQUIRE(level.shortest_win.size() <= level.steps.size());
        REQUIRE(play(level.board, attacks).outcome != Outcome::won);
        REQUIRE((level.board.goblins.size() >= 2 && level.board.pillars.empty()));
    }
}

TEST_CASE("A floor cut in two is not connected") {
    CHECK(is_floor_connected(parse_board(sample_board).pillars));
    CHECK_FALSE(
        is_floor_connected(parse_board(".#..g>/#...../....../....../....../......").pillars));
    // The end of one row does not touch the start of the next.
    CHECK_FALSE(
        is_floor_connected(parse_board("g>..#./.....#/....../....../....../......").pillars));
}

} // namespace backstep::test
