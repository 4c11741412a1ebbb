// A puzzle as a link to the game's page: ADDRESS#CODE&title=WORDS.
#pragma once

#include "core/pack.hpp"

namespace backstep {

/// `parse_pack` reads it back as the same puzzle.
std::string format_link(std::string_view address, const Puzzle& puzzle);

/// Takes the title from the start of what follows a link's code. Empty if there is none.
std::string take_link_title(std::u32string_view& after_code);

} // namespace backstep
