#include <backstep/notation.hpp>
#include <backstep/solve.hpp>

#include <iostream>

int main() {
    const auto board = backstep::parse_board(">#...g/....../.g..../....../....#./.g#...");
    const backstep::Solution solution = backstep::solve(board);
    const bool wins = backstep::play(board, solution.moves).outcome == backstep::Outcome::won;
    std::cout << "par " << solution.moves.size() << (wins ? " wins\n" : " does not win\n");
}
