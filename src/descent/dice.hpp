// The two ways of rolling to hit. The odds are counted with the rule that judges the roll, so what
// the screen says cannot differ from what happens.
#pragma once

#include "core/random.hpp"
#include "descent/content.hpp"

namespace backstep::descent {

enum class Test : std::uint8_t {
    /// Attack + d6 against defence + d6.
    opposed,
    /// Attack + d20 against an armour class.
    d20,
    /// See `is_sure`.
    sure,
    /// Marked blows, flasks, fire and thorns.
    none,
};

/// An attempt to hurt someone, before any die is thrown.
struct Odds {
    Test test = Test::none;
    int attack = 0;
    int defence = 0;
    Spread damage;
    int armour = 0;

    [[nodiscard]] bool hits(int own_die, int other_die) const;
    [[nodiscard]] double chance() const;
    /// After armour.
    [[nodiscard]] Spread wounds() const;
    [[nodiscard]] double mean_wound() const;
};

struct Roll {
    int own_die = 0;
    int other_die = 0;
    /// 0 for a miss.
    int wound = 0;
};

Roll roll(const Odds& odds, Random& dice);

constexpr int armour_class(int dexterity, int armour) {
    return 10 + bonus_of(dexterity) + armour;
}

} // namespace backstep::descent
