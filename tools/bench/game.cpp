// Times Descent's rules, the drawing of frames (compared with a blank frame), and large saves.
// docs/developing/performance.md has the method and the latest figures.
#include "game.hpp"

#include "app/platform/desktop.hpp"
#include "app/platform/sdl_host.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "os/system.hpp"
#include "timing.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>

namespace backstep::bench {

using namespace app;

HostServices services() {
    return {SDL_GetKeyFromScancode, os::local_date, os::random_seed};
}

Options options_for(const std::filesystem::path& folder) {
    return {
        .seed = 1, .data_folder = folder, .overrides = {progress::ArtSet::builtin}, .size = window};
}

void win_level(Application& game, int number, const std::function<void()>& after_each_turn) {
    game.session().puzzles().open({progress::Mode::journey, 1, number}, std::chrono::minutes(1));
    game.director().carry_out(Open{Screen::puzzle});
    for (const Action action : std::vector(game.session().puzzles().game().level.shortest_win)) {
        game.director().handle(Press{command_for(action)});
        after_each_turn();
    }
}

namespace {

/// 0 where the system does not say.
double resident_megabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    double kilobytes = 0;
    while (status >> word && word != "VmRSS:") {
    }
    status >> kilobytes;
    return kilobytes / 1024;
}

void time_career(const std::filesystem::path& folder) {
    std::cout << "| Levels won | Memory MB | Saving a win ms | Starting ms |\n| --- | --- | --- | "
                 "--- |\n";
    Application game(options_for(folder), services());
    Samples saves;
    for (int level = 1; level <= 1000; ++level) {
        win_level(game, level, [&game] { game.tick(); });
        saves.push_back(time_ms([&game] { game.session().wait_until_saved(); }));
        game.draw(0);
        if (level == 10 || level == 100 || level % 250 == 0) {
            const double memory = resident_megabytes();
            Notices notices;
            const double start = time_ms([&] {
                const session::Session session({folder, store::SaveFolder::Access::read_only},
                                               store::Assets::compiled_in(), notices);
            });
            std::cout << "| " << level << " | " << memory << " | " << percentile(saves, 50) << " | "
                      << start << " |" << std::endl;
            saves.clear();
        }
    }
}

/// Idles in a real window, with the music on and a pad attached, until the process is killed.
void idle_with_a_pad(const std::filesystem::path& folder) {
    const Desktop desktop(Desktop::Screen::real);
    Application game(options_for(folder), services());
    game.draw(0);
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                              SDL_CONTROLLER_BUTTON_MAX, 0);
    SdlHost host(game.display());
    for (Loop loop(host, game); !game.wants_to_quit();) {
        loop.run_once();
    }
}

void run(const os::Arguments& arguments) {
    const std::string what = arguments.size() == 2 ? arguments[0] : "";
    if (what != "frames" && what != "career" && what != "pad") {
        throw os::BadInput("usage: backstep-bench-game frames|career|pad NEW-FOLDER");
    }
    const std::filesystem::path folder = os::to_path(arguments[1]);
    if (!std::filesystem::create_directory(folder)) {
        throw os::BadInput(arguments[1] + " exists already, and its saves would be replaced");
    }
    if (what == "pad") {
        idle_with_a_pad(folder);
        return;
    }
    std::cout << std::fixed << std::setprecision(2);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); // sounds are decoded and mixed, but not heard
    const Desktop desktop(Desktop::Screen::none);
    what == "career" ? time_career(folder) : time_frames(folder);
}

} // namespace
} // namespace backstep::bench

int main(int count, char** values) {
    return backstep::os::run_program("backstep-bench-game", [&] {
        backstep::bench::run(backstep::os::utf8_arguments(count, values));
    });
}
