#include "descent/odds.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "text/descent_text.hpp"

namespace backstep::test {

using namespace descent;

TEST_CASE("There are eleven skills or more, and at most a third only change a number") {
    const std::vector<Ability>& skills = tables().skills;
    const auto numbers = std::count_if(skills.begin(), skills.end(), [](const Ability& skill) {
        return skill.aim == Aim::self && skill.effects.front().verb == Verb::boost;
    });
    CHECK(skills.size() >= 11);
    CHECK(3 * numbers <= std::ssize(skills));
}

TEST_CASE("Each skill that moves someone leaves them where it says") {
    struct Case {
        const char* skill;
        const char* before;
        const char* after;
    };
    const Case one =
        GENERATE(Case{"backstep", ".>o", ">o."}, Case{"leap", ">o#.#/.....", ".o#>#/....."},
                 Case{"charge", ">...o", "...>o"}, Case{"hook", ">...o", ">o..."},
                 Case{"switch", ">..o", "o..<"}, Case{"parting_shot", ".>...o", ">...o."},
                 Case{"entangle", ">.o", ">.o"}, Case{"lullaby", ">.o", ">.o"},
                 Case{"call_boar", ">....o", ">.*.o."}, Case{"decoy", ">....o", ">*..o."});
    CAPTURE(one.skill);
    Arena arena(one.before);
    arena.toughen();
    REQUIRE_FALSE(arena.use(one.skill));
    CHECK(arena.picture() == one.after);
}

TEST_CASE("A leap into a pocket with no way out is refused") {
    CHECK(Arena(">o#.#").use("leap") == Reason::no_room);
}

TEST_CASE("Backstep, Shield Bash and Dirge win a sure blow and draw no attack") {
    Arena arena(".>o.");
    arena.toughen();
    REQUIRE_FALSE(arena.use(GENERATE("backstep", "shield_bash", "dirge")));
    CHECK(arena.attacks_on_hero() == 0);
    CHECK(is_sure(arena.run, arena.monster()));
}

TEST_CASE("Backstep strikes a foe that is faced, and steps back without one too") {
    Arena facing(".>o");
    facing.toughen();
    facing.use("backstep");
    CHECK_THAT(facing.log(), mentions("the orc"));
    Arena alone(".>#o");
    REQUIRE_FALSE(alone.use("backstep"));
    CHECK(alone.picture() == ">.#o");
}

TEST_CASE("A skill that takes no time lets no foe act") {
    Arena arena(">o");
    REQUIRE_FALSE(arena.use(GENERATE("rage", "keen_eye")));
    CHECK(arena.attacks_on_hero() == 0);
    arena.run.hero.points_spent = 0;
    REQUIRE_FALSE(arena.use("stoneskin"));
    CHECK(arena.attacks_on_hero() == 1);
}

TEST_CASE("Lunge and Whirlwind reach foes that a blow does not") {
    const auto struck = [](const char* skill) {
        Arena arena("o.../.>oo/o...");
        arena.toughen();
        arena.use(skill);
        std::vector<int> ids;
        for (const descent::Event& event : arena.events) {
            if (const auto* blow = std::get_if<Struck>(&event); blow && blow->attacker.is_hero()) {
                ids.push_back(blow->target.id);
            }
        }
        return ids;
    };
    CHECK(struck("lunge") == std::vector{2, 3});
    CHECK(struck("whirlwind") == std::vector{2, 1, 4});
}

TEST_CASE("A hooked or a rooted foe cannot be missed, and one that is near already is not hooked") {
    Arena arena(">..o");
    arena.toughen();
    arena.run.hero.rolls[3] = 30;
    arena.use("hook");
    CHECK_THAT(arena.log(), mentions("sure blow"));
    CHECK(arena.use("hook"));
    CHECK_FALSE(is_sure(arena.run, arena.monster()));
    arena.use("entangle");
    CHECK(is_sure(arena.run, arena.monster()));
}

TEST_CASE("What does nothing to the king is refused, or said to") {
    Arena alone(">k");
    CHECK_THAT(text::refusal_text(alone.use(GENERATE("lullaby", "switch")).value()),
               mentions("so great a foe"));
    Arena guarded("g>k");
    guarded.use("lullaby");
    CHECK_THAT(guarded.log(),
               mentions("The king shrugs it off.") && mentions("The goblin is dazed"));
}

TEST_CASE("Foes hunt a decoy and leave the hero alone") {
    Arena arena("o>..");
    arena.use("decoy");
    arena.run.floor.monsters.back().health = 1000;
    Arena open("o>../....");
    open.use("decoy");
    CHECK(open.attacks_on_hero() == 0);
    CHECK(arena.attacks_on_hero() == 1); // with no way past, it takes what it can reach
}

TEST_CASE("A skill with no target, no room or too high a cost is refused and changes nothing") {
    Arena arena(">.#o");
    const char* skill = GENERATE("charge", "whirlwind", "backstep", "firebolt");
    arena.run.hero.skills.front() = {find_entry(tables().skills, skill)};
    const Run before = arena.run;
    CHECK(arena.use(skill));
    CHECK(arena.run == before);

    Arena spent(">o");
    spent.run.hero.points_spent = 99;
    CHECK_THAT(text::refusal_text(spent.use("whirlwind").value()),
               mentions("too few skill points"));
    spent.run.hero.rolls[3] = 1;
    CHECK_THAT(text::refusal_text(spent.use("whirlwind").value()), mentions("than you can hold"));
}

TEST_CASE("A spell costs 1 + 2 x its level in health, which is not being hurt, and never kills") {
    Arena arena(">....b");
    arena.toughen();
    arena.run.hero.health = 4;
    REQUIRE_FALSE(arena.use("firebolt"));
    CHECK(arena.run.hero.health == 1);
    CHECK_FALSE(arena.run.floor.chambers[0].was_hurt);
    arena.run.hero.health = 3;
    CHECK_THAT(text::refusal_text(arena.use("firebolt").value()), mentions("your life"));
}

TEST_CASE("Keen Eye costs a point and gives +1 on the d6 and +3 on the d20 for twelve turns") {
    Arena arena(">#o");
    const int melee = melee_odds(arena.run, arena.monster()).attack;
    const int missile = missile_odds(arena.run, arena.monster()).attack;
    arena.use("keen_eye");
    CHECK(arena.run.hero.points_spent == 1);
    for (int left = 12; left > 0; --left) {
        REQUIRE(turns_in(arena.run.hero.running.at(0).time_left) == left);
        CHECK(melee_odds(arena.run, arena.monster()).attack == melee + 1);
        CHECK(missile_odds(arena.run, arena.monster()).attack == missile + 3);
        arena.play("A");
    }
    CHECK_THAT(arena.log(), mentions("Keen Eye wears off."));
    CHECK(melee_odds(arena.run, arena.monster()).attack == melee);
}

TEST_CASE("Once any mix of effects has ended the hero is as he would be without them") {
    Random random(3, Stream::test);
    int most_at_once = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Arena arena("...../.>..f/.....", random.pick(tables().classes).id);
        arena.toughen();
        arena.grant(random.pick(tables().boons).id);
        arena.run.hero.level = 400; // health enough to last
        const Stats plain = arena.run.stats();
        const int full = arena.run.hero.health = plain[Stat::most_health];
        for (int order = 0; order < 25; ++order) {
            arena.run.hero.points_spent = 0;
            arena.run.hero.skills.front() = {
                &*(tables().skills.begin() +
                   random.below(static_cast<int>(tables().skills.size()))),
                random.between(1, highest_rank)};
            arena.give(random.one_in(3) ? random_order(random) : Order{Order::Kind::use_skill});
            arena.toughen();
            most_at_once = std::max(most_at_once, static_cast<int>(arena.run.hero.running.size()));
        }
        arena.run.floor.monsters.clear();
        arena.run.hero.health = full;
        while (!arena.run.hero.running.empty()) {
            arena.play("A");
        }
        REQUIRE(arena.run.stats() == plain);
        REQUIRE(arena.run.hero.health == full);
    }
    CHECK(most_at_once >= 4);
}

} // namespace backstep::test
