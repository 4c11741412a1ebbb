#include "cli/commands.hpp"
#include "os/command_line.hpp"

#include <iostream>

namespace backstep::cli {
namespace {

CLI::App* add_generate(CLI::App& app, GenerateOptions& options) {
    CLI::App* command = app.add_subcommand(
        "generate", "Print levels: board, par, a shortest win and the backward steps read forward");
    auto* classic =
        command->add_flag("--classic", options.classic, "Quick levels in the open room");
    auto* level = os::add_text_option(*command, "--level", "N", options.level, "Journey level N");
    auto* daily = os::add_text_option(*command, "--daily", "YYYY-MM-DD", options.daily,
                                      "The puzzle of that day");
    auto* seed = os::add_text_option(*command, "--seed", "S", options.seed,
                                     "The first seed (random if not given)");
    os::add_text_option(*command, "--count", "K", options.count,
                        "How many levels, for following seeds or days (1 if not given)");
    classic->excludes(level);
    daily->excludes(classic, level, seed);
    return command;
}

CLI::App* add_descent(CLI::App& app, DescentOptions& options) {
    CLI::App* command =
        app.add_subcommand("descent", "Let a bot play Descent; print a JSON object for each run");
    os::add_text_option(*command, "--class", "NAME", options.hero_class,
                        "berserker, warrior, monk, ranger, druid, bard or illusionist")
        ->required();
    os::add_text_option(*command, "--bot", "NAME", options.bot, "careful or reckless")->required();
    os::add_text_option(*command, "--seed", "S", options.seed,
                        "The first seed (random if not given)");
    os::add_text_option(*command, "--runs", "N", options.runs,
                        "How many runs, for following seeds (1 if not given)");
    return command;
}

void run(const os::Arguments& arguments) {
    CLI::App app("The rules of Backstep, without a display.", "backstep-cli");
    os::configure(app);
    app.require_subcommand(0, 1);
    app.footer("A board is six rows of . (floor), # (pillar), g (goblin) and one of ^ v < > (the\n"
               "warrior). Quote it, since < and > redirect:\n"
               "  backstep-cli play '>#...g/....../.g..../....../....#./.g#...' DADADUA");

    std::string board;
    std::string moves;
    CLI::App* play = app.add_subcommand("play", "Play moves; print won, slain or playing BOARD");
    play->add_option("BOARD", board, "A board, a code, or a file that holds one")->required();
    play->add_option("MOVES", moves, "U, D, L, R to move and A to attack")->required();

    CLI::App* solve = app.add_subcommand("solve", "Print par and a shortest win for each board");
    solve->add_option("BOARD", board, "A board, a code, a pack, or - for standard input")
        ->required();

    CLI::App* code = app.add_subcommand("code", "Print a board's share code, or a code's board");
    code->add_option("BOARD", board, "A board, a code, or a file of boards")->required();

    GenerateOptions options;
    const CLI::App* generate = add_generate(app, options);
    DescentOptions descent_options;
    const CLI::App* descent = add_descent(app, descent_options);

    if (!os::parse(app, arguments)) {
        return;
    }
    if (play->parsed()) {
        run_play(board, moves, std::cout);
    } else if (solve->parsed()) {
        run_solve(board, std::cout);
    } else if (code->parsed()) {
        run_code(board, std::cout);
    } else if (generate->parsed()) {
        run_generate(options, std::cout);
    } else if (descent->parsed()) {
        run_descent(descent_options, std::cout);
    } else {
        throw os::BadInput(
            "a command is needed: play, solve, generate, code or descent (see --help)");
    }
}

} // namespace
} // namespace backstep::cli

int main(int count, char** values) {
    return backstep::os::run_program(
        "backstep-cli", [&] { backstep::cli::run(backstep::os::utf8_arguments(count, values)); });
}
