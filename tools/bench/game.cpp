// Times Descent's rules, the drawing of frames (compared with a blank frame), and large saves.
// docs/developing/performance.md has the method and the latest figures.
#include "app/descent/view/four_way.hpp"
#include "app/game/application.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/sdl_host.hpp"
#include "descent/bot.hpp"
#include "descent/generate.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "os/system.hpp"
#include "store/content_tables.hpp"
#include "timing.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>

namespace backstep::bench {
namespace {

using namespace app;
using namespace descent;
using Samples = std::vector<double>;

constexpr Point window{1280, 720};

HostServices services() {
    return {SDL_GetKeyFromScancode, os::local_date, os::random_seed};
}

Options options_for(const std::filesystem::path& folder, bool is_muted = true) {
    return {.seed = 1,
            .data_folder = folder,
            .overrides = {progress::ArtSet::builtin},
            .is_muted = is_muted,
            .size = window};
}

class Table {
public:
    explicit Table(const Samples& blank_frames) : baseline_(percentile(blank_frames, 50)) {
        std::cout << "| What | Samples | Median ms | 99th percentile ms | In blank frames |\n"
                     "| --- | --- | --- | --- | --- |\n";
        add("A blank frame", blank_frames);
    }

    void add(std::string_view what, const Samples& samples) const {
        std::cout << "| " << what << " | " << samples.size() << " | " << percentile(samples, 50)
                  << " | " << percentile(samples, 99) << " | "
                  << percentile(samples, 99) / baseline_ << " |" << std::endl;
    }

private:
    double baseline_;
};

Samples time_blank_frames() {
    Display display(window);
    Samples samples(500);
    for (double& sample : samples) {
        sample = time_ms([&display] {
            display.begin_canvas(window / 2);
            display.show_canvas(Rect::at({}, window));
            display.present();
        });
    }
    return samples;
}

/// A turn is the order, the monsters' answer, and all that the screen then needs.
void time_rules(const Table& table, const Content& content) {
    Samples turns;
    Samples floors;
    for (const HeroClass& hero_class : content.classes) {
        Run run = start_as_bot(content, 1, hero_class);
        Run trial = run;
        play_out(run, BotStyle::careful, [&](const Run&, const Order& order, const Events&) {
            const bool is_fighting = trial.floor.is_fighting();
            Events events;
            const double time = time_ms([&] {
                act(trial, order, events);
                forecast(trial);
                const View seen(trial);
            });
            if (is_fighting) {
                turns.push_back(time);
            }
        });
    }
    for (int seed = 0; seed < 2000; ++seed) {
        floors.push_back(time_ms([&] {
            make_floor(content, content.tuning, static_cast<unsigned>(seed), 1 + seed % 9);
        }));
    }
    table.add("A turn of a fight", turns);
    table.add("Making a floor", floors);
}

/// The orders of the first winning run that the careful bot has as a Warrior.
std::pair<Run, std::vector<Order>> winning_run(const Content& content) {
    for (std::uint64_t seed = 1;; ++seed) {
        const Run start = start_as_bot(content, seed, content.classes[1]);
        Run run = start;
        std::vector<Order> orders;
        play_out(run, BotStyle::careful, [&orders](const Run&, const Order& order, const Events&) {
            orders.push_back(order);
        });
        if (run.is_crowned) {
            return {start, orders};
        }
    }
}

void time_panes(const Table& table, const Content& content) {
    auto [run, orders] = winning_run(content);
    Display display(window);
    const Art art(store::Assets::compiled_in(store::embedded_media()), false);
    FourWayView four_way;
    DungeonView view(run);
    Samples samples;
    Millis now = 0;
    for (const Order& order : orders) {
        Events events;
        act(run, order, events);
        view.play(run, events, now, {});
        view.take_due_sounds(now);
        Frame frame{now += 100};
        display.begin_canvas(window / 2);
        Painter painter(display, art, frame, window / 2, Scale{});
        samples.push_back(time_ms([&] {
            four_way.draw_panes(painter, view);
            SDL_RenderFlush(SDL_GetRenderer(display.window()));
        }));
    }
    table.add("The four panes", samples);
}

/// Whole frames of the real game, six for each order, on the last three floors.
void time_descent_frames(const Table& table, const std::filesystem::path& folder,
                         bool is_four_way) {
    Application game(options_for(folder), services());
    DescentSession& runs = game.session().descent();
    const auto [start, orders] = winning_run(runs.content());
    runs.choose_seed(start.seed);
    runs.begin(*start.hero.hero_class, start.hero.rolls);
    game.session().settings().four_way_view = is_four_way;
    game.director().carry_out(Open{Screen::descent});
    std::map<Style, Samples> samples;
    for (const Order& order : orders) {
        game.director().carry_out(Give{order});
        const Floor& floor = runs.run().floor;
        for (int frame = 0; frame < 6 && floor.depth >= kings_floor - 2; ++frame) {
            game.tick();
            game.tick();
            samples[floor.style()].push_back(time_ms([&game] { game.draw(0); }));
        }
    }
    const std::string view = is_four_way ? ", four ways" : "";
    table.add("A frame of the Keep" + view, samples[Style::keep]);
    table.add("A frame of the Warren" + view, samples[Style::warren]);
    table.add("A frame of the court" + view, samples[Style::court]);
}

void win_level(Application& game, int number, const std::function<void()>& after_each_turn) {
    game.session().puzzles().open({progress::Mode::journey, 1, number}, std::chrono::minutes(1));
    game.director().carry_out(Open{Screen::puzzle});
    for (const Action action : std::vector(game.session().puzzles().game().level.shortest_win)) {
        game.director().handle(Press{command_for(action)});
        after_each_turn();
    }
}

void time_puzzle_frames(const Table& table, const std::filesystem::path& folder) {
    Application game(options_for(folder), services());
    Samples samples;
    for (int level = 60; level < 65; ++level) {
        win_level(game, level, [&] {
            for (int frame = 0; frame < 6; ++frame) {
                game.tick();
                samples.push_back(time_ms([&game] { game.draw(0); }));
            }
        });
    }
    table.add("A frame of a puzzle", samples);
}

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
    Application game(options_for(folder, false), services());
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
    const Desktop desktop(Desktop::Screen::none);
    if (what == "career") {
        time_career(folder);
        return;
    }
    const auto content = store::load_content(store::Assets::compiled_in());
    const Table table(time_blank_frames());
    time_rules(table, *content);
    time_panes(table, *content);
    time_puzzle_frames(table, folder);
    time_descent_frames(table, folder, false);
    time_descent_frames(table, folder, true);
}

} // namespace
} // namespace backstep::bench

int main(int count, char** values) {
    return backstep::os::run_program("backstep-bench-game", [&] {
        backstep::bench::run(backstep::os::utf8_arguments(count, values));
    });
}
