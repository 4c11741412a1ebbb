#include "app/descent_rig.hpp"
#include "app/platform/desktop.hpp"
#include "core/position_notation.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

using namespace descent;

bool has_sprite(Rig& rig, const std::string& name) {
    const app::FrameLog frame = rig.frame();
    return std::any_of(frame.sprites.begin(), frame.sprites.end(),
                       [&name](const app::DrawnSprite& one) { return one.name == name; });
}

} // namespace

TEST_CASE("A chest's three boons can be read, and the chosen one is taken") {
    DescentRig rig(Arena(">C"));
    const std::vector<Ware> wares = run_of(rig).floor.stocks.at(0).wares;
    rig.play("RD");
    CHECK_THAT(rig.screen(), mentions(wares[0].boon->name) && mentions(wares[2].boon->name) &&
                                 mentions(wares[1].boon->description));
    rig.play("A");
    CHECK(run_of(rig).hero.boons.at(0).boon == wares[1].boon);
}

TEST_CASE("Health above the most, which an older release's run may have, stays inside its bar") {
    Arena arena("^");
    DescentRig rig(arena);
    const app::Point beside_the_bar{260, 56};
    const std::string full = rig.pixel_row(beside_the_bar);
    arena.run.hero.health *= 2;
    rig.quit();
    rig.data().write("descent.json", store::to_json(progress::SavedRun{3, arena.run}));
    rig.relaunch({"--descent", "--mute"});
    rig.wait(300);
    CHECK(run_of(rig).hero.health == arena.run.hero.health);
    CHECK(rig.pixel_row(beside_the_bar) == full);
}

TEST_CASE("A shop says why a ware cannot be bought") {
    DescentRig rig(Arena(">$"));
    rig.play("RA");
    CHECK_THAT(rig.screen(), mentions("too little gold"));
    CHECK(run_of(rig).hero.boons.empty());
}

TEST_CASE("Explore stops at a gate that will lock, whose sign is shown and explained") {
    Arena arena("^");
    arena.run = start_run(tables(), 4, tables().classes[0], {12, 12, 12, 12});
    DescentRig rig(arena);
    const app::FrameLog frame = rig.frame();
    CHECK(std::any_of(frame.sprites.begin(), frame.sprites.end(),
                      [](const app::DrawnSprite& one) { return one.name.starts_with("sign."); }));
    rig.press(SDL_SCANCODE_E);
    rig.wait(10'000);
    CHECK(run_of(rig).floor.terrain(run_of(rig).hero.at) == Terrain::gate);
    CHECK_THAT(rig.screen(), mentions("The gates will lock"));
    rig.press(SDL_SCANCODE_E);
    CHECK(run_of(rig).floor.is_fighting());
}

TEST_CASE("One key walks to the ladder, round spikes, and a second press goes down") {
    DescentRig rig(Arena(">.x..L/......"));
    const int health = run_of(rig).hero.health;
    rig.press(SDL_SCANCODE_G);
    rig.wait(2000);
    CHECK((run_of(rig).floor.depth == 1 && run_of(rig).hero.health == health));
    rig.press(SDL_SCANCODE_G);
    CHECK(run_of(rig).floor.depth == 2);
}

TEST_CASE("A foe's mark and Look both tell that turning to face it would draw its bite") {
    Arena arena("^b");
    arena.monster().points = turning_points;
    DescentRig rig(arena);
    CHECK(has_sprite(rig, "tempo.now"));
    CHECK(has_sprite(rig, "icon.turn"));
    rig.press(SDL_SCANCODE_L);
    CHECK_THAT(rig.screen(), mentions("If you turn to face it, you will be attacked"));
}

TEST_CASE("A pit stays open on the screen until its victim has walked in") {
    DescentRig rig(Arena(">.Uo#o"));
    rig.play("A");
    CHECK((has_sprite(rig, "pit") && !has_sprite(rig, "pit.filled")));
    rig.wait(1000);
    CHECK((!has_sprite(rig, "pit") && has_sprite(rig, "pit.filled")));
}

TEST_CASE("A lost vault says why, and shows the way that would have won") {
    Arena arena(">V");
    arena.give({Order::Kind::accept});
    arena.run.vault->board = parse_position("....../.>w.../....../....../....../......");
    DescentRig rig(arena);
    rig.wait(600);
    rig.play("U");
    rig.wait(1500);
    CHECK_THAT(rig.screen(), mentions("Wolf: it had you in reach") && mentions("would have won"));
    rig.press(SDL_SCANCODE_H);
    rig.wait(3000);
    CHECK_FALSE(has_sprite(rig, "wolf.victory.left"));
    CHECK(has_sprite(rig, "bones"));
}

TEST_CASE("The death screen shows the last turns, and the run joins the history") {
    Arena arena(">x");
    arena.run.hero.health = 1;
    DescentRig rig(arena);
    rig.play("R");
    rig.wait(4000);
    CHECK_THAT(rig.screen(), mentions("Slain") && mentions("The spikes wound you"));
    rig.game().director().carry_out(app::Open{app::Screen::history});
    CHECK_THAT(rig.screen(), mentions("3. Warrior") && mentions("Bed of spikes"));
}

TEST_CASE("Only open tiers can be chosen, and the run is on the chosen one") {
    Rig rig({"--descent", "--mute"});
    rig.play("DR");
    CHECK_THAT(rig.screen(), mentions("Stroll") && mentions("a third less damage"));
    rig.click_text("Begin");
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK(run_of(rig).rank() == -1);
}

TEST_CASE("The daily run has one attempt, whose result can be copied") {
    Rig rig({"--descent", "--mute"});
    rig.click_text("Daily run");
    rig.play("A");
    REQUIRE(rig.game().session().descent().saved_run().day);
    rig.game().director().carry_out(app::Give{{Order::Kind::abandon}});
    rig.relaunch({"--descent", "--mute"});
    rig.click_text("Daily run");
    rig.play("A");
    CHECK_THAT(app::clipboard_text(),
               mentions("Backstep Descent 20") && mentions("turned back on floor 1"));
    CHECK_FALSE(rig.game().session().descent().is_under_way());
}

} // namespace backstep::test
