// A text file of puzzles. docs/sharing.md describes what is read.
#pragma once

#include <backstep/board.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace backstep {

struct Puzzle {
    /// Only ever shown as text. May be empty.
    std::string title;
    Board board;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

inline constexpr std::size_t most_puzzles = 100'000;

/// Reads a file's bytes or the clipboard's text. Throws a NotationError that names the line and the
/// cause; nothing damaged is passed over.
std::vector<Puzzle> parse_pack(std::string_view bytes);

std::string format_pack(std::span<const Puzzle> puzzles);

/// Whether a title would be read back from a pack as itself.
bool is_usable_title(const std::string& title);

} // namespace backstep
