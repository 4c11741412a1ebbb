#include "app/command_line.hpp"

#include "app/platform/display.hpp"
#include "core/curve.hpp"
#include "os/command_line.hpp"
#include "os/paths.hpp"
#include "store/board_source.hpp"
#include "store/progress_file.hpp"
#include "text/languages.hpp"

#include <backstep/notation.hpp>

namespace backstep::app {
namespace {

using Text = std::optional<std::string>;

/// The command line as it was typed.
struct Given {
    Text file, board, level, daily, room, catacombs, seed, data_dir, assets, art, screenshot, moves,
        scene, size, language;
    bool classic = false;
    bool descent = false;
    bool mute = false;
    bool speak = false;
};

std::string scene_list() {
    std::string list;
    for (const std::string_view name : scene_names()) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

std::string language_list() {
    std::string list;
    for (const text::KnownLanguage& language : text::languages) {
        list.append(list.empty() ? "" : ", ").append(language.code);
    }
    return list;
}

std::vector<os::Option> options_for(Given& typed) {
    std::vector<os::Option> options{
        {"FILE", "", &typed.file, "Play the board or the pack in a file, or import progress"},
        {"--board", "BOARD", &typed.board, "Play a code or a board, such as '>#...g/....../…'"},
        {"--classic", "", &typed.classic, "Play Classic"},
        {"--descent", "", &typed.descent, "Play Descent"},
        {"--level", "N", &typed.level, "Play level N of the Journey"},
        {"--daily", "YYYY-MM-DD", &typed.daily, "Play the puzzle of that day"},
        {"--room", "ID", &typed.room, "Play a room of the Castle, such as 3-7 or 3-s1"},
        {"--catacombs", "N", &typed.catacombs, "Play level N of the Catacombs"},
    };
    // The options listed so far each choose a way to start, so they exclude one another.
    for (auto mode = options.begin(); mode != options.end(); ++mode) {
        for (auto earlier = options.begin(); earlier != mode; ++earlier) {
            mode->excludes.push_back(earlier->name);
        }
    }
    options.insert(
        options.end(),
        {{"--seed",
          "S",
          &typed.seed,
          "The seed for --classic, --descent, --level, --catacombs or a first Journey",
          {"--daily"}},
         {"--data-dir", "DIR", &typed.data_dir, "Keep saves and settings here"},
         {"--assets", "DIR", &typed.assets, "Files here replace the compiled-in assets"},
         {"--art", "builtin|calciumtrice", &typed.art, "The art set for this run"},
         {"--language", "CODE", &typed.language, "The language for this run: " + language_list()},
         {"--speak", "", &typed.speak, "Speak the menus and the puzzles; F2 does this too"},
         {"--mute", "", &typed.mute, "Play without sound"},
         {"--screenshot", "FILE.png", &typed.screenshot,
          "Save one frame and exit; needs no display, saves no game"},
         {"--moves",
          "MOVES",
          &typed.moves,
          "Play these first: U, D, L, R and A",
          {},
          {"--screenshot"}},
         {"--scene",
          "NAME",
          &typed.scene,
          "The screen to show: " + scene_list(),
          {},
          {"--screenshot"}},
         {"--size",
          "WxH",
          &typed.size,
          "The picture's size (1280x720 if not given)",
          {},
          {"--screenshot"}}});
    return options;
}

Start read_start(const Given& typed) {
    if (typed.file && store::is_progress_file(os::to_path(*typed.file))) {
        return StartImport{os::to_path(*typed.file)};
    }
    if (const Text& source = typed.file ? typed.file : typed.board) {
        const bool is_file = os::is_present(os::to_path(*source));
        return StartPuzzles{
            os::to_path(is_file ? *source : (*source == "-" ? "Standard input" : "")),
            store::read_puzzles(*source)};
    }
    if (typed.level) {
        return StartLevel{
            static_cast<int>(os::parse_number("--level", *typed.level, 1, last_level))};
    }
    if (typed.daily) {
        return os::naming_input("--daily", [&typed] { return parse_date(*typed.daily); });
    }
    if (typed.room) {
        return os::naming_input("--room", [&typed] { return castle::parse_room_id(*typed.room); });
    }
    if (typed.catacombs) {
        return StartCatacombs{
            static_cast<int>(os::parse_number("--catacombs", *typed.catacombs, 1, last_level))};
    }
    if (typed.descent) {
        return StartDescent{};
    }
    return typed.classic ? Start(StartClassic{}) : Start(StartAtTitle{});
}

Point read_size(const std::string& text) {
    constexpr std::uint64_t largest = 8192;
    const std::size_t cross = text.find('x');
    if (cross == std::string::npos) {
        throw os::BadInput("--size: '" + text + "' is not in the form 1280x720");
    }
    const auto side = [](const char* what, const std::string& digits, int least) {
        return static_cast<int>(
            os::parse_number(what, digits, static_cast<unsigned>(least), largest));
    };
    return {side("--size, the width", text.substr(0, cross), Display::smallest_size.x),
            side("--size, the height", text.substr(cross + 1), Display::smallest_size.y)};
}

progress::ArtSet read_art(const std::string& name) {
    if (name != "builtin" && name != "calciumtrice") {
        throw os::BadInput("--art: '" + name + "' is neither builtin nor calciumtrice");
    }
    return name == "builtin" ? progress::ArtSet::builtin : progress::ArtSet::calciumtrice;
}

std::string read_language(const std::string& code, const std::filesystem::path& assets) {
    const std::string file = text::catalogue_name(code);
    if (!assets.empty() && !file.empty() && os::is_present(assets / os::to_path(file))) {
        return code;
    }
    if (const std::optional<text::KnownLanguage> known = text::language_for(code)) {
        return std::string(known->code);
    }
    throw os::BadInput("--language: '" + code + "' is not one of " + language_list());
}

Screenshot read_screenshot(const Given& typed, const std::string& file) {
    Screenshot shot{.file = os::to_path(file), .scene = typed.scene.value_or("")};
    shot.moves =
        os::naming_input("--moves", [&typed] { return parse_moves(typed.moves.value_or("")); });
    const std::vector<std::string_view> names = scene_names();
    if (typed.scene && std::find(names.begin(), names.end(), shot.scene) == names.end()) {
        throw os::BadInput("--scene: '" + shot.scene + "' is not one of " + scene_list());
    }
    shot.size = read_size(typed.size.value_or("1280x720"));
    return shot;
}

} // namespace

std::optional<CommandLine> parse_command_line(const os::Arguments& arguments) {
    Given typed;
    const os::Command program{"backstep",
                              "Backstep, a small tactics puzzle. Arrows move and Space strikes.",
                              options_for(typed)};
    if (!os::parse_command_line(program, arguments)) {
        return std::nullopt;
    }

    Options options{read_start(typed)};
    options.data_folder = os::to_path(typed.data_dir.value_or(""));
    options.assets_folder = os::to_path(typed.assets.value_or(""));
    options.is_muted = typed.mute;
    if (std::error_code ignored; typed.assets && !is_directory(options.assets_folder, ignored)) {
        throw os::BadInput("--assets: there is no folder '" + *typed.assets + "'");
    }
    if (typed.seed) {
        options.seed = os::parse_number("--seed", *typed.seed);
    }
    if (typed.art) {
        options.overrides.art = read_art(*typed.art);
    }
    if (typed.language) {
        options.overrides.language = read_language(*typed.language, options.assets_folder);
    }
    if (typed.speak) {
        options.overrides.speech = true;
    }
    return CommandLine{options, typed.screenshot
                                    ? std::optional(read_screenshot(typed, *typed.screenshot))
                                    : std::nullopt};
}

} // namespace backstep::app
