// Finds and judges candidates for the Castle's rooms. docs/developing/castle.md shows its use.
#include "castle/explain.hpp"
#include "castle/room_search.hpp"
#include "castle/traps.hpp"
#include "core/position_notation.hpp"
#include "os/command_line.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "rooms/rules.hpp"
#include "store/campaign_tables.hpp"

#include <backstep/notation.hpp>

#include <iostream>
#include <set>
#include <sstream>

namespace backstep::rooms {
namespace {

using Text = std::optional<std::string>;

struct Wishes {
    Text ideas, pieces, extras, most, par, tail, sketch, seed, count, work;
    bool has_trap = false;
};

int number_in(const Text& text, int usual) {
    return text ? static_cast<int>(os::parse_number("a number", *text, 0, 1'000'000)) : usual;
}

std::vector<Piece> pieces_in(const Text& symbols) {
    std::vector<Piece> pieces;
    for (const char symbol : symbols.value_or("")) {
        pieces.push_back(
            parse_draft(symbol + std::string("^..../....../....../....../....../......"))
                .at(Tile(0)));
    }
    return pieces;
}

castle::Ideas ideas_named(const std::string& list) {
    castle::Ideas ideas;
    std::istringstream names(list);
    for (std::string name; std::getline(names, name, ',');) {
        const auto* found = std::find(castle::idea_names.begin(), castle::idea_names.end(), name);
        if (found == castle::idea_names.end()) {
            throw os::BadInput("no idea is called " + name);
        }
        ideas.insert(static_cast<castle::Idea>(found - castle::idea_names.begin()));
    }
    return ideas;
}

/// It gives nothing of the solution away.
void print_judgement(const Position& board) {
    const Solution solution = castle::solve(board);
    std::cout << format_position(board);
    if (solution.moves.empty()) {
        std::cout << "  no win\n";
        return;
    }
    constexpr std::array greed_names{"wins", "may-lose", "loses"};
    const int par = static_cast<int>(solution.moves.size());
    const castle::Explanation found = run_to_end(castle::Explainer(board, solution.moves));
    std::cout << "  par=" << par << " pieces=" << board.pieces().size()
              << " idle=" << found.idle.size() << " dull="
              << castle::count_padding(board, solution.moves) +
                     castle::count_repeats(solution.moves)
              << " greed="
              << greed_names.at(static_cast<std::size_t>(castle::outcome_of_greed(board)))
              << " hasty=" << castle::hasty_wins(board)
              << "% wins=" << castle::count_shortest_wins(board, par)
              << " tail=" << castle::tail_of(board, solution.moves)
              << " surprise=" << castle::surprise(board, par) / 100
              << " needs=" << format_ideas(found.needed) << std::endl;
}

castle::RoomPlan plan_for(const Wishes& wishes) {
    const std::string par = wishes.par.value_or("6-16");
    castle::RoomPlan plan{ideas_named(wishes.ideas.value_or("")),
                          pieces_in(wishes.pieces),
                          pieces_in(wishes.extras),
                          number_in(wishes.most, 7),
                          number_in(par.substr(0, par.find('-')), 0),
                          number_in(par.substr(par.find('-') + 1), 0),
                          castle::quick_limit / 4};
    if (!wishes.sketch && std::none_of(plan.pieces.begin(), plan.pieces.end(), is_foe)) {
        throw os::BadInput("--pieces must name a foe");
    }
    plan.further_shortfall = [has_trap = wishes.has_trap, tail = number_in(wishes.tail, 4)](
                                 const Position& board, std::span<const Action> win) {
        return std::max(0, castle::tail_of(board, win) - tail) +
               (has_trap ? 2 - static_cast<int>(castle::outcome_of_greed(board)) : 0);
    };
    return plan;
}

void search(const Wishes& wishes) {
    const castle::RoomPlan plan = plan_for(wishes);
    const std::optional<Position> sketch =
        wishes.sketch ? std::optional(parse_position(*wishes.sketch)) : std::nullopt;
    const int count = number_in(wishes.count, 20);
    int budget = std::min(number_in(wishes.work, 20), 2000) * 1'000'000;
    std::set<std::string> shapes;
    for (std::uint64_t index = 0; budget > 0 && std::ssize(shapes) < count; ++index) {
        castle::RoomSearch one(
            plan,
            Random(static_cast<std::uint64_t>(number_in(wishes.seed, 0)), Stream::catacombs, index),
            sketch);
        if (const std::optional<castle::Level>& found = one.advance(budget);
            found && shapes.insert(shape_of(found->board)).second) {
            print_judgement(found->board);
        }
    }
    if (std::ssize(shapes) < count) {
        std::cerr << "The work ran out. Raise --work, or try another --seed.\n";
    }
}

/// The board at the start and after each move, side by side.
void show(const Position& start, const std::string& moves) {
    std::array<std::string, board_side + 1> lines;
    const auto add = [&lines](const std::string& label, const Position& board) {
        lines[0] += (label + "        ").substr(0, board_side + 2);
        for (std::size_t row = 0; row < board_side; ++row) {
            lines[row + 1] +=
                format_position(board).substr(row * (board_side + 1), board_side) + "  ";
        }
    };
    castle::Turn turn{start};
    add("start", start);
    for (const Action action : parse_moves(moves)) {
        if (turn.outcome == Outcome::playing) {
            turn = castle::step(turn.board, action);
            constexpr std::array endings{"", " won", " DEAD"};
            add(format_moves({&action, 1}) +
                    (turn.passed ? endings.at(static_cast<std::size_t>(turn.outcome)) : " bump"),
                turn.board);
        }
    }
    for (const std::string& line : lines) {
        std::cout << line << '\n';
    }
}

void check(const std::string& file) {
    const std::string stem = os::to_text(os::to_path(file).stem());
    const int number = static_cast<int>(os::parse_number(
        "the wing in the file's name", stem.substr(stem.find('-') + 1), 1, castle::wing_count));
    castle::Campaign campaign = store::load_campaign(store::Assets::compiled_in());
    castle::Wing& wing = campaign.wings.at(static_cast<std::size_t>(number - 1));
    wing = store::parse_wing(os::read_file(os::to_path(file)));
    Faults faults = check_wing(number - 1, wing);
    const Faults shared = check_across_wings(campaign);
    faults.insert(faults.end(), shared.begin(), shared.end());
    for (const std::string& fault : faults) {
        std::cout << fault << '\n';
    }
    if (!faults.empty()) {
        throw std::runtime_error("the wing breaks a rule");
    }
}

void run(const os::Arguments& arguments) {
    Wishes wishes;
    Text board;
    Text moves;
    const os::Option board_option{.name = "BOARD", .target = &board, .is_required = true};
    const std::optional<std::string> command = os::parse_command_line(
        {.name = "backstep-rooms",
         .help = "Finds and judges rooms for the Castle.",
         .subcommands =
             {{"search",
               "Print candidates, without their solutions",
               {{"--ideas", "A,B", &wishes.ideas, "The ideas that it must need"},
                {"--pieces", "SYMBOLS", &wishes.pieces,
                 "The pieces that it must have, such as ggo"},
                {"--extras", "SYMBOLS", &wishes.extras, "The kinds that may be added"},
                {"--most", "N", &wishes.most, "The most pieces (7)"},
                {"--par", "A-B", &wishes.par, "The range of par (6-16)"},
                {"--tail", "N", &wishes.tail,
                 "The most turns spent on a last foe that falls to a plain blow (4)"},
                {"--trap", "", &wishes.has_trap, "Heading for the soonest kill must lose"},
                {"--sketch", "BOARD", &wishes.sketch, "Start from this board"},
                {"--seed", "S", &wishes.seed, "(0)"},
                {"--count", "K", &wishes.count, "How many to print (20)"},
                {"--work", "M", &wishes.work, "Give up after this many million positions (20)"}}},
              {"judge", "Print the same line for any board", {board_option}},
              {"show",
               "Print the board after each move",
               {board_option, {"MOVES", "", &moves, ""}}},
              {"check",
               "Print the rules that a wing's file breaks",
               {{.name = "FILE", .target = &board, .is_required = true}}}}},
        arguments);
    if (command == "search") {
        search(wishes);
    } else if (command == "judge") {
        print_judgement(parse_position(board.value()));
    } else if (command == "show") {
        show(parse_position(board.value()), moves.value_or(""));
    } else if (command == "check") {
        check(board.value());
    } else if (command) {
        throw os::BadInput("a command is needed (see --help)");
    }
}

} // namespace
} // namespace backstep::rooms

int main(int count, char** values) {
    return backstep::os::run_program("backstep-rooms", [&] {
        backstep::rooms::run(backstep::os::utf8_arguments(count, values));
    });
}
