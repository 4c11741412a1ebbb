#pragma once

#include "app/platform/units.hpp"
#include "app/scenes/scene.hpp"
#include "core/date.hpp"
#include "os/program.hpp"
#include "progress/settings.hpp"

#include <backstep/step.hpp>

#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

namespace backstep::app {

struct StartAtTitle {};
struct StartClassic {};
struct StartDescent {};
struct StartLevel {
    int number;
};
/// From a file, or one board on its own.
struct StartPuzzles {
    std::filesystem::path file;
    std::vector<Puzzle> puzzles;
};
using Start =
    std::variant<StartAtTitle, StartPuzzles, StartClassic, StartDescent, StartLevel, Date>;

struct ScreenshotOptions {
    std::filesystem::path file;
    std::vector<Action> moves;
    std::optional<Screen> screen;
};

struct Options {
    Start start;
    std::optional<std::uint64_t> seed;
    /// Empty for the system's usual place, or for none at all in a screenshot.
    std::filesystem::path data_folder;
    std::filesystem::path assets_folder;
    std::optional<progress::ArtSet> art;
    bool is_muted = false;
    std::optional<Point> size;
    std::optional<ScreenshotOptions> screenshot;
};

/// Nothing if it has answered --help or --version. Throws os::BadInput.
std::optional<Options> parse_options(const os::Arguments& arguments);

} // namespace backstep::app
