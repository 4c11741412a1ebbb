#include "descent/odds.hpp"
#include "descent/play.hpp"

namespace backstep::descent {
namespace {

using Kind = Order::Kind;

template <typename List>
bool has_index(const List& list, int index) {
    return index >= 0 && static_cast<std::size_t>(index) < list.size();
}

/// Whether a move in that direction is a step, not only a turn. The hero trades places with an
/// ally.
bool can_walk(const Run& run, Direction direction) {
    const Spot next = toward(run.hero.at, direction);
    const Terrain terrain = run.floor.terrain(next);
    const Monster* monster = run.floor.monster_at(next);
    return (is_open(terrain) || terrain == Terrain::ladder) &&
           (monster == nullptr || monster->is_ally);
}

Refusal refusal_to_accept(const Run& run, int index) {
    const Terrain terrain = run.floor.terrain(run.hero.faced());
    if (terrain == Terrain::shrine) {
        if (run.hero.health == run.stats()[Stat::most_health]) {
            return Reason::not_hurt;
        }
        return shrine_terms(run).health > 0 ? Refusal() : Reason::too_little_gold;
    }
    if (terrain == Terrain::vault) {
        return run.floor.is_fighting() ? Reason::vault_shut_in_fight : Refusal();
    }
    return refusal_to_take(run, index);
}

Refusal refusal_to_choose(const Run& run, const Order& order) {
    const bool is_valid = order.kind == Kind::choose && has_index(run.offer, order.index) &&
                          order.slot >= 0 && order.slot < most_skills;
    return is_valid ? Refusal() : Reason::must_choose;
}

void accept(OrderContext& play, int index) {
    Run& run = play.run;
    const Terrain terrain = run.floor.terrain(run.hero.faced());
    if (terrain == Terrain::vault) {
        enter_vault(play);
    } else if (terrain == Terrain::shrine) {
        const ShrineTerms terms = shrine_terms(run);
        run.hero.gold -= terms.gold;
        play.tell(News::paid_gold, terms.gold);
        heal(play, terms.health);
    } else {
        take_ware(play, index);
    }
}

void walk_or_turn(OrderContext& play, Direction direction) {
    Run& run = play.run;
    const bool walks = can_walk(run, direction);
    run.hero.facing = direction;
    if (!walks) {
        play.keeps_openings = run.stats()[Stat::wheel] > 0;
        play.events.emplace_back(Turned{direction});
        return;
    }
    walk_hero(play, run.hero.faced());
}

void carry_out(OrderContext& play, const Order& order) {
    Run& run = play.run;
    Hero& hero = run.hero;
    const auto index = static_cast<std::size_t>(order.index);
    switch (order.kind) {
    case Kind::move: walk_or_turn(play, order.direction); break;
    case Kind::strike:
        play.events.emplace_back(Attacked{play.hero(), hero.facing});
        if (Monster* target = run.floor.monster_at(hero.faced()); target && target->is_foe()) {
            strike(play, *target, 0);
        } else {
            knock(play, hero.faced(), hero.facing);
        }
        break;
    case Kind::shoot:
        hero.facing = order.direction;
        ++hero.missiles_spent;
        shoot(play, 0);
        break;
    case Kind::use_skill: use(play, Skill(hero.skills[index])); break;
    case Kind::use_item: {
        const Skill item{hero.bag[index]};
        hero.bag.erase(hero.bag.begin() + order.index);
        use(play, item);
        break;
    }
    default: accept(play, order.index);
    }
}

void count_down_effects(OrderContext& play) {
    std::vector<ActiveEffect>& running = play.run.hero.running;
    for (ActiveEffect& effect : running) {
        effect.time_left -= play.cost;
        if (effect.time_left <= 0) {
            play.tell(News::effect_ended, 0, effect.ability);
        }
    }
    std::erase_if(running, [](const ActiveEffect& effect) { return effect.time_left <= 0; });
}

} // namespace

Run start_run(const Content& content, std::uint64_t seed, const HeroClass& hero_class,
              const Rolls& rolls, const Tier* tier) {
    Run run{&content, seed, Random(seed, Stream::dice)};
    run.tier = tier != nullptr && tier->rank != 0 ? tier : nullptr;
    run.hero = make_hero(hero_class, rolls, run.tuning());
    Events events;
    OrderContext play{run, events};
    arrive(play, 1);
    update_floor_state(play);
    return run;
}

void stock_faced_chest(Run& run) {
    Events events;
    OrderContext play{run, events};
    stock_what_is_faced(play);
}

int cost_of(const Run& run, const Order& order) {
    switch (order.kind) {
    case Kind::move:
        return can_walk(run, order.direction) ? move_cost(run.stats()[Stat::speed])
                                              : turning_points;
    case Kind::strike: {
        // A swing at nothing always takes a whole turn. If a low strike cost shortened it, waiting
        // for a monster to step up would be harder to time.
        const Monster* target = run.floor.monster_at(run.hero.faced());
        return target != nullptr && target->is_foe() ? run.stats()[Stat::strike_cost] : turn_points;
    }
    case Kind::shoot: return run.stats()[Stat::shot_cost];
    case Kind::use_skill:
        return run.hero.skills.at(static_cast<std::size_t>(order.index)).ability->is_instant
                   ? 0
                   : turn_points;
    default: return turn_points;
    }
}

Refusal refusal_of(const Run& run, const Order& order) {
    if (run.fate != Fate::playing) {
        return run.fate == Fate::won && order.kind == Kind::delve ? Refusal() : Reason::run_is_over;
    }
    if (order.kind == Kind::abandon) {
        return std::nullopt;
    }
    if (run.vault) {
        return refusal_in_vault(*run.vault, order);
    }
    if (!run.offer.empty()) {
        return refusal_to_choose(run, order);
    }
    const Hero& hero = run.hero;
    const auto index = static_cast<std::size_t>(order.index);
    switch (order.kind) {
    case Kind::move:
        return order.direction != hero.facing || can_walk(run, order.direction) ? Refusal()
                                                                                : Reason::bump;
    case Kind::strike: return std::nullopt;
    case Kind::shoot:
        if (run.stats()[Stat::missiles] <= 0) {
            return Reason::no_quiver;
        }
        return run.missiles_left() > 0 ? Refusal() : Reason::no_missiles;
    case Kind::use_skill:
        return has_index(hero.skills, order.index) ? refusal_of(run, hero.skills[index])
                                                   : Reason::no_such_skill;
    case Kind::use_item:
        return has_index(hero.bag, order.index) ? refusal_of(run, Skill{hero.bag[index]})
                                                : Reason::no_such_item;
    case Kind::accept: return refusal_to_accept(run, order.index);
    default: return Reason::not_now;
    }
}

void resolve(OrderContext& play, const Order& order) {
    Run& run = play.run;
    play.cost = cost_of(run, order);
    const bool is_a_wait = order.kind == Kind::strike &&
                           run.floor.monster_at(run.hero.faced()) == nullptr &&
                           run.floor.is_fighting();
    carry_out(play, order);
    run.hero.has_waited = is_a_wait;
    bury(play);
    if (run.floor.terrain(run.hero.at) != Terrain::ladder) {
        monsters_act(play);
    }
    count_down_effects(play);
}

Refusal act(Run& run, const Order& order, Events& events) {
    if (const Refusal refusal = refusal_of(run, order)) {
        return refusal;
    }
    OrderContext play{run, events};
    if (order.kind == Kind::abandon) {
        run.fate = Fate::abandoned;
        run.vault.reset();
    } else if (order.kind == Kind::delve) {
        run.fate = Fate::playing;
        arrive(play, run.floor.depth + 1);
    } else if (order.kind == Kind::choose) {
        take_choice(play, run.offer[static_cast<std::size_t>(order.index)], order.slot);
        run.offer.clear();
    } else if (run.vault) {
        act_in_vault(play, order);
    } else {
        ++run.turns;
        run.fight_turns += run.floor.is_fighting() ? 1 : 0;
        resolve(play, order);
        if (run.floor.terrain(run.hero.at) == Terrain::ladder && run.fate == Fate::playing) {
            arrive(play, run.floor.depth + 1);
        }
    }
    update_floor_state(play);
    return std::nullopt;
}

} // namespace backstep::descent
