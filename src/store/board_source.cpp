#include "store/board_source.hpp"

#include "core/board_list.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"

#include <backstep/notation.hpp>

#include <algorithm>

namespace backstep::store {
namespace {

template <typename Read>
std::vector<Board> boards_from(const std::string& name, const Read& read) {
    try {
        std::vector<Board> boards =
            os::naming_input(name, [&] { return parse_board_list(read()); });
        if (boards.empty()) {
            throw os::BadInput(name + " holds no board");
        }
        return boards;
    } catch (const os::FileError& error) {
        throw os::BadInput(error.what());
    }
}

bool looks_like_a_file_name(const std::string& argument) {
    const auto is_tile = [](char symbol) {
        return std::string_view(".#g^v<>/\r\n").find(symbol) != std::string_view::npos;
    };
    const auto tiles = std::count_if(argument.begin(), argument.end(), is_tile);
    return static_cast<std::size_t>(tiles) * 2 < argument.size();
}

} // namespace

std::vector<Board> read_board_file(const std::filesystem::path& file) {
    return boards_from(os::to_text(file), [&file] { return os::read_file(file); });
}

std::vector<Board> read_boards(const std::string& argument) {
    if (os::is_present(os::to_path(argument))) {
        return read_board_file(os::to_path(argument));
    }
    if (argument == "-") {
        return boards_from("standard input", os::read_standard_input);
    }
    const std::string what = looks_like_a_file_name(argument)
                                 ? "there is no file '" + argument + "', and it is not a board"
                                 : "bad board";
    return {os::naming_input(what, [&argument] { return parse_board(argument); })};
}

Board read_one_board(const std::string& argument) {
    const std::vector<Board> boards = read_boards(argument);
    if (boards.size() != 1) {
        throw os::BadInput(argument + " holds " + std::to_string(boards.size()) +
                           " boards, where one is wanted");
    }
    return boards.front();
}

} // namespace backstep::store
