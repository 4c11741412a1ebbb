#include "app/scenes/menu_scene.hpp"
#include "app/scenes/scenes.hpp"

namespace backstep::app {
namespace {

/// Everything that a letter key does is here too, so that arrows, Space and Esc are enough.
class PauseScene : public MenuScene {
public:
    explicit PauseScene(Context& context) : MenuScene(context, "Paused", 168) {
        Session& session = context.session;
        const progress::Game& game = session.game();
        const auto watch = [this, &session] {
            session.note_aid();
            ask(Open{Screen::solution});
        };
        std::vector<MenuItem> items{
            {.label = "Resume", .choose = asking(Close{}), .help = "Back to the fight."},
            command_item("Undo", Command::undo, game.history.can_undo(), "Take back a turn."),
            command_item("Redo", Command::redo, game.history.can_redo(), "Play it again."),
            command_item("Restart", Command::restart, game.history.current().turns > 0,
                         "This can be undone too."),
            command_item("Hint", Command::hint, !game.is_won(),
                         "With a hint, a win earns one star."),
            {.label = "Watch the solution",
             .choose = game.level.par() > 0 ? std::function<void()>(watch) : nullptr,
             .help = "After this, a win earns one star."},
        };
        const bool is_journey = game.id.mode == progress::Mode::journey;
        if (const std::optional<progress::PuzzleId> next = session.next_puzzle()) {
            const auto skip = [this, &session, next] {
                session.skip();
                ask(Play{*next});
            };
            items.push_back({.label = "Skip this level",
                             .choose = skip,
                             .help = is_journey ? "It stays on the level map." : "Deal another."});
        }
        if (is_journey) {
            items.push_back(screen_item("Level map", Screen::level_map, "Go back for stars."));
        }
        items.push_back(
            screen_item("Settings", Screen::settings, "Sound, picture, aids and keys."));
        items.push_back(screen_item("How to play", Screen::how_to_play, "The rules, in pictures."));
        items.push_back(
            screen_item("Title screen", Screen::title, "Continue returns to this turn."));
        set_items(std::move(items));
    }

private:
    MenuItem command_item(std::string label, Command command, bool is_possible, std::string help) {
        return {.label = std::move(label),
                .choose = is_possible ? asking(Close{command}) : nullptr,
                .help = std::move(help)};
    }
};

} // namespace

ScenePointer make_pause_scene(Context& context) {
    return std::make_unique<PauseScene>(context);
}

} // namespace backstep::app
