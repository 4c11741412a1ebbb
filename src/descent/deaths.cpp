// What follows when a monster is slain, or a boss is wounded into its next phase.

#include "descent/odds.hpp"
#include "descent/play.hpp"

namespace backstep::descent {
namespace {

void drop_gold(OrderContext& play, const Monster& slain) {
    Run& run = play.run;
    // Not `play.chance`, since gold changes nothing that a forecast looks at.
    if (slain.kind->gold.most == 0 ||
        (!slain.kind->is_boss() && run.dice.below(100) >= run.tuning().drop_chance)) {
        return;
    }
    const int coins = run.dice.between(slain.kind->gold.least, slain.kind->gold.most);
    const int gold = std::max(1, coins * run.tuning().gold_percent.at(run.floor.depth) / 100);
    // The hero gets the king's gold at once, since the run ends before he can walk to it.
    const bool is_handed_over = slain.kind->is_king || !is_open(run.floor.terrain(slain.at));
    run.floor.loot.push_back({is_handed_over ? run.hero.at : slain.at, gold});
    if (is_handed_over) {
        pick_up(play);
    }
}

void burst(OrderContext& play, const Monster& slain, int damage) {
    for (Monster& other : play.run.floor.monsters) {
        if (other.is_foe() && ring_distance(other.at, slain.at) == 1 &&
            !is_sealed_corner(play.run.floor, other.at, slain.at)) {
            attack_monster(play, play.hero(), other, {AttackSource::gas}, plain_damage(damage));
        }
    }
}

void remove_slain(OrderContext& play, const Monster& slain) {
    Run& run = play.run;
    play.events.emplace_back(Slain{who(slain), slain.has_fallen, slain.is_ally});
    if (slain.is_ally) {
        return;
    }
    ++run.tally[Feat::kills];
    drop_gold(play, slain);
    gain_experience(play, slain.kind->worth);
    if (slain.kind->is_king && run.fate == Fate::playing) {
        run.fate = Fate::won;
        run.is_crowned = true;
        play.tell(News::crowned);
    }
    if (slain.has_fallen) {
        return;
    }
    run.floor.cells[slain.at].has_bones = is_open(run.floor.terrain(slain.at));
    if (const int damage = run.stats()[Stat::burst]; damage > 0) {
        burst(play, slain, damage);
    }
    if (slain.kind->has(Trait::explodes)) {
        explode(play, slain.at);
    }
    for (const MonsterKind* kind : slain.kind->splits_into) {
        spawn_near(play, *kind, slain.at, slain.chamber);
    }
}

/// Puts the guards that open a phase in the corners of a chamber.
void call_guards(OrderContext& play, const Phase& phase, int chamber) {
    const Area area = play.run.floor.chambers[static_cast<std::size_t>(chamber)].area;
    if (area.size() == 0) {
        return; // a View hides this chamber, so its corners are not known
    }
    int called = 0;
    for (const MonsterKind* kind : phase.calls) {
        const Spot corner =
            area.corner() + Spot{called % 2 * (area.width - 1), called / 2 % 2 * (area.height - 1)};
        spawn_near(play, *kind, corner, chamber);
        ++called;
    }
}

/// Moves a wounded monster to its next phase if its health is low enough. Says whether it did.
bool enrage(OrderContext& play, Monster& monster) {
    if (monster.health > least_health_in_phase(play.run, monster)) {
        return false;
    }
    const Phase& phase = monster.kind->phases[static_cast<std::size_t>(++monster.phase)];
    // Nothing holds it back, so the phase opens with its first attack.
    monster.attacks_made = 0;
    monster.reload = 0;
    monster.statuses[Status::dazed] = 0;
    monster.windup.reset();
    play.events.emplace_back(Enraged{who(monster), &phase});
    call_guards(play, phase, monster.chamber);
    return true;
}

} // namespace

void bury(OrderContext& play) {
    std::vector<Monster>& monsters = play.run.floor.monsters;
    for (std::size_t index = 0; index < monsters.size();) {
        if (monsters[index].health <= 0) {
            const Monster slain = monsters[index];
            monsters.erase(monsters.begin() + static_cast<std::ptrdiff_t>(index));
            remove_slain(play, slain);
            index = 0; // its death may have slain others
        } else if (!enrage(play, monsters[index])) {
            ++index;
        }
    }
}

} // namespace backstep::descent
