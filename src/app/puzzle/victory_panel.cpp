#include "app/puzzle/victory_panel.hpp"

#include "app/draw/theme.hpp"
#include "app/shell/sharing.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/placing.hpp"
#include "progress/settings.hpp"
#include "session/notices.hpp"
#include "session/pack_library.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

using progress::Mode;

std::string verdict_on(const progress::Game& game) {
    return text::verdict_on(game.history.current().turns, game.level.par(), game.aided);
}

/// What the wins in a wing have opened, or will open.
std::string wing_news(const PuzzleSession& puzzles, castle::RoomId room) {
    const progress::CastleProgress so_far = puzzles.castle_progress();
    const int wanted = progress::CastleProgress::wins_for_next_wing - so_far.wins_in(room.wing);
    if (room.wing == castle::finale.wing || wanted < 0 || wanted > 3) {
        return "";
    }
    return wanted == 0 ? tr("[icon.flag] The next wing is open!")
                       : tr_n("[icon.lock] Next wing in {count} win",
                              "[icon.lock] Next wing in {count} wins", wanted);
}

/// A line under the stars. It may be empty.
std::string news_of(const PuzzleSession& puzzles) {
    const progress::PuzzleId& id = puzzles.game().id;
    if (const std::optional<castle::RoomId> room = room_of(id)) {
        return wing_news(puzzles, *room);
    }
    if (id.mode == Mode::daily) {
        return tr("[icon.flame] Streak: {days}",
                  {{"days", daily_streak(puzzles.records(), date_of(id))}});
    }
    return id.mode == Mode::classic ? tr("[icon.flame] Streak: {levels}, best {best}",
                                         {{"levels", puzzles.profile().classic.streak},
                                          {"best", puzzles.profile().best_classic_streak}})
                                    : "";
}

/// Where a win in the Castle leads, other than back to the map.
std::optional<std::pair<std::string, Request>> way_on_from(const PuzzleSession& puzzles,
                                                           castle::RoomId room) {
    if (room == castle::finale) {
        return {{tr("The king has fallen…"), Open{Screen::ending}}};
    }
    if (room.index == castle::main_rooms - 1 && puzzles.is_untold(progress::Tale::closing)) {
        return {{tr("Onward…"), Open{Screen::wing_closing}}};
    }
    const std::optional<castle::RoomId> next = puzzles.castle_progress().next_after(room);
    if (next && next->wing == room.wing) {
        return {{tr("Next room"), Play{progress::castle_id(puzzles.campaign(), *next)}}};
    }
    return std::nullopt;
}

} // namespace

VictoryPanel::VictoryPanel(Context& context, std::function<void(Request)> ask, Millis appears)
    : context_(context), ask_(std::move(ask)), appears_(appears), news_(news_of(context.puzzles())),
      menu_(items()) {
    if (context.puzzles().game().id.mode == Mode::classic && context.puzzles().next_puzzle() &&
        context.settings().classic_moves_on && !context.narrator.is_on()) {
        countdown_ = Span{appears, 1800};
    }
}

std::vector<MenuItem> VictoryPanel::items() {
    PuzzleSession& puzzles = context_.puzzles();
    const progress::Game& game = puzzles.game();
    const auto asking = [this](Request request) { return [this, request] { ask_(request); }; };

    std::vector<MenuItem> list;
    if (const std::optional<progress::PuzzleId> next = puzzles.next_puzzle()) {
        list.push_back({tr("Next level"), asking(Play{*next})});
    }
    if (const std::optional<castle::RoomId> room = room_of(game.id)) {
        if (const auto way = way_on_from(puzzles, *room)) {
            list.push_back({way->first, asking(way->second)});
        }
        list.push_back({tr("Castle map"), asking(Open{Screen::castle_map})});
    }
    const std::optional<std::size_t> index = index_in_pack(context_.packs(), game);
    if (index && *index + 1 < context_.packs().puzzles().size()) {
        list.push_back({tr("Next puzzle"), [this, &puzzles, next = *index + 1] {
                            context_.packs().selected = next;
                            open_selected(context_.packs(), puzzles);
                            ask_(Open{Screen::puzzle});
                        }});
    }
    if (game.origin.is_test) {
        list.push_back({tr("Back to the editor"), asking(Open{Screen::editor})});
    }
    const bool leads_on = !list.empty();
    if (game.id.mode == Mode::daily) {
        list.push_back({tr("Copy my result"), [this] { copy_result(); }});
    }
    list.push_back({game.id.mode == Mode::castle || game.id.mode == Mode::custom
                        ? tr("Watch par backward")
                        : tr("Watch it being built"),
                    [this] { watch_building(); }});
    if (game.stars() < progress::most_stars) {
        list.push_back({tr("Try for more stars"), [this, &puzzles] {
                            puzzles.retry();
                            ask_(Open{Screen::puzzle});
                        }});
    }
    if (!leads_on && index) {
        list.push_back({tr("Puzzle list"), asking(Open{Screen::pack})});
    }
    if (game.id.mode == Mode::daily) {
        list.push_back({tr("Calendar"), asking(Open{Screen::calendar})});
    } else if (!leads_on) {
        list.push_back({tr("Title screen"), asking(Open{Screen::title})});
    }
    return list;
}

