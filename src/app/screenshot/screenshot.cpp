#include "app/screenshot/screenshot.hpp"

#include "app/game/application.hpp"
#include "app/platform/desktop.hpp"
#include "app/screenshot/autoplay.hpp"
#include "os/files.hpp"

namespace backstep::app {
namespace {

/// What must be set up for a screen to have something to show.
enum class Needs : std::uint8_t {
    nothing,
    game,
    room,
    pack,
    draft,
    unmade_level,
    won_day,
    run,
    four_way
};

struct Staging {
    std::string_view name;
    Screen screen;
    Needs needs = Needs::nothing;
    Moment moment = Moment::any;

    [[nodiscard]] bool needs_run() const { return needs == Needs::run || needs == Needs::four_way; }
};

// Scripts use these names, so they never change.
constexpr auto stagings = std::to_array<Staging>({
    {"title", Screen::title},
    {"puzzle", Screen::puzzle, Needs::game},
    {"pause", Screen::pause, Needs::game},
    {"puzzles", Screen::puzzles},
    {"more", Screen::more},
    {"statistics", Screen::statistics},
    {"help-menu", Screen::aids, Needs::game},
    {"puzzle-menu", Screen::puzzle_menu, Needs::game},
    {"calendar", Screen::calendar},
    {"daily-result", Screen::daily_result, Needs::won_day},
    {"map", Screen::level_map},
    {"catacombs-map", Screen::catacomb_map},
    {"castle", Screen::castle_map},
    {"wing-opening", Screen::wing_opening, Needs::room},
    {"wing-closing", Screen::wing_closing, Needs::room},
    {"ending", Screen::ending, Needs::room},
    {"solution", Screen::solution, Needs::game},
    {"building", Screen::building, Needs::game},
    {"packs", Screen::packs},
    {"pack", Screen::pack, Needs::pack},
    {"pack-puzzle", Screen::pack_puzzle, Needs::pack},
    {"manage-packs", Screen::manage_packs, Needs::pack},
    {"pack-menu", Screen::pack_menu, Needs::pack},
    {"rename-pack", Screen::pack_naming, Needs::pack},
    {"editor", Screen::editor, Needs::draft},
    {"editor-menu", Screen::editor_menu, Needs::draft},
    {"editor-solution", Screen::draft_solution, Needs::draft},
    {"harder", Screen::harder, Needs::draft},
    {"save", Screen::save_draft, Needs::draft},
    {"creation", Screen::creation},
    {"new-run", Screen::new_run, Needs::run},
    {"best-runs", Screen::best_runs},
    {"daily-run", Screen::daily_run},
    {"descent-more", Screen::descent_more},
    {"history", Screen::history, Needs::run, Moment::end},
    {"bestiary", Screen::bestiary, Needs::run, Moment::boons_held},
    {"shop", Screen::offer, Needs::run, Moment::shop},
    {"boss", Screen::descent, Needs::run, Moment::boss},
    {"introduction", Screen::introduction},
    {"four-way", Screen::descent, Needs::four_way, Moment::fight},
    {"descent", Screen::descent, Needs::run},
    {"vault", Screen::vault, Needs::run, Moment::vault},
    {"results", Screen::results, Needs::run, Moment::end},
    {"level-up", Screen::level_up, Needs::run, Moment::level_up},
    {"descent-pause", Screen::descent_pause, Needs::run},
    {"abandon", Screen::abandon, Needs::run},
    {"offer", Screen::offer, Needs::run, Moment::offer},
    {"hero-pack", Screen::bag, Needs::run, Moment::item_held},
    {"hero-sheet", Screen::hero_sheet, Needs::run, Moment::boons_held},
    {"floor-map", Screen::floor_map, Needs::run, Moment::boons_held},
    {"log", Screen::log, Needs::run, Moment::boons_held},
    {"settings", Screen::settings},
    {"aid-settings", Screen::aid_settings},
    {"keys", Screen::keys},
    {"gamepad", Screen::gamepad},
    {"notices", Screen::notices},
    {"how-to-play", Screen::how_to_play},
    {"progress", Screen::transfer},
    {"credits", Screen::credits},
    {"waiting", Screen::waiting, Needs::unmade_level},
});

const Staging& staging_named(std::string_view name) {
    return *std::find_if(stagings.begin(), stagings.end(),
                         [name](const Staging& one) { return one.name == name; });
}

void show_run_at(Application& game, Moment moment) {
    game.director().carry_out(Open{Screen::title}); // no scene may see the run being replaced
    autoplay_until(game.session().descent(), moment);
    game.director().carry_out(Open{Screen::descent});
}

void press_moves(Application& game, std::span<const Action> moves) {
    for (const Action move : moves) {
        game.director().handle(Press{command_for(move)});
    }
}

/// Opens the Gauntlet, and picks an added pack for the screens that rename one.
void prepare_packs(PackLibrary& packs) {
    packs.open(session::gauntlet_key);
    if (packs.list_added().empty()) {
        packs.add({}, {packs.puzzles().begin(), packs.puzzles().begin() + 2});
        packs.open(session::gauntlet_key);
    }
    packs.managed_key = packs.list_added().front();
}

/// The first room, unless the game is in the Castle already.
void enter_a_room(Application& game) {
    PuzzleSession& puzzles = game.session().puzzles();
    game.director().carry_out(Open{Screen::title}); // no scene may see the game being replaced
    if (!puzzles.has_game() || puzzles.game().id.mode != progress::Mode::castle) {
        puzzles.open(progress::castle_id(puzzles.campaign(), {}), {});
    }
    game.director().carry_out(Open{Screen::puzzle});
}

/// Wins a fixed day, so that the picture is the same on any date.
void win_a_day(Application& game) {
    PuzzleSession& puzzles = game.session().puzzles();
    game.director().carry_out(Open{Screen::title}); // no scene may see the game being replaced
    puzzles.chosen_day = parse_date("2026-01-05");
    puzzles.open(progress::daily_id(puzzles.chosen_day), std::chrono::minutes(10));
    puzzles.restart();
    for (const Action action : puzzles.game().level.shortest_win) {
        puzzles.play(action);
    }
    game.director().carry_out(Open{Screen::puzzle});
}

} // namespace

std::vector<std::string_view> scene_names() {
    std::vector<std::string_view> names;
    names.reserve(stagings.size());
    for (const Staging& staging : stagings) {
        names.push_back(staging.name);
    }
    return names;
}

void stage_scene(Application& game, std::string_view name, std::span<const Action> moves) {
    const Staging& staging = staging_named(name);
    session::Session& session = game.session();
    if (staging.needs_run()) {
        show_run_at(game, Moment::any);
    }
    press_moves(game, moves);
    if (staging.needs_run() && name != "descent") {
        show_run_at(game, staging.moment);
    }
    if (staging.needs == Needs::four_way) {
        session.settings().four_way_view = true;
    } else if (staging.needs == Needs::pack) {
        prepare_packs(session.packs());
    } else if (staging.needs == Needs::draft) {
        session.editor().change_draft({"", session.puzzles().game().level.board});
        game.director().carry_out(Open{Screen::editor});
    } else if (staging.needs == Needs::room) {
        enter_a_room(game);
    } else if (staging.needs == Needs::won_day) {
        win_a_day(game);
    } else if (staging.needs == Needs::unmade_level) {
        session.puzzles().open({progress::Mode::journey, session.puzzles().journey_seed(), 100},
                               {});
    }
    if (game.director().screen() != staging.screen) {
        game.director().carry_out(Open{staging.screen});
    }
}

void take_screenshot(Options options, const Screenshot& shot, HostServices services) {
    const Staging staging = shot.scene.empty() ? Staging{} : staging_named(shot.scene);
    const bool is_descent = std::holds_alternative<StartDescent>(options.start);
    const bool is_at_title = std::holds_alternative<StartAtTitle>(options.start);
    const bool needs_puzzle = staging.needs == Needs::game || staging.needs == Needs::draft;
    if ((needs_puzzle && (is_at_title || is_descent)) ||
        (is_at_title && !shot.moves.empty() && !staging.needs_run())) {
        options.start = StartLevel{1};
    }
    options.size = shot.size;
    options.is_muted = options.is_read_only = true;
    options.patience = std::chrono::minutes(10);
    options.overrides.speech = false;
    services.pacing = session::Pacing::slices; // so that a progress bar is the same every time

    const Desktop desktop(Desktop::Screen::none);
    Application game(options, std::move(services));
    game.session().settings().speed = progress::AnimationSpeed::normal;
    game.session().settings().preview = false;
    if (is_descent && !needs_puzzle && !shot.moves.empty()) {
        show_run_at(game, Moment::any);
    }
    shot.scene.empty() ? press_moves(game, shot.moves) : stage_scene(game, shot.scene, shot.moves);

    // Long enough for a win's stars to appear, but shorter than the restart after a death.
    constexpr int settling_ticks = 78;
    const bool would_end = staging.screen == Screen::harder || staging.screen == Screen::waiting;
    for (int tick = 0; tick < (would_end ? 0 : settling_ticks); ++tick) {
        game.tick();
    }
    os::write_file(shot.file, game.capture().to_png());
}

} // namespace backstep::app
