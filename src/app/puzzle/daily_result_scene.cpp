#include "app/puzzle/screens.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

std::string stars_in_icons(int stars) {
    std::string icons;
    for (int star = 0; star < progress::most_stars; ++star) {
        icons += star < stars ? " [star.big]" : " [star.big.empty]";
    }
    return icons.substr(1);
}

/// The first win of the day that was chosen in the calendar.
class DailyResultScene : public MenuScene {
public:
    DailyResultScene(Context& context, const progress::PuzzleId& id)
        : MenuScene(context, text::puzzle_name(id), 190) {
        const progress::Records& records = context.puzzles().records();
        const progress::Record& record = records.at(id);
        const progress::FirstWin win = first_win_of(record);
        const int par = castle::quick_level(record.board).par();
        std::string lines = stars_in_icons(progress::stars_for(win.turns, par, win.was_aided));
        add_line(lines, "");
        add_line(lines, text::verdict_on(win.turns, par, win.was_aided));
        if (record.fewest_turns < win.turns) {
            add_line(lines, tr_n("Your best since is {count} turn.",
                                 "Your best since is {count} turns.", record.fewest_turns));
        }
        set_preamble(lines);
        const auto copy = [&context, result = text::daily_result(records, id, par)] {
            copy_text(result, context);
        };
        set_items({{.label = tr("Copy my result"),
                    .choose = copy,
                    .help = tr("It gives nothing away about the board.")},
                   {.label = tr("Play again"),
                    .choose = asking(Play{id}),
                    .help = tr("For more stars. The first win stays your result.")}});
    }
};

} // namespace

ScenePointer make_daily_result_scene(Context& context) {
    return std::make_unique<DailyResultScene>(context,
                                              progress::daily_id(context.puzzles().chosen_day));
}

} // namespace backstep::app
