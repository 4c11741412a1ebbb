// All of a player's progress as one file, to take to another device.
#pragma once

#include "progress/merge.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace backstep::store {

struct NamedPack {
    std::string name;
    std::vector<Puzzle> puzzles;

    friend bool operator==(const NamedPack&, const NamedPack&) = default;
};

struct ProgressFile {
    progress::Career career;
    std::vector<NamedPack> packs;

    friend bool operator==(const ProgressFile&, const ProgressFile&) = default;
};

/// Whether a file begins as one does, whatever it has been renamed to.
bool is_progress_file(const std::filesystem::path& file);

std::string format_progress_file(const ProgressFile& file);
/// A run points into `content`. Throws FormatError or NewerVersion.
ProgressFile parse_progress_file(std::string_view bytes, const descent::Content& content);

} // namespace backstep::store
