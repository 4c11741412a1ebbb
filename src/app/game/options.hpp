#pragma once

#include "app/platform/units.hpp"
#include "castle/campaign.hpp"
#include "core/date.hpp"
#include "core/pack.hpp"
#include "session/overrides.hpp"

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

namespace backstep::app {

struct StartAtTitle {};
struct StartClassic {};
struct StartDescent {};
struct StartCatacombs {
    int number;
};
struct StartLevel {
    int number;
};
/// From a file, or one board on its own.
struct StartPuzzles {
    std::filesystem::path file;
    std::vector<Puzzle> puzzles;
};
/// At the title, after importing a file of progress.
struct StartImport {
    std::filesystem::path file;
};
using Start = std::variant<StartAtTitle, StartImport, StartPuzzles, StartClassic, StartDescent,
                           StartLevel, Date, castle::RoomId, StartCatacombs>;

struct Options {
    Start start;
    std::optional<std::uint64_t> seed;
    /// If empty, nothing is loaded or saved.
    std::filesystem::path data_folder;
    std::filesystem::path assets_folder;
    session::Overrides overrides;
    bool is_muted = false;
    /// The window has exactly this size, whatever was saved.
    std::optional<Point> size;
    /// The size of a point, whatever the screen's is.
    std::optional<Scale> point;
    bool starts_with_touch = false;
    bool is_read_only = false;
    /// How long the first level may take to make before a progress bar is shown instead.
    std::chrono::milliseconds patience{250};
};

} // namespace backstep::app
