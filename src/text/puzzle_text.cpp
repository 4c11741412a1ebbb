#include "text/puzzle_text.hpp"

#include "progress/castle_progress.hpp"
#include "text/tr.hpp"

#include <array>

namespace backstep::text {

std::string puzzle_name(const progress::PuzzleId& id) {
    switch (id.mode) {
    case progress::Mode::journey: return tr("Level {number}", {{"number", id.number}});
    case progress::Mode::daily: return tr("Daily {date}", {{"date", format_date(date_of(id))}});
    case progress::Mode::classic: return tr("Classic {number}", {{"number", id.number}});
    case progress::Mode::castle:
        return tr("Castle {room}", {{"room", format_room_id(room_of(id).value())}});
    case progress::Mode::catacombs: return tr("Catacombs {number}", {{"number", id.number}});
    case progress::Mode::custom: break;
    }
    return tr("Custom");
}

std::string day_name(Date date) {
    constexpr std::array days{tr_later("Monday"),   tr_later("Tuesday"), tr_later("Wednesday"),
                              tr_later("Thursday"), tr_later("Friday"),  tr_later("Saturday"),
                              tr_later("Sunday")};
    return tr(days[day_of_week(date)]);
}

std::string verdict_on(int turns, int par, bool was_aided) {
    if (was_aided) {
        return tr_n("{count} turn, with help", "{count} turns, with help", turns);
    }
    return turns == par ? tr_n("{count} turn: par!", "{count} turns: par!", turns)
                        : tr_n("{count} turn, {over} over par", "{count} turns, {over} over par",
                               turns, {{"over", turns - par}});
}

std::string stars_in_words(int stars) {
    return tr_n("{count} star", "{count} stars", stars);
}

std::string some_of(int some, std::size_t all) {
    return tr("{some} of {all}", {{"some", some}, {"all", all}});
}

std::string daily_result(const progress::Records& records, const progress::PuzzleId& id, int par) {
    const progress::FirstWin win = first_win_of(records.at(id));
    std::string stars;
    for (int star = 0; star < progress::most_stars; ++star) {
        stars += star < progress::stars_for(win.turns, par, win.was_aided) ? "★" : "☆";
    }
    const std::string date = format_date(date_of(id));
    const int streak = progress::daily_streak(records, date_of(id));
    if (win.was_aided) {
        return tr_n(
            "Backstep daily {date} {stars} {count} turn with help, par {par}, streak {streak}",
            "Backstep daily {date} {stars} {count} turns with help, par {par}, streak {streak}",
            win.turns, {{"date", date}, {"stars", stars}, {"par", par}, {"streak", streak}});
    }
    return tr_n("Backstep daily {date} {stars} {count} turn, par {par}, streak {streak}",
                "Backstep daily {date} {stars} {count} turns, par {par}, streak {streak}",
                win.turns, {{"date", date}, {"stars", stars}, {"par", par}, {"streak", streak}});
}

std::string par_of(const Solution& solution) {
    if (solution.verdict == Verdict::winnable) {
        return tr("Par {par}", {{"par", solution.moves.size()}});
    }
    return solution.verdict == Verdict::unsolvable ? tr("Cannot be won") : tr("Par unknown");
}

std::string solving(int percent_done) {
    return tr("Solving {percent}%", {{"percent", percent_done}});
}

} // namespace backstep::text
