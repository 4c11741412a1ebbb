// The parts that `act` is made of. Nothing outside the rules needs these.
#pragma once

#include "descent/run.hpp"

namespace backstep::descent {

/// A run in the middle of an order.
struct Play {
    Run& run;
    Events& events;
    /// The action points that the order takes.
    int cost = 0;

    [[nodiscard]] Who hero() const { return {0, nullptr, run.hero.at}; }
    void tell(News news, int amount = 0, const Entry* entry = nullptr) {
        events.emplace_back(Happened{news, run.hero.at, amount, entry});
    }
    bool chance(int percent) { return run.dice.below(100) < percent; }
};

/// The hero's part of an order that is not refused, and the monsters' answer. It leaves sight,
/// chambers and the ladder alone, which is all that looking ahead needs.
void resolve(Play& play, const Order& order);

// movement.cpp

void move_hero(Play& play, Spot to, Moved::Manner manner);
void move_monster(Play& play, Monster& monster, Spot to, Moved::Manner manner);
/// An ally that is there trades places with him.
void walk_hero(Play& play, Spot to);
/// Slides it as far as it can go, up to `tiles`.
void push(Play& play, Monster& monster, Direction direction, int tiles);
/// An awake newcomer on the free tile nearest to `near`, if there is one.
Monster* bring(Play& play, const MonsterKind& kind, Spot near, int chamber);

// combat.cpp

void strike(Play& play, Monster& target, int extra_damage);
void shoot(Play& play, int extra_damage);
/// Each rolls, wounds and tells, and says whether it hit.
bool attack_monster(Play& play, const Who& attacker, Monster& target, std::string_view means,
                    const Odds& odds);
bool attack_hero(Play& play, Monster& attacker, const Attack& attack);
void afflict(Play& play, Monster& target, Status status, int turns);
void heal(Play& play, int health);
/// Starts an ability's boosts, or starts them again.
void begin_effect(Play& play, const Ability& ability, int turns, News news);
void rouse(Play& play, Monster& monster);
/// Removes the slain, with all that follows. No reference to a monster outlasts this.
void bury(Play& play);

// monsters.cpp

/// Gives every awake monster the order's points, and lets it spend them.
void monsters_act(Play& play);

// abilities.cpp

Refusal refusal_of(const Run& run, const Skill& skill);
void use(Play& play, const Skill& skill);

// rewards.cpp

void gain_experience(Play& play, int experience);
void make_offer(Play& play);
void take_choice(Play& play, const Choice& choice, int slot);
void open_chest(Play& play, bool is_rare);
void pick_up(Play& play);

// chambers.cpp

void arrive(Play& play, int depth);
/// Shuts and opens gates, looks around, wakes monsters and rewards cleared chambers.
void settle(Play& play);

// vault.cpp

void enter_vault(Play& play);
Refusal refusal_in_vault(const Vault& vault, const Order& order);
void act_in_vault(Play& play, const Order& order);

} // namespace backstep::descent
