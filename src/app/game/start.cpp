#include "app/game/start.hpp"

#include "app/shell/director.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/sharing.hpp"
#include "os/program.hpp"
#include "session/descent_session.hpp"
#include "session/notices.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "store/board_source.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::PuzzleId;

void open_descent(std::optional<std::uint64_t> seed, DescentSession& descent, Director& director) {
    const bool resumes = descent.is_under_way() && (!seed || seed == descent.run().seed);
    if (seed && !resumes) {
        descent.choose_seed(*seed);
    }
    director.carry_out(Open{resumes ? Screen::descent : Screen::creation});
}

PuzzleId classic_level_for(std::optional<std::uint64_t> seed, const Context& context) {
    if (const PuzzleId old = context.puzzles().classic_id(); seed && seed != old.seed) {
        context.puzzles().switch_classic_run(*seed);
        if (old.number > 0) {
            context.notices.tell(
                tr("Your other Classic run is kept. --classic --seed {seed} returns to it.",
                   {{"seed", old.seed}}));
        }
    }
    return context.puzzles().classic_id();
}

} // namespace

void open_start(const Options& options, const Context& context, Director& director) {
    PuzzleSession& puzzles = context.puzzles();
    std::optional<PuzzleId> puzzle;
    if (const auto* given = std::get_if<StartPuzzles>(&options.start)) {
        tell_of_shortened_titles(given->puzzles, context.notices);
        if (session::take_puzzles(context.packs(), puzzles, given->file, given->puzzles)) {
            open_selected(context.packs(), puzzles);
        }
    } else if (const auto* level = std::get_if<StartLevel>(&options.start)) {
        puzzle = {progress::Mode::journey, options.seed.value_or(puzzles.journey_seed()),
                  level->number};
    } else if (const auto* room = std::get_if<castle::RoomId>(&options.start)) {
        puzzle = progress::castle_id(puzzles.campaign(), *room);
    } else if (const auto* depth = std::get_if<StartCatacombs>(&options.start)) {
        puzzle = {progress::Mode::catacombs, options.seed.value_or(puzzles.journey_seed()),
                  depth->number};
    } else if (const auto* date = std::get_if<Date>(&options.start)) {
        puzzle = progress::daily_id(*date);
    } else if (std::holds_alternative<StartClassic>(options.start)) {
        puzzle = classic_level_for(options.seed, context);
    } else {
        if (std::holds_alternative<StartDescent>(options.start)) {
            open_descent(options.seed, context.descent(), director);
        }
        return;
    }
    if (puzzle && !puzzles.open(*puzzle, options.patience)) {
        director.carry_out(Play{*puzzle});
        return;
    }
    puzzles.restart(); // any moves that were made before are one undo away
    director.carry_out(Open{Screen::puzzle});
}

void open_link(std::string_view fragment, const Context& context, Director& director) {
    if (constexpr std::string_view daily = "daily";
        fragment.size() >= daily.size() &&
        SDL_strncasecmp(fragment.data(), daily.data(), daily.size()) == 0) {
        context.puzzles().chosen_day = context.services.today();
        director.carry_out(Open{Screen::title}); // no scene may see the game being replaced
        director.carry_out(Play{progress::daily_id(context.services.today())});
        return;
    }
    try {
        director.take_puzzles({}, store::read_pack_text(tr("The link"), fragment));
    } catch (const os::BadInput& error) {
        context.notices.warn(tr_sentence(error));
    }
}

} // namespace backstep::app
