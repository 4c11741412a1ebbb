#include "app/descent_rig.hpp"
#include "support/catch.hpp"
#include "text/piece_text.hpp"

#include <backstep/notation.hpp>
#include <backstep/solve.hpp>

namespace backstep::test {
namespace {

using namespace descent;

} // namespace

TEST_CASE("Quitting never rerolls a die, and Continue goes back to whatever was played last") {
    DescentRig rig(Arena("....../.>o.../......"));
    rig.play("A");
    const std::string saved = store::to_json(rig.game().session().descent().saved_run());
    rig.relaunch();
    rig.play("A");
    CHECK(store::to_json(rig.game().session().descent().saved_run()) == saved);
    rig.relaunch({"--level", "1"});
    rig.relaunch();
    rig.play("A");
    CHECK_THAT(rig.title(), mentions("Level 1"));
}

TEST_CASE("Leaving the creation screen keeps the rolls, and a locked class shows its deed") {
    Rig rig({"--descent", "--mute"});
    const std::string first = rig.screen();
    rig.relaunch({"--descent", "--mute"});
    CHECK(rig.screen() == first);
    rig.click_text("← Berserker");
    CHECK_THAT(rig.screen(), mentions("Illusionist") && mentions("Win two vaults"));
    rig.click_text("Begin");
    CHECK_FALSE(rig.game().session().descent().is_under_way());
}

TEST_CASE("Explore walks to the chest and the ladder, asks before either, and stops for a foe") {
    DescentRig rig(Arena(">....C/....../.....L"));
    rig.press(SDL_SCANCODE_E);
    rig.wait(2000);
    CHECK_THAT(rig.screen(), mentions("Take one boon"));
    CHECK(run_of(rig).hero.boons.empty());
    rig.press(SDL_SCANCODE_ESCAPE);
    rig.press(SDL_SCANCODE_E);
    rig.wait(2000);
    CHECK_THAT(rig.screen(), mentions("left 1 chest"));
    CHECK(run_of(rig).floor.depth == 1);
    rig.press(SDL_SCANCODE_E);
    CHECK(run_of(rig).floor.depth == 2);
    while (run_of(rig).floor.monsters == make_floor(tables(), tables().tuning, 1, 2).monsters &&
           rig.screen().find("foe in sight") == std::string::npos) {
        rig.press(rig.game().director().input_context() == app::InputContext::menu
                      ? SDL_SCANCODE_ESCAPE
                      : SDL_SCANCODE_E);
        rig.wait(20'000);
    }
    CHECK(run_of(rig).hero.health == run_of(rig).stats()[Stat::most_health]);
}

TEST_CASE("A held arrow walks on in peace but not in a fight or down the ladder") {
    const auto [picture, column] = GENERATE(std::pair{">...L", 4}, std::pair{">....#o", 1});
    DescentRig rig{Arena(picture)};
    for (int repeat = 0; repeat < 10; ++repeat) {
        rig.game().handle(key_event(SDL_SCANCODE_RIGHT, KMOD_NONE, true));
        rig.wait(100);
    }
    CHECK((run_of(rig).floor.depth == 1 && run_of(rig).hero.at.x == column));
}

TEST_CASE("Look shows a monster's health, speed and the odds both ways") {
    DescentRig rig(Arena(">..w"));
    const Run& run = run_of(rig);
    const Monster& wolf = run.floor.monsters[0];
    rig.press(SDL_SCANCODE_L);
    CHECK_THAT(
        rig.screen(),
        mentions("Wolf") && mentions("mostly bones") && mentions("5/5") && mentions("45") &&
            mentions(app::percent(melee_odds(run, wolf).chance())) &&
            mentions(app::percent(odds_against_hero(run, wolf, *wolf.next_attack()).chance())));
    rig.play("LLL");
    CHECK_THAT(rig.screen(), mentions("holds his ground"));
    CHECK(run.turns == 0);
    rig.click_text("Done");
    CHECK_THAT(rig.screen(), mentions("Shoot"));
}

TEST_CASE("The mouse steps, waits, strikes, shoots and uses skills") {
    Arena arena("....../.>..o./......");
    arena.toughen();
    DescentRig rig(arena);
    rig.click_tile({5, 2});
    CHECK(run_of(rig).hero.missiles_spent == 1);
    rig.click_tile({2, 2});
    rig.click_text("Shield Bash");
    CHECK_THAT(rig.screen(), mentions("You use Shield Bash"));
    const int turns = run_of(rig).turns;
    rig.click_tile({2, 1});
    CHECK((run_of(rig).turns == turns + 1 && run_of(rig).hero.at == Spot{2, 1}));
    rig.click_text("Hero");
    CHECK_THAT(rig.screen(), mentions("Armour class"));
}

TEST_CASE("The mouse wastes no missile off the line, and stops short of the ladder") {
    DescentRig rig(Arena("C...../.>...L/......"));
    rig.click_text("Shoot");
    rig.click_tile({4, 1});
    CHECK_THAT(rig.screen(), mentions("only along your row"));
    CHECK(run_of(rig).turns == 0);
    rig.click_tile({6, 2});
    rig.wait(2000);
    CHECK(run_of(rig).hero.at == Spot{5, 2});
    CHECK_THAT(rig.screen(), mentions("for good, and leaves 1 chest"));
    rig.click_tile({6, 2});
    CHECK(run_of(rig).floor.depth == 2);
}

TEST_CASE("A click on a head is a click on its owner") {
    Arena arena("....../.>o.../......");
    arena.toughen();
    DescentRig rig(arena);
    rig.click_tile({2, 2}, {0, -20});
    rig.click_tile({3, 2}, {0, -20});
    CHECK((run_of(rig).turns == 2 && run_of(rig).hero.at == Spot{2, 2}));
}

TEST_CASE("Look opens on the faced foe, and goes on to the nearest") {
    DescentRig rig(Arena("w...../....b./...o<."));
    rig.press(SDL_SCANCODE_L);
    for (const char* name : {"Orc", "Bat", "Wolf", "Orc"}) {
        CHECK_THAT(rig.screen(), mentions(name));
        rig.play("A");
    }
}

TEST_CASE("A vault's door tells what each piece inside does") {
    DescentRig rig(Arena(">V"));
    rig.play("RDD");
    CHECK_THAT(rig.screen(), mentions(text::piece_rule(Piece::barrel)));
}

TEST_CASE("A gamepad shoots, uses skills, and reaches every page through the menu") {
    Arena arena("....../.>..o./......");
    arena.toughen();
    arena.run.hero.skills.resize(3, {find_entry(tables().skills, "keen_eye")});
    DescentRig rig(arena);
    rig.game().draw(0);
    VirtualPad pad(rig);
    pad.tap(SDL_CONTROLLER_BUTTON_X);
    pad.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32'000);
    CHECK_THAT(rig.screen(),
               mentions("dart") && mentions("Keen Eye lasts 12 turns") && !mentions("Map"));
    for (const auto& [row, page] : {std::pair(2, "carried"),
                                    {4, "Ladder"},
                                    {5, "Armour class"},
                                    {6, "Earlier"},
                                    {3, "foe in sight"}}) {
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        for (int down = row; down > 0; --down) {
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        }
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        CHECK_THAT(rig.screen(), mentions(page));
        pad.tap(SDL_CONTROLLER_BUTTON_B);
    }
}

TEST_CASE("Presses meant for the fight do not choose a level's reward") {
    Arena arena("....../>.g.../......");
    arena.run.hero.experience = experience_to_next_level(arena.run) - 1;
    DescentRig rig(arena);
    rig.play("AA");
    for (int tap = 0; tap < 20; ++tap) {
        rig.wait(tap % 2 == 0 ? 150 : 600);
        rig.play("A");
    }
    CHECK(run_of(rig).offer.size() == 3);
    rig.wait(1000);
    rig.play("A");
    CHECK(run_of(rig).hero.skills.size() == 2);
}

TEST_CASE("A double press on a fifth skill gives up none of the four") {
    Arena arena("....../>...../......");
    arena.run.hero.skills.resize(most_skills, arena.run.hero.skills[0]);
    arena.run.offer = {{{find_entry(tables().skills, "keen_eye")}}};
    DescentRig rig(arena);
    rig.wait(2000);
    rig.play("AA");
    CHECK_THAT(rig.screen(), mentions("for Keen Eye?"));
    rig.wait(1000);
    rig.play("A");
    CHECK(run_of(rig).hero.skills[0].ability->id == "keen_eye");
}

TEST_CASE("A vault has the preview but no undo or hint, and is resumed where it was left") {
    DescentRig rig(Arena(">V"));
    rig.play("RA");
    rig.play("A");
    rig.wait(600);
    const std::string win = format_moves(castle::solve(run_of(rig).vault->board).moves);
    rig.press(SDL_SCANCODE_TAB);
    rig.play(win.substr(0, 1));
    CHECK(rig.title() == "Backstep - Descent - vault - turn 0");
    rig.play(win.substr(0, 1));
    rig.press(SDL_SCANCODE_TAB);
    rig.press(SDL_SCANCODE_Z);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("one attempt"));
    rig.relaunch({"--descent", "--mute"});
    rig.wait(600);
    CHECK(rig.title() == "Backstep - Descent - vault - turn 1");
    rig.play(win.substr(1));
    CHECK_THAT(rig.screen(), mentions("The vault is won"));
    rig.wait(1000);
    rig.play("A");
    CHECK_THAT(rig.title(), mentions("floor 1"));
}

TEST_CASE("Abandoning a run takes a second yes, and enters it among the best") {
    DescentRig rig(Arena(">."));
    rig.press(SDL_SCANCODE_ESCAPE);
    rig.click_text("Abandon the run");
    CHECK(run_of(rig).fate == Fate::playing);
    rig.click_text("Abandon it");
    rig.wait(1500);
    CHECK_THAT(rig.screen(), mentions("turned back on floor 1"));
    rig.relaunch();
    CHECK(rig.game().session().descent().records().best_runs.size() == 1);
    CHECK_THAT(rig.screen(), !mentions("Continue"));
}

} // namespace backstep::test
