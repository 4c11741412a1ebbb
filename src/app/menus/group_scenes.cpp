// The two menus that the title's entries are grouped in.
#include "app/menus/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/menu_scene.hpp"
#include "session/achievements.hpp"
#include "session/pack_library.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

class PuzzlesScene : public MenuScene {
public:
    explicit PuzzlesScene(Context& context) : MenuScene(context, tr("Puzzles"), 210) {
        const progress::Records& records = context.puzzles().records();
        const std::uint64_t seed = context.puzzles().journey_seed();
        const int level = frontier(records, seed);
        const std::vector<Puzzle> gauntlet = context.packs().read(session::gauntlet_key);
        const auto open_gauntlet = [this, &context] {
            context.packs().open(session::gauntlet_key);
            ask(Open{Screen::pack});
        };
        set_items({
            {.label = tr("Journey"),
             .choose = level == 1 ? asking(Play{{progress::Mode::journey, seed, 1}})
                                  : asking(Open{Screen::level_map}),
             .value = constant(tr("Level {number}", {{"number", level}})),
             .help = tr("Puzzles that start gently and grow deeper without end."),
             .icon = "icon.flag"},
            catacombs_item(),
            {.label = tr("Daily"),
             .choose = asking(Open{Screen::calendar}),
             .value = [this] { return daily_status(); },
             .help = tr("One puzzle a day for everyone, harder as the week goes on."),
             .icon = "icon.flame"},
            {.label = session::pack_name(session::gauntlet_key),
             .choose = open_gauntlet,
             .value = constant(text::some_of(count_won(records, gauntlet), gauntlet.size())),
             .help = tr("Sixty named puzzles, from hard to cruel."),
             .icon = "icon.helm"},
            {.label = tr("Packs"),
             .choose = asking(Open{Screen::packs}),
             .help = tr("Your own puzzles, and those from friends."),
             .icon = "icon.pack"},
            {.label = tr("Editor"),
             .choose = asking(Open{Screen::editor}),
             .help = tr("Draw a puzzle, and see its par as you go."),
             .icon = "icon.pillar"},
        });
    }

private:
    MenuItem catacombs_item() {
        const PuzzleSession& puzzles = context().puzzles();
        const int level = puzzles.deepest_catacomb().number;
        if (!puzzles.castle_progress().are_catacombs_open() && level == 1) {
            return {.label = tr("The Catacombs"),
                    .choose = asking(Open{Screen::castle_map}),
                    .value = constant(tr("Locked")),
                    .help = tr("They open after the Castle's third wing."),
                    .icon = "icon.lock"};
        }
        return {.label = tr("The Catacombs"),
                .choose = level == 1 ? asking(Play{puzzles.deepest_catacomb()})
                                     : asking(Open{Screen::catacomb_map}),
                .value = constant(tr("Level {number}", {{"number", level}})),
                .help = tr("Rooms without end, made of the Castle's pieces."),
                .icon = "icon.skull"};
    }

    [[nodiscard]] std::string daily_status() const {
        const progress::Records& records = context().puzzles().records();
        const Date today = context().services.today();
        const int streak = daily_streak(records, today);
        if (streak == 0) {
            return "";
        }
        return stars_of(records, progress::daily_id(today)) > 0
                   ? tr("Won, streak {days}", {{"days", streak}})
                   : tr("Streak {days}", {{"days", streak}});
    }
};

class MoreScene : public MenuScene {
public:
    explicit MoreScene(Context& context) : MenuScene(context, tr("More"), 190) {
        set_items({
            screen_item(tr("Settings"), Screen::settings, tr("Sound, picture, aids and keys.")),
            screen_item(tr("How to play"), Screen::how_to_play, tr("The rules, in pictures.")),
            screen_item(tr("Statistics"), Screen::statistics, tr("Your figures and achievements.")),
            screen_item(tr("Notices"), Screen::notices, tr("Read the latest notices again.")),
            screen_item(tr("Your progress…"), Screen::transfer, tr("Take it to another device.")),
            screen_item(tr("Credits"), Screen::credits,
                        tr("The art, the licences and the libraries.")),
        });
    }
};

} // namespace

ScenePointer make_puzzles_scene(Context& context) {
    return std::make_unique<PuzzlesScene>(context);
}

ScenePointer make_more_scene(Context& context) {
    return std::make_unique<MoreScene>(context);
}

} // namespace backstep::app
