// How Descent's records and figures are put to the player. Words in braces become buttons and
// icons.
#pragma once

#include "descent/view.hpp"

#include <string>

namespace backstep::app {

/// "Floor 3".
std::string floor_name(int depth);
/// "Keep", "Warren", "Court" or "Depths".
std::string place_name(int depth);

/// "4-7".
std::string spread_text(descent::Spread spread);

/// "2 points", "3 health".
std::string cost_text(const descent::Skill& skill);
/// Its description, then its cost, reach and duration at this rank.
std::string describe(const descent::Skill& skill);
/// What the rank adds to the one before.
std::string describe_gain(const descent::Skill& skill);
std::string describe(descent::Stat attribute);

/// What lasts the whole run is worth more than a line in the log: a boon, a curse or a new floor.
std::string announcement_of(const descent::Events& events);
/// For when exploring has come to the ladder.
std::string ladder_remark(const descent::Run& seen);
/// For a hero beside the ladder, and otherwise empty.
std::string ladder_warning(const descent::Run& seen);
std::string opened_notice(const descent::HeroClass& hero_class);

struct Card {
    std::string title;
    std::string text;
};

/// What Look says of a tile.
Card look_at(const descent::Run& seen, const descent::Forecast& forecast, descent::Spot spot);

/// A line for someone on their first floors, about what is before them. May be empty.
std::string tip_for(const descent::Run& seen, const descent::Forecast& forecast);

} // namespace backstep::app
