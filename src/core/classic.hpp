#pragma once

#include "core/level.hpp"

#include <cstdint>

namespace backstep {

/// A quick level in the open room. A seed gives the same one everywhere, for good.
Level classic_level(std::uint64_t seed);

} // namespace backstep
