#include "core/daily.hpp"

#include "core/random.hpp"

#include <array>

namespace backstep {

DailyRecipe daily_recipe(Date date) {
    // Monday to Sunday. Their ranges of par do not overlap, so each day is longer than the last.
    constexpr std::array levels{10, 16, 20, 34, 40, 58, 76};
    const auto day = static_cast<std::uint64_t>((date - first_date).count());
    return {Random(day, Stream::daily).next(), levels[day_of_week(date)]};
}

} // namespace backstep
