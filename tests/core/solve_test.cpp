#include "core/solver.hpp"
#include "reference/plain_solver.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>

#include <algorithm>

namespace backstep::test {
namespace {

struct Census {
    int boards = 0;
    int winnable = 0;
    std::size_t highest_par = 0;
};

void count_boards(Board board, int goblins, int first_tile, Solver& solver, Census& census) {
    if (goblins == 0) {
        const Solution solution = solver.solve(board);
        ++census.boards;
        census.winnable += solution.verdict == Verdict::winnable ? 1 : 0;
        census.highest_par = std::max(census.highest_par, solution.moves.size());
        return;
    }
    for (int index = first_tile; index < tile_count; ++index) {
        if (Tile(index) != board.warrior) {
            Board more = board;
            more.goblins.insert(Tile(index));
            count_boards(more, goblins - 1, index + 1, solver, census);
        }
    }
}

std::vector<int> open_room_census(int goblins) {
    Solver solver;
    Census census;
    for (const Tile warrior : ~TileSet{}) {
        for (const Direction facing : all_directions) {
            count_boards({{}, {}, warrior, facing}, goblins, 0, solver, census);
        }
    }
    return {census.boards, census.winnable, static_cast<int>(census.highest_par)};
}

} // namespace

TEST_CASE("Every par vector gives its par and a win of that length") {
    const std::vector<Row> rows = read_table("par.tsv");
    REQUIRE(rows.size() == 300);
    for (const Row& row : rows) {
        CAPTURE(row[0]);
        const Board board = parse_board(row[0]);
        const Solution solution = solve(board);
        if (row[1] == "unsolvable") {
            CHECK(solution.verdict == Verdict::unsolvable);
        } else {
            CHECK(std::to_string(solution.moves.size()) == row[1]);
            CHECK(play(board, solution.moves).outcome == Outcome::won);
        }
    }
}

TEST_CASE("The census of the open room holds up to three goblins") {
    CHECK(open_room_census(1) == std::vector{5'040, 4'008, 6});
    CHECK(open_room_census(2) == std::vector{85'680, 43'428, 8});
    CHECK(open_room_census(3) == std::vector{942'480, 233'850, 10});
}

TEST_CASE("The census of the open room holds for four and five goblins", "[.slow]") {
    CHECK(open_room_census(4) == std::vector{7'539'840, 835'820, 10});
    CHECK(open_room_census(5) == std::vector{46'747'008, 2'422'184, 11});
}

TEST_CASE("The solver agrees with a plain one on random boards") {
    Random random(3, Stream::test);
    Solver solver;
    for (int round = 0; round < 3000; ++round) {
        const Board board = random_board(random, 5);
        CAPTURE(format_board(board));
        REQUIRE(static_cast<int>(solver.solve(board).moves.size()) ==
                reference::par(board).value_or(0));
    }
}

TEST_CASE("A search that passes its limit is undecided") {
    CHECK(solve(parse_board(sample_board), 5).verdict == Verdict::undecided);
}

} // namespace backstep::test
