#include "progress/records.hpp"

#include "core/curve.hpp"

#include <algorithm>

namespace backstep::progress {
namespace {

auto journey_records(const Records& records, std::uint64_t seed) {
    return std::pair(records.lower_bound({Mode::journey, seed, 1}),
                     records.upper_bound({Mode::journey, seed, last_level}));
}

} // namespace

void enter_result(Records& records, const Game& game) {
    Record& record = records.try_emplace(game.id, Record{game.level.board}).first->second;
    if (game.is_won()) {
        const int turns = game.history.current().turns;
        record.fewest_turns = record.stars == 0 ? turns : std::min(record.fewest_turns, turns);
        record.stars = std::max(record.stars, game.stars());
    }
}

int stars_of(const Records& records, const PuzzleId& id) {
    const auto record = records.find(id);
    return record == records.end() ? 0 : record->second.stars;
}

int frontier(const Records& records, std::uint64_t journey_seed) {
    const auto [first, end] = journey_records(records, journey_seed);
    return first == end ? 1 : std::min(std::prev(end)->first.number + 1, last_level);
}

int journey_stars(const Records& records, std::uint64_t journey_seed) {
    int stars = 0;
    for (auto [record, end] = journey_records(records, journey_seed); record != end; ++record) {
        stars += record->second.stars;
    }
    return stars;
}

int daily_streak(const Records& records, Date today) {
    PuzzleId day = daily_id(today);
    day.number -= stars_of(records, day) > 0 ? 0 : 1;
    int streak = 0;
    for (; stars_of(records, day) > 0; --day.number) {
        ++streak;
    }
    return streak;
}

std::string daily_result(const Game& game, int streak) {
    std::string text = "Backstep daily " + format_date(date_of(game.id)) + " ";
    for (int star = 0; star < most_stars; ++star) {
        text += star < game.stars() ? "★" : "☆";
    }
    return text + " " + std::to_string(game.history.current().turns) +
           (game.aided ? " turns with help, par " : " turns, par ") +
           std::to_string(game.level.par()) + ", streak " + std::to_string(streak);
}

} // namespace backstep::progress
