#include "descent/odds.hpp"

#include "descent/paths.hpp"

namespace backstep::descent {
namespace {

/// What the hero's boons add to a blow.
int bonus_damage(const Run& run, const Stats& stats, const Monster& target) {
    const auto& statuses = target.statuses.values;
    const auto awake =
        std::count_if(run.floor.monsters.begin(), run.floor.monsters.end(),
                      [](const Monster& one) { return one.is_foe() && one.is_awake; });
    const Spot behind = toward(target.at, direction_toward(run.hero.at, target.at));
    const bool is_cornered = !run.is_free(behind);
    int bonus = 0;
    for (const auto& [stat, applies] :
         {std::pair(Stat::sure_damage, is_sure(run, target)),
          {Stat::fury, 2 * run.hero.health <= stats[Stat::most_health]},
          {Stat::opening_damage, target.health == run.might(target).most_health},
          {Stat::poise, run.hero.has_waited},
          {Stat::bully, is_cornered || *std::max_element(statuses.begin(), statuses.end()) > 0},
          {Stat::duel, awake == 1}}) {
        bonus += applies ? stats[stat] : 0;
    }
    return bonus;
}

MonsterStats present_might(const Run& run, const Monster& monster) {
    MonsterStats might = run.might(monster);
    might.armour = monster.kind->has(Trait::braced) && monster.is(Status::dazed) ? 0 : might.armour;
    return might;
}

Odds parried_if(bool is_parried, const Monster& target, Odds odds) {
    odds.test = is_parried || is_on_guard(target) ? RollKind::parried : odds.test;
    return odds;
}

bool has_effect(const Run& run, Verb verb) {
    return std::any_of(run.hero.skills.begin(), run.hero.skills.end(), [verb](const Skill& skill) {
        const std::vector<Effect>& effects = skill.ability->effects;
        return std::any_of(effects.begin(), effects.end(), [verb](const Effect& effect) {
            return effect.verb == verb && (verb != Verb::push || effect.amount > 0);
        });
    });
}

Odds d20_odds(const Run& run, const Stats& stats, Stat attribute, const Monster& target,
              Spread damage) {
    const MonsterStats might = present_might(run, target);
    return {RollKind::d20, d20_bonus(run.hero, stats, attribute),
            armour_class(might.dexterity, might.armour), damage, might.armour};
}

Odds monster_odds(const Run& run, const Monster& attacker, const Attack& attack, int dexterity,
                  int armour) {
    const MonsterStats might = run.might(attacker);
    const Spread damage = damage_at(attack.damage, run.tuning(), run.floor.depth);
    if (attack.shape == Shape::shot) {
        return {RollKind::d20, might.level + bonus_of(might.dexterity),
                armour_class(dexterity, armour), damage, armour};
    }
    return {attack.is_marked() ? RollKind::none : RollKind::opposed, might.strength, dexterity,
            damage, armour};
}

bool is_aimed_at(const Run& run, const Skill& skill, Spot spot) {
    const Spot from = run.hero.at;
    if (skill.ability->aim == Aim::around) {
        return ring_distance(from, spot) <= skill.reach() &&
               has_line_of_sight(run.floor, from, spot);
    }
    return distance(from, spot) <= skill.reach() &&
           spot == toward(from, run.hero.facing, distance(from, spot)) &&
           has_line_of_fire(run.floor, from, spot);
}

} // namespace

bool is_sure(const Run& run, const Monster& target) {
    const bool is_open =
        target.kind->has(Trait::wary) ? target.is(Status::dazed) : target.has_just_stepped;
    return (is_open || target.is(Status::rooted)) && target.at == run.hero.faced() &&
           !is_on_guard(target);
}

bool is_on_guard(const Monster& monster) {
    return monster.kind->is_king && monster.attacks_made == 0;
}

int least_health_in_phase(const Run& run, const Monster& monster) {
    const auto next = static_cast<std::size_t>(monster.phase) + 1;
    return next == monster.kind->phases.size()
               ? 0
               : std::max(1, monster.kind->phases[next].health_percent *
                                 run.might(monster).most_health / 100);
}

int d20_bonus(const Hero& hero, const Stats& stats, Stat attribute) {
    return hero.level + bonus_of(stats[attribute]) + 3 * stats[Stat::accuracy];
}

Odds melee_odds(const Run& run, const Monster& target, int extra_damage) {
    const Stats stats = run.stats();
    const MonsterStats might = present_might(run, target);
    const bool sure = is_sure(run, target);
    const int extra = extra_damage + bonus_damage(run, stats, target);
    return parried_if(
        !sure && target.kind->has(Trait::ghostly), target,
        {sure ? RollKind::sure : RollKind::opposed,
         stats[Stat::strength] + stats[Stat::accuracy] + run.hero.level / levels_a_point,
         might.dexterity,
         {stats[Stat::least_damage] + extra, stats[Stat::most_damage] + extra},
         might.armour});
}

Odds missile_odds(const Run& run, const Monster& target, int extra_damage) {
    const Stats stats = run.stats();
    const int extra = extra_damage + stats[Stat::missile_damage] + run.hero.level / levels_a_point;
    const int least = std::max(1, stats[Stat::least_missile_damage] + extra);
    Odds odds = d20_odds(run, stats, Stat::dexterity, target,
                         {least, std::max(least, stats[Stat::most_missile_damage] + extra)});
    if (ring_distance(run.hero.at, target.at) <= 1) {
        odds.attack -= penalty_at_arms_length;
        odds.damage = {(odds.damage.least + 1) / 2, (odds.damage.most + 1) / 2};
    }
    return parried_if(target.kind->has(Trait::ghostly) ||
                          (target.kind->is_king && !target.is(Status::dazed)),
                      target, odds);
}

Odds spell_odds(const Run& run, const Monster& target, Spread damage) {
    return parried_if(false, target, d20_odds(run, run.stats(), Stat::mind, target, damage));
}

Odds hazard_odds(const Run& run, Terrain hazard) {
    return {.damage = damage_at(run.content->hazard(hazard).damage, run.tuning(), run.floor.depth)};
}

Odds odds_against_hero(const Run& run, const Monster& attacker, const Attack& attack) {
    if (attack.twist == Attack::Twist::detonates) {
        return hazard_odds(run, Terrain::keg);
    }
    const Stats stats = run.stats();
    const bool is_ahead =
        attacker.at == toward(run.hero.at, run.hero.facing, distance(run.hero.at, attacker.at));
    return monster_odds(run, attacker, attack, stats[Stat::dexterity],
                        stats[Stat::armour] + (is_ahead ? stats[Stat::front_armour] : 0));
}

Odds odds_against(const Run& run, const Monster& attacker, const Attack& attack,
                  const Monster& target) {
    const MonsterStats might = run.might(target);
    return monster_odds(run, attacker, attack, might.dexterity, might.armour);
}

std::vector<int> targets_of(const Run& run, const Skill& skill) {
    if (skill.ability->aim == Aim::self) {
        return {};
    }
    std::vector<std::pair<int, int>> found;
    for (const Monster& monster : run.floor.monsters) {
        if (monster.is_foe() && !run.floor.cells[monster.at].is_dark &&
            is_aimed_at(run, skill, monster.at)) {
            found.emplace_back(distance(run.hero.at, monster.at), monster.id);
        }
    }
    std::sort(found.begin(), found.end());
    std::vector<int> ids;
    for (const auto& [tiles, id] : found) {
        if (ids.empty() || skill.ability->aim != Aim::first) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool can_help(const Run& run, const Boon& boon) {
    const Stats stats = run.stats();
    const auto costs_points = [](const Skill& skill) { return skill.points() > 0; };
    if (run.hero.count_of(boon) >= boon.most) {
        return false;
    }
    switch (boon.needs) {
    case Need::missiles: return stats[Stat::missiles] > 0;
    case Need::pushing: return stats[Stat::knockback] > 0 || has_effect(run, Verb::push);
    case Need::skill_points:
        return std::any_of(run.hero.skills.begin(), run.hero.skills.end(), costs_points);
    case Need::nothing: break;
    }
    return true;
}

ChestTerms chest_terms(const Run& run, bool is_rare) {
    const Tuning& tuning = run.tuning();
    const Ramp& price = is_rare ? tuning.rare_chest_price : tuning.chest_price;
    return {std::max(1, price.at(run.floor.depth) + run.stats()[Stat::chest_price]),
            is_rare ? tuning.rare_curse_chance : tuning.curse_chance,
            is_rare ? tuning.rare_strong_chance : tuning.strong_chance};
}

ShrineTerms shrine_terms(const Run& run) {
    const int price = std::max(1, run.tuning().shrine_price.at(run.floor.depth));
    const int health =
        std::min(run.stats()[Stat::most_health] - run.hero.health, run.hero.gold / price);
    return {health, health * price};
}

int vault_penalty(const Run& run) {
    return std::min(run.hero.health - 1, run.tuning().vault_penalty.at(run.floor.depth));
}

int experience_to_next_level(const Run& run) {
    return std::max(1, run.tuning().experience.at(run.hero.level));
}

} // namespace backstep::descent
