#include "app/run.hpp"

#include "app/application.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/sdl_host.hpp"
#include "os/console.hpp"
#include "os/files.hpp"
#include "os/system.hpp"

namespace backstep::app {
namespace {

Surroundings real_surroundings() {
    return {SDL_GetKeyFromScancode, os::local_date};
}

void take_screenshot(Options options, const ScreenshotOptions& shot) {
    const bool needs_puzzle = !shot.moves.empty() || (shot.screen && needs_a_game(*shot.screen));
    if (needs_puzzle && std::holds_alternative<StartAtTitle>(options.start)) {
        options.start = StartLevel{1};
    }
    const Desktop desktop(Desktop::Screen::none);
    Application game(options, real_surroundings());
    // Long enough for a win's stars to land, and short of the restart after a death.
    constexpr int settling_ticks = 78;
    game.session().settings().speed = progress::AnimationSpeed::normal;
    game.session().settings().preview = false;
    for (const Action move : shot.moves) {
        game.director().handle(
            Press{move == Action::attack ? Command::strike : static_cast<Command>(move)});
    }
    // The editor's screens show the puzzle that was named, over the editor.
    if (shot.screen && is_of_the_editor(*shot.screen)) {
        game.session().library().change_draft({"", game.session().game().level.board});
        game.director().carry_out(Open{Screen::editor});
    }
    if (shot.screen && shot.screen != Screen::puzzle) {
        game.director().carry_out(Open{*shot.screen});
    }
    game.capture(); // some scenes begin when they are first seen
    const bool would_end = shot.screen == Screen::harder || shot.screen == Screen::waiting;
    for (int tick = 0; tick < (would_end ? 0 : settling_ticks); ++tick) {
        game.tick();
    }
    os::write_file(shot.file, game.capture().to_png());
}

void play(Options options) {
    const Desktop desktop(Desktop::Screen::real);
    if (options.data_folder.empty()) {
        options.data_folder = preference_folder();
    }
    Application game(options, real_surroundings());
    SdlHost host(game.display());
    for (Loop loop(host, game); !game.wants_to_quit();) {
        loop.run_once();
    }
}

} // namespace

void run(const os::Arguments& arguments) {
    try {
        const std::optional<Options> options = parse_options(arguments);
        if (options && options->screenshot) {
            take_screenshot(*options, *options->screenshot);
        } else if (options) {
            play(*options);
        }
    } catch (const std::exception& error) {
        if (!os::can_print_errors()) {
            show_error_box(error.what());
        }
        throw;
    }
}

} // namespace backstep::app
