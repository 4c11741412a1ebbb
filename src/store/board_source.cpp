#include "store/board_source.hpp"

#include "core/share_code.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"

#include <backstep/notation.hpp>

#include <algorithm>

namespace backstep::store {
namespace {

template <typename Read>
std::vector<Puzzle> read_from(const std::string& name, const Read& read) {
    try {
        return read_pack_text(name, read());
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

/// The first word of a message that is meant as a code.
std::vector<Puzzle> read_code_among_words(std::string_view text) {
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-";
    for (std::size_t start = text.find_first_of(letters); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_not_of(letters, start);
        if (const std::string_view word = text.substr(start, end - start); looks_like_code(word)) {
            return {{"", parse_code(word)}};
        }
        start = text.find_first_of(letters, end);
    }
    return {};
}

std::vector<Puzzle> parse_pack_or_message(std::string_view text) {
    std::vector<Puzzle> pack = parse_pack(text);
    return pack.empty() ? read_code_among_words(text) : pack;
}

template <typename Parse>
std::vector<Puzzle> read_with(const Parse& parse, const std::string& name, std::string_view bytes) {
    if (bytes.size() > os::largest_file) {
        throw os::BadInput(name + " is larger than 16 MB");
    }
    std::vector<Puzzle> puzzles = os::naming_input(name, [&] { return parse(bytes); });
    if (puzzles.empty()) {
        throw os::BadInput(name + " holds no board or code");
    }
    return puzzles;
}

} // namespace

std::vector<Puzzle> read_pack_text(const std::string& name, std::string_view bytes) {
    return read_with(parse_pack, name, bytes);
}

std::vector<Puzzle> read_pasted_text(std::string_view text) {
    return read_with(parse_pack_or_message, "The clipboard", text);
}

std::vector<Puzzle> read_pack_file(const std::filesystem::path& file) {
    return read_from(os::to_text(file), [&file] { return os::read_file(file); });
}

std::vector<Puzzle> read_puzzles(const std::string& argument) {
    if (os::is_present(os::to_path(argument))) {
        return read_pack_file(os::to_path(argument));
    }
    if (argument == "-") {
        return read_from("standard input", os::read_standard_input);
    }
    const std::string what = looks_like_a_file_name(argument) && !looks_like_code(argument)
                                 ? "there is no file '" + argument + "', and it is not a board"
                                 : "bad board";
    return {{"", os::naming_input(what, [&argument] { return parse_board(argument); })}};
}

Board read_one_board(const std::string& argument) {
    const std::vector<Puzzle> puzzles = read_puzzles(argument);
    if (puzzles.size() != 1) {
        throw os::BadInput(argument + " holds " + std::to_string(puzzles.size()) +
                           " boards, where one is wanted");
    }
    return puzzles.front().board;
}

} // namespace backstep::store
