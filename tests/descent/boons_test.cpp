// The boons that change a rule.
#include "descent/odds.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

using namespace descent;

Arena with(const std::string& boon, const std::string& picture) {
    Arena arena(picture);
    arena.grant(boon);
    arena.run.hero.level = 30; // so that missiles hit
    return arena;
}

Arena tough_with(const std::string& boon, const std::string& picture) {
    Arena arena = with(boon, picture);
    arena.toughen();
    return arena;
}

int best_wound(const Arena& arena) {
    return melee_odds(arena.run, arena.run.floor.monsters.front()).wounds().most;
}

} // namespace

TEST_CASE("A sure kill refunds points with Momentum, and takes half a turn with Follow Through") {
    Arena refunded = with("momentum", ">.g#o");
    refunded.run.hero.points_spent = 3;
    refunded.play("AA");
    CHECK(refunded.run.hero.points_spent == 1);
    Arena quick = with("follow_through", ">.g...o");
    quick.play("AA");
    CHECK(quick.picture() == ">....o.");
}

TEST_CASE("With Domino a pushed foe and the one that it meets are both hurt and dazed") {
    Arena arena = tough_with("domino", ">oo");
    arena.use("shield_bash");
    CHECK(arena.monster(1).health < 1000);
    CHECK(arena.attacks_on_hero() == 0);
}

TEST_CASE("With Caltrops a missile stays to wound a foe, or to be picked up") {
    Arena arena = tough_with("caltrops", ">..o");
    arena.give(Order::shoot(Direction::right));
    CHECK(std::count_if(arena.events.begin(), arena.events.end(), [](const auto& event) {
              return std::holds_alternative<Struck>(event);
          }) == 2);
    Arena missed = with("caltrops", ">.#o");
    missed.give(Order::shoot(Direction::right));
    const int left = missed.run.missiles_left();
    missed.play("R");
    CHECK(missed.run.missiles_left() == left + 1);
}

TEST_CASE("Pinning roots, Stagger dazes and Flame Edge burns") {
    Arena pinned = tough_with("pinning", ">..o");
    pinned.give(Order::shoot(Direction::right));
    CHECK(pinned.picture() == ">..o");
    Arena staggered = tough_with("stagger", ">.o");
    staggered.play("AA");
    CHECK(staggered.attacks_on_hero() == 0);
    Arena burnt = tough_with("flame_edge", ">.o");
    burnt.play("AA");
    CHECK(burnt.monster().is(Status::burning));
}

TEST_CASE("Wheel keeps a sure blow through a turn, and Riposte makes one of a miss") {
    Arena wheeled = tough_with("wheel", "^.o");
    wheeled.play("AR");
    CHECK(is_sure(wheeled.run, wheeled.monster()));
    Arena parried = tough_with("riposte", ">o");
    parried.run.hero.rolls[static_cast<std::size_t>(Stat::dexterity)] = 40;
    parried.play("A");
    CHECK(is_sure(parried.run, parried.monster()));
}

TEST_CASE("Long Blade, Set Spear and Grave Gas wound foes that were not struck") {
    const auto [boon, picture, moves] =
        GENERATE(std::tuple("long_blade", ">.go", "AA"), std::tuple("set_spear", ">.og", "A"),
                 std::tuple("grave_gas", ">.go", "AA"));
    Arena arena = with(boon, picture);
    arena.play(moves);
    CHECK(arena.monster().kind->id == "orc");
    CHECK(arena.monster().health < arena.run.might(arena.monster()).most_health);
}

TEST_CASE("Executioner slays a foe that a blow leaves weak") {
    Arena arena = with("executioner", ">.O");
    arena.monster().health = best_wound(arena) + 1;
    arena.play("AAA");
    CHECK_THAT(arena.log(), mentions("last blow"));
    CHECK(arena.run.tally[Feat::kills] == 1);
}

TEST_CASE("Aegis turns away one wound in a fight, and the Phoenix Feather one death") {
    Arena warded = with("aegis", ">xx#o");
    const int health = warded.run.hero.health;
    warded.play("R");
    CHECK(warded.run.hero.health == health);
    warded.play("R");
    CHECK(warded.run.hero.health < health);
    Arena risen = with("phoenix", ">xx");
    risen.run.hero.health = 1;
    risen.play("R");
    CHECK(risen.run.hero.health == risen.run.stats()[Stat::most_health] / 2);
    risen.run.hero.health = 1;
    risen.play("R");
    CHECK(risen.run.fate == Fate::slain);
}

TEST_CASE("Undertaker heals for a foe in a pit, and Deep Breath on a ladder") {
    Arena arena = GENERATE(with("undertaker", ">.Uo#o"), with("deep_breath", ">L"));
    arena.run.hero.health = 1;
    arena.play("R");
    CHECK(arena.run.hero.health > 1);
}

TEST_CASE("Each boon that adds damage does so only when its card says") {
    const auto gain = [](const Arena& arena) {
        Arena without = arena;
        without.run.hero.boons.clear();
        return best_wound(arena) - best_wound(without);
    };
    Arena opener = with("opener", ">o");
    CHECK(gain(opener) > 0);
    --opener.monster().health;
    CHECK(gain(opener) == 0);
    CHECK(gain(with("duellist", ">o")) > 0);
    CHECK(gain(with("duellist", ">oo")) == 0);
    Arena bully = with("bully", ">o.");
    CHECK(gain(with("bully", ">o#")) > 0);
    CHECK(gain(bully) == 0);
    bully.monster().statuses[Status::afraid] = 1;
    CHECK(gain(bully) > 0);
    Arena poised = with("poise", ">..o");
    poised.play("R");
    CHECK(gain(poised) == 0);
    poised = with("poise", ">.o");
    poised.play("A");
    CHECK(gain(poised) > 0);
}

TEST_CASE("Kite Shield guards only the front, and the Squire's boar joins each fight once") {
    Arena arena = with("kite_shield", "o>o");
    const Attack& attack = *arena.monster().next_attack();
    CHECK(odds_against_hero(arena.run, arena.monster(1), attack).armour >
          odds_against_hero(arena.run, arena.monster(0), attack).armour);
    Arena served = with("squire", ">..#o");
    served.play("AAA");
    CHECK(std::count_if(served.run.floor.monsters.begin(), served.run.floor.monsters.end(),
                        [](const Monster& one) { return one.is_ally; }) == 1);
}

} // namespace backstep::test
