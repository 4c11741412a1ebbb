#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace backstep::text {

/// Which of a message's plural forms a count takes.
using PluralRule = std::function<std::int64_t(std::int64_t)>;

/// Reads gettext's expression in `n`, such as "n != 1". Throws BadNotation.
PluralRule parse_plural_rule(std::string_view expression);

} // namespace backstep::text
