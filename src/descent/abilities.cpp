// Skills, spells and items: each is a list of the effects here.

#include "descent/odds.hpp"
#include "descent/paths.hpp"
#include "descent/play.hpp"

namespace backstep::descent {
namespace {

/// Where a step or a leap would end: the farthest free tile within reach. Only a leap passes over
/// creatures and pillars.
std::optional<Spot> landing_of(const Run& run, const Skill& skill, const Effect& effect) {
    const Direction direction = effect.amount < 0 ? opposite(run.hero.facing) : run.hero.facing;
    const int reach = std::abs(effect.amount) + skill.gained(skill.ability->gain.reach);
    std::optional<Spot> landing;
    for (int tiles = 1; tiles <= reach; ++tiles) {
        const Spot spot = toward(run.hero.at, direction, tiles);
        landing = run.is_free(spot) ? spot : landing;
        if (blocks_sight(run.floor.terrain(spot)) || run.floor.cells[spot].is_dark ||
            (effect.verb == Verb::step && landing != spot)) {
            break;
        }
    }
    // A blast can leave a pocket of floor with no way out.
    const bool is_cut_off =
        landing && effect.verb == Verb::leap &&
        !nearest(run.floor, *landing, [&run](Spot spot) { return spot == run.hero.at; });
    return is_cut_off ? std::nullopt : landing;
}

/// Only the first effect must be possible. The rest happen if they can.
Refusal refusal_of_first(const Run& run, const Skill& skill, const std::vector<int>& targets) {
    const Effect& effect = skill.ability->effects.front();
    switch (effect.verb) {
    case Verb::step:
    case Verb::leap: return landing_of(run, skill, effect) ? Refusal() : Reason::no_room;
    case Verb::summon: return run.floor.is_fighting() ? Refusal() : Reason::needs_awake_foe;
    case Verb::heal:
        return run.hero.health < run.stats()[Stat::most_health] ? Refusal() : Reason::not_hurt;
    case Verb::refresh:
        return run.hero.points_spent + run.hero.missiles_spent > 0 ? Refusal()
                                                                   : Reason::nothing_to_refresh;
    case Verb::swap:
    case Verb::push:
    case Verb::afflict: {
        const Monster& nearest = *run.floor.monster_with_id(targets.front());
        const bool is_immune = effect.verb == Verb::afflict
                                   ? nearest.kind->is_boss() && effect.status != Status::burning
                                   : nearest.kind->is_king;
        if (targets.size() == 1 && is_immune) {
            return Reason::boss_is_immune;
        }
        if (effect.verb == Verb::swap && !is_open(run.floor.terrain(nearest.at))) {
            return Reason::no_room;
        }
        const bool is_idle_pull =
            effect.verb == Verb::push && effect.amount < 0 && nearest.at == run.hero.faced();
        return is_idle_pull ? Reason::already_adjacent : Refusal();
    }
    default: return std::nullopt;
    }
}

/// Rolls a spell against one target, deals its damage if it has any, and says whether it hit.
bool takes_hold(OrderContext& play, const Skill& skill, Monster& target) {
    const std::vector<Effect>& effects = skill.ability->effects;
    const auto harm = std::find_if(effects.begin(), effects.end(),
                                   [](const Effect& effect) { return effect.verb == Verb::harm; });
    if (harm != effects.end()) {
        const int extra = skill.extra_damage() + play.run.hero.level;
        return attack_monster(
            play, play.hero(), target, {AttackSource::ability, {}, skill.ability},
            spell_odds(play.run, target, {harm->damage.least + extra, harm->damage.most + extra}));
    }
    const Odds odds = spell_odds(play.run, target, {1, 1});
    const Roll result = play.roll(odds);
    play.events.emplace_back(Struck{
        play.hero(), who(target), {AttackSource::ability, {}, skill.ability}, odds, result, false});
    rouse(play, target);
    return result.wound > 0;
}

void apply_to(OrderContext& play, const Skill& skill, const Effect& effect, Monster& target) {
    Run& run = play.run;
    const Direction away = direction_toward(run.hero.at, target.at);
    switch (effect.verb) {
    case Verb::strike: strike(play, target, effect.amount + skill.extra_damage()); break;
    case Verb::harm:
        if (skill.ability->spell_level == 0) {
            const Spread damage{effect.damage.least + skill.extra_damage(),
                                effect.damage.most + skill.extra_damage()};
            attack_monster(play, play.hero(), target, {AttackSource::ability, {}, skill.ability},
                           {.damage = damage_at(damage, run.tuning(), run.floor.depth)});
        }
        break;
    case Verb::afflict: afflict(play, target, effect.status, skill.turns()); break;
    case Verb::push:
        push(play, target, effect.amount < 0 ? opposite(away) : away, std::abs(effect.amount));
        break;
    case Verb::swap:
        if (const Spot here = run.hero.at;
            !target.kind->is_king && is_open(run.floor.terrain(target.at))) {
            run.hero.facing = opposite(away);
            move_hero(play, target.at, Moved::Manner::slide);
            move_monster(play, target, here, Moved::Manner::slide);
        }
        break;
    case Verb::rush:
        if (const Spot before = toward(target.at, opposite(away)); run.is_free(before)) {
            move_hero(play, before, Moved::Manner::slide);
        }
        break;
    default: break;
    }
}

void reveal(Floor& floor) {
    for (const Spot spot : whole_map) {
        if (!is_wall(floor.terrain(spot))) {
            for (const Spot near : Area::around(spot, 1)) {
                floor.cells[near].is_known = true;
            }
        }
    }
}

void apply_to_hero(OrderContext& play, const Skill& skill, const Effect& effect) {
    Run& run = play.run;
    switch (effect.verb) {
    case Verb::step:
    case Verb::leap:
        if (const std::optional<Spot> landing = landing_of(run, skill, effect)) {
            move_hero(play, *landing,
                      effect.verb == Verb::leap ? Moved::Manner::leap : Moved::Manner::slide);
        }
        break;
    case Verb::shoot: shoot(play, effect.amount + skill.extra_damage()); break;
    case Verb::summon: summon(play, *effect.creature, skill.turns()); break;
    case Verb::boost: begin_effect(play, *skill.ability, skill.turns(), News::effect_began); break;
    case Verb::heal: heal(play, run.stats()[Stat::most_health] * effect.amount / 100); break;
    case Verb::refresh: run.hero.points_spent = run.hero.missiles_spent = 0; break;
    case Verb::reveal: reveal(run.floor); break;
    default: break;
    }
}

} // namespace

Refusal refusal_of(const Run& run, const Skill& skill) {
    if (skill.points() > run.stats()[Stat::skill_points]) {
        return Reason::beyond_point_limit;
    }
    if (skill.points() > run.points_left()) {
        return Reason::too_few_points;
    }
    if (skill.health_cost() >= run.hero.health) {
        return Reason::spell_would_kill;
    }
    // A blow that ends in a step can be used for the step alone.
    if (const Effect& last = skill.ability->effects.back();
        last.verb == Verb::step && skill.ability->aim != Aim::self) {
        return landing_of(run, skill, last) ? Refusal() : Reason::no_room;
    }
    const std::vector<int> targets = targets_of(run, skill);
    if (skill.ability->aim != Aim::self && targets.empty()) {
        return skill.ability->aim == Aim::around ? Reason::no_foe_near : Reason::no_foe_ahead;
    }
    return refusal_of_first(run, skill, targets);
}

void use(OrderContext& play, const Skill& skill) {
    Run& run = play.run;
    std::vector<int> targets = targets_of(run, skill);
    Used used{skill.ability};
    for (const int id : targets) {
        used.targets.push_back(run.floor.monster_with_id(id)->at);
    }
    play.events.emplace_back(std::move(used));
    run.hero.points_spent += skill.points();
    if (skill.health_cost() > 0) {
        run.hero.health -= skill.health_cost();
        play.tell(News::paid_health, skill.health_cost());
        std::vector<int> held;
        for (const int id : targets) {
            if (takes_hold(play, skill, *run.floor.monster_with_id(id))) {
                held.push_back(id);
            }
        }
        targets = std::move(held);
    }
    for (const Effect& effect : skill.ability->effects) {
        if (effect.verb == Verb::strike) {
            play.events.emplace_back(Attacked{play.hero(), run.hero.facing});
        }
        for (const int id : targets) {
            if (Monster* target = run.floor.monster_with_id(id)) {
                apply_to(play, skill, effect, *target);
            }
        }
        apply_to_hero(play, skill, effect);
    }
}

} // namespace backstep::descent
