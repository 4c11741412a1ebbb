#include "core/rules.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>
#include <backstep/step.hpp>

namespace backstep::test {
namespace {

std::string describe(const Playout& end) {
    if (end.outcome == Outcome::playing) {
        return "playing " + format_board(end.board);
    }
    return end.outcome == Outcome::won ? "won" : "slain";
}

/// What a screen that knows only the events would show.
Board retell(Board board, const std::vector<Event>& events) {
    for (const Event& event : events) {
        if (const auto* moved = std::get_if<WarriorMoved>(&event)) {
            REQUIRE(neighbour(board.warrior, moved->direction) == moved->to);
            board.warrior = moved->to;
            board.facing = moved->direction;
        } else if (const auto* slain = std::get_if<GoblinSlain>(&event)) {
            board.goblins.erase(slain->tile);
        } else if (const auto* goblin = std::get_if<GoblinMoved>(&event)) {
            REQUIRE(free_tiles(board).contains(goblin->to));
            REQUIRE(neighbour(goblin->from, goblin->direction) == goblin->to);
            REQUIRE(distance(goblin->to, board.warrior) < distance(goblin->from, board.warrior));
            board.goblins.erase(goblin->from);
            board.goblins.insert(goblin->to);
        }
    }
    return board;
}

} // namespace

TEST_CASE("Every turn vector gives its result") {
    const std::vector<Row> rows = read_table("turns.tsv");
    REQUIRE(rows.size() == 650);
    for (const Row& row : rows) {
        CAPTURE(row[0], row[1]);
        CHECK(describe(play(parse_board(row[0]), parse_moves(row[1]))) == row[2]);
    }
}

TEST_CASE("Goblins never share a tile and the events tell the whole turn") {
    Random random(1, Stream::test);
    for (int round = 0; round < 5000; ++round) {
        const Board board = random_board(random, 14);
        const Action action = random.pick(all_actions);
        const Turn turn = step(board, action);
        if (turn.outcome == Outcome::slain) {
            REQUIRE(std::holds_alternative<WarriorSlain>(turn.events.back()));
            continue;
        }
        const auto faced = neighbour(board.warrior, board.facing);
        const bool kills = action == Action::attack && faced && board.goblins.contains(*faced);
        REQUIRE(is_consistent(turn.board));
        REQUIRE(turn.board.goblins.size() == board.goblins.size() - (kills ? 1 : 0));
        REQUIRE(retell(board, turn.events) == turn.board);
    }
}

TEST_CASE("The safe actions are those that take a turn and are survived") {
    Random random(2, Stream::test);
    for (int round = 0; round < 5000; ++round) {
        const Board board = random_board(random);
        std::vector<Action> survived;
        for (const Action action : all_actions) {
            if (const Turn turn = step(board, action);
                turn.passed && turn.outcome != Outcome::slain) {
                survived.push_back(action);
            }
        }
        std::vector<Action> safe;
        for (const Action action : rules::safe_actions(board)) {
            safe.push_back(action);
        }
        REQUIRE(safe == survived);
    }
}

TEST_CASE("A bump takes no turn and keeps the facing") {
    const Board board = parse_board(sample_board);
    for (const Action action : {Action::up, Action::right}) {
        const Turn turn = step(board, action);
        CHECK_FALSE(turn.passed);
        CHECK(turn.board == board);
    }
    CHECK(play(board, parse_moves("ULRD")).turns == 1);
}

TEST_CASE("A death names the first goblin to reach the warrior") {
    const Turn turn =
        step(parse_board("....../..g.../.g>.../....../....../......"), Action::attack);
    const auto& death = std::get<WarriorSlain>(turn.events.back());
    CHECK(death.killer == Tile::at(1, 2));
    CHECK(death.direction == Direction::down);
}

TEST_CASE("A goblin level with the warrior waits behind a pillar") {
    const Turn turn =
        step(parse_board("....../....../>.#g../....../....../......"), Action::attack);
    CHECK(std::get<GoblinStuck>(turn.events.back()).tile == Tile::at(2, 3));
}

} // namespace backstep::test
