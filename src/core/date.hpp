#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace backstep {

/// A calendar date, with no time zone.
using Date = std::chrono::sys_days;

inline constexpr Date first_date = std::chrono::year(1) / 1 / 1;
inline constexpr Date last_date = std::chrono::year(9999) / 12 / 31;

/// Reads YYYY-MM-DD. Throws NotationError.
Date parse_date(std::string_view text);

std::string format_date(Date date);

/// From 0 for Monday to 6 for Sunday.
std::size_t day_of_week(Date date);

} // namespace backstep