void VictoryPanel::copy_result() const {
    const progress::Game& game = context_.puzzles().game();
    copy_text(text::daily_result(context_.puzzles().records(), game.id, game.level.par()),
              context_);
}

void VictoryPanel::watch_building() {
    const progress::Game& game = context_.puzzles().game();
    const auto record = context_.puzzles().records().find(game.id);
    const int fewest = record == context_.puzzles().records().end() ? game.history.current().turns
                                                                    : record->second.fewest_turns;
    // Ignore a confirmation that comes at once, such as the second half of a double click.
    constexpr Millis time_to_read = 400;
    if (fewest == game.level.par() || (warned_at_ && context_.now >= *warned_at_ + time_to_read)) {
        ask_(Open{Screen::building});
    } else {
        warned_at_ = warned_at_.value_or(context_.now);
        context_.notices.tell(tr(
            "This shows the answer, and you have not reached par yet. Choose it again to watch."));
    }
}

std::string VictoryPanel::summary() const {
    const progress::Game& game = context_.puzzles().game();
    std::string lines = tr("Victory");
    for (const std::string& line : {verdict_on(game), text::stars_in_words(game.stars()), news_}) {
        add_line(lines, line);
    }
    return lines;
}

Paragraph VictoryPanel::news(const Art& art) const {
    return {art, news_, Paragraph::unbroken, [](std::string_view) { return std::nullopt; }};
}

Millis VictoryPanel::time_of_star(int star) const {
    return appears_ + 100 + 150 * star;
}

std::optional<Sound> VictoryPanel::handle(const Input& input) {
    std::optional<Sound> sound = menu_.handle(input, context_.hotspots);
    if (sound) {
        stop_countdown();
    }
    return sound;
}

std::optional<Sound> VictoryPanel::tick(bool is_input_guarded) {
    if (countdown_ && !is_input_guarded && context_.now >= countdown_->end()) {
        stop_countdown();
        menu_.focused().choose();
    } else if (stars_rung_ < context_.puzzles().game().stars() &&
               context_.now >= time_of_star(stars_rung_)) {
        ++stars_rung_;
        return Sound::star;
    }
    return std::nullopt;
}

Rect VictoryPanel::area(const Painter& painter) const {
    const PuzzleSession& puzzles = context_.puzzles();
    const Point size = dialog_size(
        {std::max({140, menu_.width(painter.art()), painter.width(verdict_on(puzzles.game())),
                   news(painter.art()).size().x + 4}),
         summary_height() + menu_.height(context_.layout)});
    // Try the places nearest to the middle of the board first.
    const Rect middle = context_.layout.board_in_ui().centred(size);
    const Point farthest = painter.bounds().size() - size;
    std::vector<Rect> places;
    constexpr int pitch = 12;
    for (int y = middle.y % pitch; y < farthest.y + pitch; y += pitch) {
        for (int x = middle.x % pitch; x < farthest.x + pitch; x += pitch) {
            places.push_back(Rect::at({std::min(x, farthest.x), std::min(y, farthest.y)}, size));
        }
    }
    const auto distance_of = [middle](Rect place) {
        return 2 * std::abs(place.x - middle.x) + std::abs(place.y - middle.y);
    };
    std::stable_sort(places.begin(), places.end(),
                     [&](Rect a, Rect b) { return distance_of(a) < distance_of(b); });
    return places.empty() ? middle : clearest_of(places, painter.kept_clear);
}

void VictoryPanel::draw(Painter& painter, Rect area) const {
    painter.animate({appears_, 1});
    if (painter.now() < appears_) {
        return;
    }
    const progress::Game& game = context_.puzzles().game();
    const Rect inside = draw_dialog(painter, area, tr("Victory"));
    const int middle = inside.centre().x;
    for (int star = 0; star < progress::most_stars; ++star) {
        const Point centre{middle + (star - 1) * 28, inside.y + 12};
        const double landed = painter.animate({time_of_star(star), 140});
        const bool is_lit = star < game.stars() && landed > 0;
        painter.icon(is_lit ? "star.big" : "star.big.empty",
                     centre - Point{0, is_lit ? rounded(4 * arc(landed)) : 0});
    }
    painter.text(verdict_on(game), {middle, inside.y + 27}, {theme::text, Align::centre});
    news(painter.art()).draw(painter, {middle, inside.y + 41}, theme::gold, Align::centre);
    const Rect items{inside.x, inside.y + summary_height(), inside.width,
                     menu_.height(context_.layout)};
    menu_.draw(painter, context_.layout, items);
    painter.kept_clear.push_back(area);
    if (countdown_) {
        const Rect row =
            Rect::at(items.corner(), {items.width, menu_.row_height(context_.layout) - 1}).inset(2);
        painter.fill({row.x, row.y, rounded(row.width * painter.animate(*countdown_)), row.height},
                     theme::gold.faded(0.22));
    }
}

} // namespace backstep::app
