#include "app/run.hpp"

#include "app/command_line.hpp"
#include "app/game/application.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/sdl_host.hpp"
#include "os/console.hpp"
#include "os/memory.hpp"
#include "os/system.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

HostServices real_services() {
    return {SDL_GetKeyFromScancode, os::local_date, os::random_seed,  session::Pacing::threads,
            BACKSTEP_SITE,          nullptr,        system_locales(), open_system_voice};
}

void play(Options options) {
    os::return_large_blocks();
    const Desktop desktop(Desktop::Screen::real);
    if (options.data_folder.empty()) {
        options.data_folder = preference_folder();
    }
    Application game(options, real_services());
    SdlHost host(game.display());
    Loop loop(host, game);
    if (does_resizing_block) {
        host.redraw_while_waiting([&loop] { loop.redraw(); });
    }
    while (!game.wants_to_quit()) {
        loop.run_once();
    }
}

} // namespace

void run(const os::Arguments& arguments) {
    try {
        const std::optional<CommandLine> given = parse_command_line(arguments);
        if (given && given->screenshot) {
            take_screenshot(given->options, *given->screenshot, real_services());
        } else if (given) {
            play(given->options);
        }
    } catch (const std::exception& error) {
        // Outside Windows, options most likely come from a script, which an error box would block.
        const bool has_options =
            std::any_of(arguments.begin(), arguments.end(),
                        [](const std::string& word) { return word.starts_with("--"); });
        if (!os::can_print_errors() && (!has_options || os::is_windows)) {
            show_error_box(tr(message_of(error)));
        }
        throw;
    }
}

} // namespace backstep::app
