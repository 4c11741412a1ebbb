#include "descent/forecast.hpp"
#include "descent/odds.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace backstep::test {

using namespace descent;

TEST_CASE("The first blow on an armoured goblin strips it and drives it back, as in the Castle") {
    Arena arena(">.a");
    arena.play("AA");
    CHECK(arena.picture() == ">g.");
    CHECK(arena.monster().health == arena.run.might(arena.monster()).most_health);
    Arena by_a_pit(">aU");
    by_a_pit.monster().has_just_stepped = true;
    by_a_pit.play("A");
    CHECK(by_a_pit.run.tally[Feat::kills] == 1);
}

TEST_CASE("A ram runs down its marked line, and is dazed by a wall or lost in a pit") {
    Arena arena(".>..m/.....");
    arena.play("AD");
    CHECK(arena.picture() == "m..../.v...");
    CHECK(arena.monster().is(Status::dazed));
    Arena by_a_pit("U>..m/.....");
    by_a_pit.play("AD");
    CHECK(by_a_pit.run.tally[Feat::kills] == 1);
}

TEST_CASE("Only a sure blow touches a wraith") {
    Arena arena(">h");
    CHECK(melee_odds(arena.run, arena.monster()).chance() == 0);
    CHECK(missile_odds(arena.run, arena.monster()).chance() == 0);
    arena.monster().has_just_stepped = true;
    CHECK(melee_odds(arena.run, arena.monster()).chance() == 1);
}

TEST_CASE("A yeti is open to a sure blow only while it rests, and its cuff throws the hero back") {
    Arena arena("..>y");
    arena.toughen();
    arena.monster().has_just_stepped = true;
    CHECK_FALSE(is_sure(arena.run, arena.monster()));
    arena.run.hero.rolls[static_cast<std::size_t>(Stat::dexterity)] = 1;
    arena.play("A");
    CHECK(arena.picture() == ">..y");
    arena.run.hero.at = {3, 1};
    CHECK(is_sure(arena.run, arena.monster()));
}

TEST_CASE("A sapper blows up its friends, and the hero too unless he steps away") {
    Arena arena(".<zo");
    arena.monster(1).health = 1000;
    arena.play("A");
    Arena stays = arena;
    arena.play("L");
    CHECK(arena.run.tally[Feat::kills] == 2);
    CHECK(arena.attacks_on_hero() == 0);
    stays.play("A");
    CHECK_THAT(stays.log(), mentions("The blast wounds you"));
}

TEST_CASE("The armour of a golem or the minotaur counts only while it is not dazed") {
    Arena arena(GENERATE(">G", ">M"));
    const int braced = melee_odds(arena.run, arena.monster()).wounds().most;
    arena.monster().statuses[Status::dazed] = turn_points;
    CHECK(melee_odds(arena.run, arena.monster()).wounds().most >= braced + 4);
}

TEST_CASE("The witch's breath turns its row to ice") {
    Arena arena(".>..W/.....");
    arena.play("AD");
    CHECK(arena.picture() == "~~~~W/.v...");
}

TEST_CASE("A boss's fall opens the ladder") {
    Arena arena(">ML/.../...");
    arena.run.floor.cells[{3, 1}].terrain = Terrain::shut_ladder;
    arena.run.floor.chambers[0].prize = Chamber::Prize::boss;
    arena.monster().phase = 1;
    arena.monster().health = 1;
    arena.monster().has_just_stepped = true;
    arena.play("A");
    CHECK(arena.run.floor.terrain({3, 1}) == Terrain::ladder);
}

TEST_CASE("The king turns missiles aside except while he rests") {
    Arena arena(">..k");
    arena.monster().attacks_made = 1;
    CHECK(missile_odds(arena.run, arena.monster()).chance() == 0);
    arena.monster().statuses[Status::dazed] = turn_points;
    CHECK(missile_odds(arena.run, arena.monster()).chance() > 0);
}

TEST_CASE("However hard the hero hits, the king finishes an attack in each of his phases") {
    Arena arena("...../.>k../.....");
    arena.grant("whetstone", 1000);
    arena.grant("quick_hands", 4);
    arena.grant("stout_heart", 1000);
    arena.run.hero.health = arena.run.stats()[Stat::most_health];
    arena.run.hero.rolls[0] = 40;
    std::array<int, 3> attacks{};
    for (int turn = 0; turn < 100 && arena.run.fate == Fate::playing; ++turn) {
        arena.play("A");
        for (const descent::Event& event : arena.events) {
            if (const auto* landed = std::get_if<Landed>(&event);
                landed != nullptr && landed->who.kind->is_king) {
                ++attacks.at(static_cast<std::size_t>(arena.monster().phase));
            }
        }
    }
    CHECK(arena.run.is_crowned);
    CHECK(attacks == std::array{1, 1, 1});
}

TEST_CASE("A blow can be tried on a boss whose chamber the view hides") {
    Arena arena("...../.>k../.....");
    arena.monster().health = 20;
    arena.run.floor.chambers[0] = {{3, 1, 3, 3}, Chamber::State::quiet};
    arena.run = *View(arena.run);
    REQUIRE(arena.run.floor.chambers[0].area == Area{});
    arena.play("A");
    CHECK(arena.monster().phase == 1);
    CHECK(arena.run.floor.monsters.size() == 1);
}

TEST_CASE("A search from off the map finds nothing") {
    const Arena arena(">.");
    for (const Spot from : {Spot{-1, 0}, Spot{0, -1}, Spot{map_side, 1}, Spot{1, map_side}}) {
        CHECK_FALSE(nearest(arena.run.floor, from, [](Spot /*spot*/) { return true; }));
    }
}

TEST_CASE("A missile is poor at arm's length") {
    Arena near(">o");
    Arena far(">.o");
    const Odds close = missile_odds(near.run, near.monster());
    const Odds distant = missile_odds(far.run, far.monster());
    CHECK(close.chance() < distant.chance() - 0.3);
    CHECK(close.mean_wound() < distant.mean_wound());
    CHECK(distant.mean_wound() < melee_odds(near.run, near.monster()).mean_wound());
}

} // namespace backstep::test
