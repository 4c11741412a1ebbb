#include "descent/bot.hpp"
#include "descent/odds.hpp"
#include "descent/paths.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

using namespace descent;

/// Keeps the fight going, so that no chest appears.
void add_far_foe(Arena& arena) {
    arena.run.floor.cells[{30, 30}].terrain = Terrain::floor;
    add_monster(arena.run.floor, tables().monsters.front(), arena.run.tuning(), {30, 30}, 0)
        .is_awake = true;
}

std::string after(const std::string& picture, const std::string& moves) {
    Arena arena(picture);
    arena.toughen();
    add_far_foe(arena);
    arena.play(moves);
    return arena.picture();
}

/// Whether the ladder and every monster can be walked to, once the gates and doors are open.
bool is_way_down_open(const Run& run) {
    Distances steps;
    const auto is_way = [&run](Spot spot) {
        return is_open(run.floor.terrain(spot)) || run.floor.terrain(spot) == Terrain::shut_gate;
    };
    search(steps, {&run.hero.at, 1}, is_way, [](Spot) { return false; });
    const auto is_beside_a_way = [&steps](Spot spot) {
        return std::any_of(all_directions.begin(), all_directions.end(),
                           [&](Direction side) { return steps[toward(spot, side)] != unreached; });
    };
    for (const Spot spot : whole_map) {
        if (is_ladder(run.floor.terrain(spot)) && !is_beside_a_way(spot)) {
            return false;
        }
    }
    return std::all_of(
        run.floor.monsters.begin(), run.floor.monsters.end(),
        [&](const Monster& one) { return one.kind->has(Trait::flies) || is_beside_a_way(one.at); });
}

} // namespace

TEST_CASE("A pit stops the hero, and slays a foe of any health that steps in, which fills it") {
    CHECK(Arena(">U").give(Order::move(Direction::right)) == Reason::bump);
    CHECK(after(">Uoo", "A") == ">.o.");
    CHECK(after(">Uoo", "AA") == ">o..");
}

TEST_CASE("A flying foe crosses a pit, and a boss goes round it") {
    CHECK(after(">.Uh", "AAAA") == ">hU.");
    CHECK(after(">#.UM/.....", "A") == ">#.U./....M");
}

TEST_CASE("A struck barrel rolls over every foe until something stops it, and fills a pit") {
    CHECK(after(">B.oo.#/.......", "A") == ">....B#/.......");
    CHECK(after(">BoU../......", "A") == ">...../......");
    CHECK(after(">B#/...", "A") == ">B#/...");
}

TEST_CASE("A barrel breaks rather than block a way") {
    CHECK(after(">B..#/###.#/###..", "A") == ">...#/###.#/###..");
}

TEST_CASE("A boss is only wounded by a barrel or a pit") {
    Arena rolled(">B.M./.....");
    const int health = rolled.monster().health;
    rolled.play("A");
    CHECK((rolled.monster().health > 0 && rolled.monster().health < health));
    Arena pushed(">MU.");
    pushed.toughen();
    pushed.use("shield_bash");
    CHECK_THAT(pushed.log(), mentions("The minotaur drops into the pit"));
    CHECK(pushed.monster().health > 900);
}

TEST_CASE("Whatever moves a foe can move it into a pit") {
    const auto [picture, skill] = GENERATE(std::pair(">oU", "shield_bash"),
                                           std::pair(">U.o", "hook"), std::pair(">oU", "dirge"));
    Arena arena(picture);
    arena.toughen();
    REQUIRE_FALSE(arena.use(skill));
    CHECK(arena.run.tally[Feat::kills] == 1);
}

TEST_CASE("Switch puts a foe on the spikes that the hero stood on") {
    Arena arena(">.o");
    arena.run.floor.cells[arena.run.hero.at].terrain = Terrain::spikes;
    arena.use("switch");
    CHECK_THAT(arena.log(), mentions("The spikes wound the orc"));
}

TEST_CASE("Spikes wound the hero, and his step onto them is shown as a risk") {
    Arena arena(">x");
    CHECK(forecast(arena.run).risk_of(Order::move(Direction::right)) == Risk::certain);
    arena.run.hero.health = 1;
    arena.play("R");
    CHECK(arena.run.killed_by == "bed of spikes");
}

TEST_CASE(
    "In a fight ice carries the hero on unless he has waited, and a foe until it would pass him") {
    CHECK(after(">~~~..", "R") == ".~~~>.");
    CHECK(after(">~~~..", "AR") == ".>~~..");
    CHECK(after(">.U~~o", "A") == ">..~~.");
    CHECK(after("..v../#..##/~~~~o", "A") == "..v../#..##/~~o~.");
    Arena calm(">~~~..");
    calm.play("R");
    CHECK(calm.picture() == ".>~~..");
}

TEST_CASE("A keg slays all round it, sets off the next, and wounds a hero who is beside it") {
    Arena shot(">..Ko../...#K../.....o.");
    shot.toughen();
    add_far_foe(shot);
    shot.give(Order::shoot(Direction::right));
    CHECK(shot.picture() == ">....../......./.......");
    CHECK(shot.attacks_on_hero() == 0);
    Arena struck(">K");
    CHECK(forecast(struck.run).risk_of({}) == Risk::certain);
    struck.play("A");
    CHECK_THAT(struck.log(), mentions("The blast wounds you"));
}

TEST_CASE("No order seals the way down") {
    Random random(8, Stream::test);
    int rolls = 0;
    for (std::size_t index = 0; index < 2 * tables().classes.size(); ++index) {
        Run run = start_as_bot(tables(), random.next(), tables().classes[index / 2]);
        run.hero.level = 60; // so that careless orders do not end it early
        run.hero.health = run.stats()[Stat::most_health];
        run.hero.boons.push_back({find_entry(tables().boons, "heavy_hand"), 2});
        Bot bot(BotStyle::flat_footed);
        while (run.fate == Fate::playing && run.floor.depth < kings_floor) {
            const bool is_knocking = is_knockable(run.floor.terrain(run.hero.faced())) &&
                                     run.offer.empty() && random.one_in(2);
            Events events;
            act(run,
                is_knocking ? Order{}
                            : (random.one_in(4) || run.vault ? random_order(random)
                                                             : bot.decide(View(run))),
                events);
            rolls += is_knocking ? 1 : 0;
            if (run.fate == Fate::playing && !is_way_down_open(run)) {
                FAIL("seed " << run.seed << ", turn " << run.turns);
            }
        }
    }
    CHECK(rolls > 50);
}

} // namespace backstep::test
