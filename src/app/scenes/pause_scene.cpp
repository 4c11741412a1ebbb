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
        std::vector<MenuItem> items{
            {"Resume", asking(Close{})},
            command_item("Undo", Command::undo, game.history.can_undo()),
            command_item("Redo", Command::redo, game.history.can_redo()),
            command_item("Restart", Command::restart, game.history.current().turns > 0),
            command_item("Hint", Command::hint, !game.is_won()),
            {"Watch the solution"},
        };
        if (game.level.par() > 0) {
            items.back().choose = [this, &session] {
                session.note_aid();
                ask(Open{Screen::solution});
            };
        }
        for (const std::size_t aid : {items.size() - 2, items.size() - 1}) {
            items[aid].help = "With this help, a win earns one star.";
        }
        if (const std::optional<progress::PuzzleId> next = session.next_puzzle()) {
            items.push_back({"Skip this level", [this, &session, next] {
                                 session.skip();
                                 ask(Play{*next});
                             }});
        }
        if (game.id.mode == progress::Mode::journey) {
            items.back().help = "You can come back to it from the level map.";
            items.push_back({"Level map", asking(Open{Screen::level_map})});
        }
        items.push_back({"Settings", asking(Open{Screen::settings})});
        items.push_back({"How to play", asking(Open{Screen::how_to_play})});
        items.push_back({.label = "Title screen",
                         .choose = asking(Open{Screen::title}),
                         .help = "Continue brings you back to this turn."});
        set_items(std::move(items));
    }

private:
    MenuItem command_item(std::string label, Command command, bool is_possible) {
        return {std::move(label), is_possible ? asking(Close{command}) : nullptr};
    }
};

} // namespace

ScenePointer make_pause_scene(Context& context) {
    return std::make_unique<PauseScene>(context);
}

} // namespace backstep::app
