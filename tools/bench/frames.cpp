#include "app/descent/view/four_way.hpp"
#include "descent/bot.hpp"
#include "descent/generate.hpp"
#include "game.hpp"
#include "progress/castle_progress.hpp"
#include "store/content_tables.hpp"
#include "timing.hpp"

#include <iostream>
#include <thread>

namespace backstep::bench {
namespace {

using namespace app;
using namespace descent;

/// Prints rows of times. The machine's speed drifts, so blank frames are timed all through a row's
/// samples and each row is compared with its own.
class Table {
public:
    Table() {
        std::cout
            << "| What | Samples | Median ms | 99th percentile ms | Blank frame ms | In blank "
               "frames |\n| --- | --- | --- | --- | --- | --- |\n";
    }

    void add(const std::string& what, double time) {
        const auto is_named = [&what](const Row& row) { return row.what == what; };
        const auto found = std::find_if(rows_.begin(), rows_.end(), is_named);
        Row& row = found == rows_.end() ? rows_.emplace_back(Row{what}) : *found;
        constexpr std::size_t samples_between_blanks = 60;
        if (row.times.size() % samples_between_blanks == 0) {
            time_blank_frames(row.blanks);
        }
        row.times.push_back(time);
    }

    void print() {
        for (const auto& [what, times, blanks] : std::exchange(rows_, {})) {
            std::cout << "| " << what << " | " << times.size() << " | " << percentile(times, 50)
                      << " | " << percentile(times, 99) << " | " << percentile(blanks, 50) << " | "
                      << percentile(times, 99) / percentile(blanks, 50) << " |" << std::endl;
        }
    }

private:
    struct Row {
        std::string what;
        Samples times;
        Samples blanks;
    };

    /// Several in a row, so that the median is of frames whose memory is in the cache.
    void time_blank_frames(Samples& samples) {
        for (int frame = 0; frame < 20; ++frame) {
            samples.push_back(time_ms([this] {
                display_.begin_canvas(window / 2);
                display_.show_canvas(Rect::at({}, window));
                display_.present();
            }));
        }
    }

    Display display_{window};
    std::vector<Row> rows_;
};

/// Times a frame with its tick. It then rests until the next is due, which is when the game's other
/// threads would have a core.
double time_paced_frame(Application& game) {
    const double time = time_ms([&game] {
        game.tick();
        game.draw(0);
    });
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(tick_length - time));
    return time;
}

/// Enough to load a new world and fade it in.
constexpr int arrival_frames = 20;

/// A turn is the order, the monsters' answer, and all that the screen then needs.
void time_rules(Table& table, const Content& content) {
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
                table.add("A turn of a fight", time);
            }
        });
    }
    for (int seed = 0; seed < 2000; ++seed) {
        table.add("Making a floor", time_ms([&] {
                      make_floor(content, content.tuning, static_cast<unsigned>(seed),
                                 1 + seed % 9);
                  }));
    }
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

void time_panes(Table& table, const Content& content) {
    auto [run, orders] = winning_run(content);
    Display display(window);
    const Art art(store::Assets::compiled_in(store::embedded_media()), false);
    FourWayView four_way;
    DungeonView view(run);
    Millis now = 0;
    for (const Order& order : orders) {
        Events events;
        act(run, order, events);
        view.play(run, events, now, {});
        view.take_due_sounds(now);
        Frame frame{now += 100};
        display.begin_canvas(window / 2);
        Painter painter(display, art, frame, window / 2, Scale{});
        table.add("The four panes", time_ms([&] {
                      four_way.draw_panes(painter, view);
                      SDL_RenderFlush(SDL_GetRenderer(display.window()));
                  }));
    }
}

/// Whole frames of the real game: those of each floor's arrival, and then three for each order.
void time_descent_frames(Table& table, const std::filesystem::path& folder, bool is_four_way) {
    Application game(options_for(folder), services());
    game.draw(0);
    DescentSession& runs = game.session().descent();
    const auto [start, orders] = winning_run(runs.content());
    runs.choose_seed(start.seed);
    runs.begin(*start.hero.hero_class, start.hero.rolls);
    game.session().settings().four_way_view = is_four_way;
    game.director().carry_out(Open{Screen::descent});
    const std::string view = is_four_way ? ", four ways" : "";
    const std::map<Style, std::string> names{
        {Style::keep, "The Keep"}, {Style::warren, "The Warren"}, {Style::court, "The court"}};
    int depth = 0;
    for (const Order& order : orders) {
        const Floor& floor = runs.run().floor;
        if (std::exchange(depth, floor.depth) != floor.depth) {
            for (int frame = 0; frame < arrival_frames; ++frame) {
                table.add("Reaching a floor" + view, time_paced_frame(game));
            }
        }
        for (int frame = 0; frame < 3; ++frame) {
            for (int tick = 0; tick < 4; ++tick) {
                game.tick();
            }
            table.add(names.at(floor.style()) + view, time_ms([&game] { game.draw(0); }));
        }
        game.director().carry_out(Give{order});
    }
}

void time_puzzle_frames(Table& table, const std::filesystem::path& folder) {
    Application game(options_for(folder), services());
    game.draw(0);
    for (int level = 60; level < 65; ++level) {
        win_level(game, level, [&] {
            for (int frame = 0; frame < 6; ++frame) {
                game.tick();
                table.add("A level of the Journey", time_ms([&game] { game.draw(0); }));
            }
        });
    }
}

void time_wings(Table& table, const std::filesystem::path& folder, progress::ArtSet set) {
    Options options = options_for(folder);
    options.overrides.art = set;
    Application game(options, services());
    game.draw(0);
    PuzzleSession& puzzles = game.session().puzzles();
    const std::string art = set == progress::ArtSet::builtin ? "" : ", Calciumtrice";
    for (int visit = 0; visit < 3 * castle::wing_count; ++visit) {
        game.director().carry_out(Open{Screen::castle_map});
        for (int frame = 0; frame < arrival_frames; ++frame) {
            table.add("Opening the map" + art, time_paced_frame(game));
        }
        puzzles.open(progress::castle_id(puzzles.campaign(), {visit % castle::wing_count, 10}), {});
        game.director().carry_out(Open{Screen::puzzle});
        for (int frame = 0; frame < arrival_frames; ++frame) {
            table.add("Entering a wing" + art, time_paced_frame(game));
        }
        for (const Action action : std::vector(puzzles.game().level.shortest_win)) {
            game.director().handle(Press{command_for(action)});
            for (int frame = 0; frame < 6; ++frame) {
                game.tick();
                table.add("A room of the Castle" + art, time_ms([&game] { game.draw(0); }));
            }
        }
    }
}

} // namespace

void time_frames(const std::filesystem::path& folder) {
    const auto content = store::load_content(store::Assets::compiled_in());
    Table table;
    time_rules(table, *content);
    time_panes(table, *content);
    time_puzzle_frames(table, folder);
    time_wings(table, folder, progress::ArtSet::builtin);
    time_wings(table, folder, progress::ArtSet::calciumtrice);
    time_descent_frames(table, folder, false);
    time_descent_frames(table, folder, true);
    table.print();
}

} // namespace backstep::bench
