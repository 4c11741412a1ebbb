// Everything that a letter key does is in these menus too, so that arrows, Space and Esc are
// enough.
#include "app/puzzle/screens.hpp"
#include "app/puzzle/status.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "progress/settings.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr int pause_width = 168;

class PauseScene : public MenuScene {
public:
    explicit PauseScene(Context& context) : MenuScene(context, tr("Paused"), pause_width) {
        const progress::History& history = context.puzzles().game().history;
        std::vector<MenuItem> items{
            {.label = tr("Resume"), .choose = asking(Close{}), .help = tr("Back to the board.")},
            command_item(tr("Undo"), Command::undo, history.can_undo(), tr("Take back a turn.")),
            command_item(tr("Restart"), Command::restart, history.current().turns > 0,
                         tr("This can be undone too.")),
            screen_item(tr("Help…"), Screen::aids, tr("Hint, preview, solution and rules.")),
            screen_item(tr("This puzzle…"), Screen::puzzle_menu, tr("Redo, skip, copy or edit.")),
        };
        if (const std::optional<MenuItem> list = way_to_others()) {
            items.push_back(*list);
        }
        items.push_back(
            screen_item(tr("Settings"), Screen::settings, tr("Sound, picture, aids and keys.")));
        items.push_back(
            screen_item(tr("Title screen"), Screen::title, tr("Continue returns to this turn.")));
        set_items(std::move(items));
    }

private:
    /// The screen that the puzzle was chosen on.
    std::optional<MenuItem> way_to_others() {
        const progress::Game& game = context().puzzles().game();
        if (game.id.mode == progress::Mode::journey) {
            return screen_item(tr("Level map"), Screen::level_map, tr("Go back for stars."));
        }
        if (game.id.mode == progress::Mode::castle) {
            return screen_item(tr("Castle map"), Screen::castle_map, tr("Try another room."));
        }
        if (game.id.mode == progress::Mode::catacombs) {
            return screen_item(tr("Level map"), Screen::catacomb_map, tr("Go back for stars."));
        }
        if (game.id.mode == progress::Mode::daily) {
            return screen_item(tr("Calendar"), Screen::calendar, tr("Play another day."));
        }
        if (game.origin.is_test) {
            return screen_item(tr("Back to the editor"), Screen::editor, tr("Change it."));
        }
        if (index_in_pack(context().packs(), game)) {
            return screen_item(tr("Puzzle list"), Screen::pack, tr("Choose another."));
        }
        return std::nullopt;
    }
};

class AidsScene : public MenuScene {
public:
    explicit AidsScene(Context& context) : MenuScene(context, tr("Help"), pause_width) {
        PuzzleSession& puzzles = context.puzzles();
        const progress::Game& game = puzzles.game();
        const auto watch = [this, &puzzles, &game] {
            puzzles.note_help(game.level.board);
            ask(Open{Screen::solution});
        };
        set_items({
            command_item(tr("Hint"), Command::hint, !game.is_won(),
                         tr("The first is free: the room's idea.")),
            command_item(
                context.settings().preview ? tr("Turn preview off") : tr("Turn preview on"),
                Command::preview, !game.is_won(), tr("See each move before it is played.")),
            command_item(tr("Look at a piece"), Command::look, !game.is_won(),
                         tr("See its rule and its next step.")),
            {.label = tr("Watch the solution"),
             .choose = game.level.par() > 0 ? std::function<void()>(watch) : nullptr,
             .help = puzzles.would_help_cost(game.level.board)
                         ? tr("After this, a win earns one star.")
                         : tr("It costs you no stars now.")},
            screen_item(tr("How to play"), Screen::how_to_play, tr("The rules, in pictures.")),
            screen_item(tr("Notices"), Screen::notices, tr("Read the latest notices again.")),
        });
    }
};

class PuzzleMenuScene : public MenuScene {
public:
    explicit PuzzleMenuScene(Context& context)
        : MenuScene(context, tr("This puzzle"), pause_width), puzzles_(context.puzzles()),
          turn_(puzzles_.game().history.current().turns) {
        const progress::Game& game = puzzles_.game();
        std::vector<MenuItem> items{
            command_item(tr("Redo"), Command::redo, game.history.can_redo(), tr("Play it again.")),
            turn_item()};
        if (const std::optional<progress::PuzzleId> next = puzzles_.next_puzzle()) {
            const auto skip = [this, next] {
                puzzles_.skip();
                ask(Play{*next});
            };
            items.push_back({.label = tr("Skip this level"),
                             .choose = game.is_won() ? nullptr : std::function<void()>(skip),
                             .help = game.id.mode != progress::Mode::classic
                                         ? tr("It stays on the level map.")
                                         : tr("This ends the streak.")});
        }
        items.push_back(
            command_item(tr("Copy its code"), Command::copy, true, tr("Ctrl+C does this too.")));
        if (!game.origin.is_test) {
            const auto edit = [this, &context] {
                make_draft(puzzle_of(puzzles_), context);
                ask(Open{Screen::editor});
            };
            items.push_back(
                {.label = tr("Open in the editor"), .choose = edit, .help = tr("Change it.")});
        }
        set_items(std::move(items));
    }

private:
    MenuItem turn_item() {
        const std::size_t last = puzzles_.game().history.attempt_actions().size();
        MenuItem item{.label = tr("Go to turn"),
                      .value = [this, last] { return text::some_of(turn_, last); },
                      .help = tr("Pick a turn, and choose this to go there.")};
        if (last > 0) {
            item.adjust = [this, last](int by) {
                turn_ = std::clamp(turn_ + by, 0, static_cast<int>(last));
            };
            item.choose = [this] {
                puzzles_.go_to_turn(turn_);
                ask(Resume{});
            };
        }
        return item;
    }

    PuzzleSession& puzzles_;
    int turn_;
};

} // namespace

ScenePointer make_pause_scene(Context& context) {
    return std::make_unique<PauseScene>(context);
}

ScenePointer make_aids_scene(Context& context) {
    return std::make_unique<AidsScene>(context);
}

ScenePointer make_puzzle_menu_scene(Context& context) {
    return std::make_unique<PuzzleMenuScene>(context);
}

} // namespace backstep::app
