#pragma once

#include "core/date.hpp"

#include <cstdint>

namespace backstep {

/// The daily puzzle is a Journey level, with its seed and number fixed by the date.
struct DailyRecipe {
    std::uint64_t seed;
    int level;

    friend bool operator==(const DailyRecipe&, const DailyRecipe&) = default;
};

DailyRecipe daily_recipe(Date date);

} // namespace backstep
