#include "app/rig.hpp"
#include "core/classic.hpp"
#include "core/journey.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

const os::Arguments sample{"--board", sample_board};
/// Its last move loses.
const std::string losing_line = "DADAU";

void take_hint(Rig& rig) {
    rig.press(SDL_SCANCODE_H);
    rig.press(SDL_SCANCODE_H);
}

} // namespace

TEST_CASE("Every press counts in order however fast it comes") {
    Rig rig(sample);
    rig.play("DADADU");
    CHECK(rig.title() == "Backstep - Custom - turn 6");
    rig.play("A");
    CHECK(rig.title() == "Backstep - Custom - won");
}

TEST_CASE("A held key takes one turn") {
    Rig rig(sample);
    rig.press(SDL_SCANCODE_S);
    for (const SDL_Scancode key : {SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE}) {
        rig.game().handle(key_event(key, KMOD_NONE, true));
    }
    CHECK(rig.title() == "Backstep - Custom - turn 1");
}

TEST_CASE("A death plays out deaf to spare presses and the level restarts by itself") {
    Rig rig(sample);
    rig.play("DDAADA");
    rig.wait(1000);
    CHECK(rig.title() == "Backstep - Custom - slain");
    rig.wait(500);
    CHECK(rig.title() == "Backstep - Custom - turn 0");
}

TEST_CASE("Space that is still being tapped after a death or a win plays nothing") {
    Rig rig({"--level", "1"});
    const bool wins = GENERATE(false, true);
    rig.play(wins ? "RA" : "RR");
    for (int tap = 0; tap < 8; ++tap) {
        rig.wait(250);
        rig.play("A");
    }
    rig.wait(1000);
    CHECK(rig.title() == (wins ? "Backstep - Level 1 - won" : "Backstep - Level 1 - turn 0"));
    CHECK(rig.puzzle().history.moves().size() == 2);
}

TEST_CASE("A fatal move can be undone at once or after the restart and then redone") {
    Rig rig(sample);
    rig.play("DD");
    rig.wait(GENERATE(0, 2000));
    rig.press(SDL_SCANCODE_Z);
    CHECK(rig.title() == "Backstep - Custom - turn 1");
    rig.press(SDL_SCANCODE_Y);
    CHECK(rig.title() == "Backstep - Custom - slain");
}

TEST_CASE("Undo crosses a restart") {
    Rig rig(sample);
    rig.play("DAD");
    rig.press(SDL_SCANCODE_R);
    CHECK(rig.turns() == 0);
    rig.press(SDL_SCANCODE_Z, KMOD_LCTRL);
    CHECK(rig.turns() == 3);
}

TEST_CASE("Spare presses after a win do not reach the next Classic level which comes by itself") {
    Rig rig({"--classic", "--seed", "5"});
    CHECK(rig.puzzle().level == classic_level(5));
    rig.play_shortest_win();
    rig.wait(300);
    rig.play("AAUA");
    CHECK(rig.title() == "Backstep - Classic 1 - won");
    rig.wait(2500);
    CHECK(rig.title() == "Backstep - Classic 2 - turn 0");
    CHECK(rig.puzzle().level == classic_level(6));
}

TEST_CASE("A new player reaches level five with arrows and Space alone") {
    Rig rig({"--seed", "8"});
    rig.play("DAA");
    for (int level = 1; level <= 4; ++level) {
        rig.wait_for_title("Level " + std::to_string(level) + " - turn 0");
        CHECK(rig.puzzle().level == journey_level(8, level));
        rig.play_shortest_win();
        rig.wait(5000);
        CHECK_THAT(rig.screen(), mentions("par!"));
        rig.play("A");
    }
    rig.wait_for_title("Level 5 - turn 0");
    CHECK(stars_along(rig.game().session().puzzles().records(), 8) == 12);
}

TEST_CASE("The teaching levels and the first with pillars each say a line") {
    Rig rig;
    for (const auto& [level, words] :
         {std::pair("1", "faces"), {"2", "passes a turn"}, {"3", "On a tie"}, {"6", "Pillars"}}) {
        rig.relaunch({"--level", level});
        rig.wait_for_title("turn 0");
        CHECK_THAT(rig.screen(), mentions(words));
    }
}

TEST_CASE("The mouse moves and strikes but never steps onto a goblin") {
    Rig rig(sample, GENERATE(app::Point{800, 600}, app::Point{1921, 1083}));
    rig.click(rig.pixel_of(4, 4));
    CHECK(rig.turns() == 0);
    rig.click(rig.pixel_of(1, 0));
    rig.click(rig.pixel_of(2, 0)); // the goblin that he faces
    CHECK(rig.puzzle().history == played_game({}, "DA").history);
    rig.click_text("Undo");
    rig.click(rig.pixel_of(1, 0)); // himself
    CHECK(rig.puzzle().history == played_game({}, "DA").history);

    rig.relaunch({"--board", "^g..../....../....../....../....../......"});
    rig.click(rig.pixel_of(0, 1));
    CHECK(rig.title() == "Backstep - Custom - turn 0");
}

TEST_CASE("Going to a turn that has gone since it was drawn stops at the last one") {
    Rig rig({"--board", "v.#g../..####/....../....../....../......", "--mute"});
    rig.play("AAA");
    rig.press(SDL_SCANCODE_R);
    rig.play("A");
    rig.game().session().puzzles().go_to_turn(3);
    CHECK(rig.turns() == 1);
    CHECK(!rig.puzzle().history.can_redo());
}

TEST_CASE("A click on the warrior's head is a click on him, and one beside it is a step") {
    const int row = GENERATE(0, 1);
    const std::string rest = "/....../....../....../.....g";
    Rig rig({"--board", (row == 0 ? ".>..../......" : "....../.>....") + rest});
    const app::Scale scale = rig.layout().world_scale;
    const app::Point head = rig.pixel_of(row, 1) - scale.pixels(app::Point{0, 20});
    rig.click(head);
    CHECK(rig.puzzle().history.current().board.warrior == Tile::at(row, 1));
    CHECK(rig.turns() == 1);
    rig.click(head + scale.pixels(app::Point{12, 0}));
    CHECK(rig.puzzle().history.current().board.warrior == Tile::at(0, 1));
}

TEST_CASE("With the preview on a move takes the same key twice") {
    Rig rig(sample);
    rig.press(SDL_SCANCODE_TAB);
    rig.play("AD");
    CHECK(rig.turns() == 0);
    rig.play("DD");
    CHECK(rig.turns() == 1);
    CHECK_THAT(rig.screen(), mentions("fatal"));
    rig.play("AA");
    CHECK(rig.turns() == 2);
    CHECK_FALSE(rig.puzzle().aided);
}

TEST_CASE("Hovering previews a move and an option marks the fatal ones") {
    Rig rig({"--board", ">.g.../....../....../....../....../......"});
    rig.move_mouse(rig.pixel_of(1, 0));
    const app::Image plain = rig.game().capture();
    rig.settings().mark_fatal_moves = true;
    CHECK_FALSE(same_pixels(plain, rig.game().capture()));
    rig.settings() = {.preview = true};
    const app::Image previewed = rig.game().capture();
    rig.move_mouse(rig.pixel_of(5, 5));
    CHECK_FALSE(same_pixels(previewed, rig.game().capture()));
}

TEST_CASE("A lost position is called after three turns unless that is turned off") {
    Rig rig({"--board", "v.#g../..####/....../....../....../......"});
    rig.play("AA");
    CHECK_THAT(rig.screen(), !mentions("no way to win from here"));
    rig.play("A");
    CHECK_THAT(rig.screen(), mentions("no way to win from here"));
    rig.settings().warn_when_lost = false;
    CHECK_THAT(rig.screen(), !mentions("no way to win from here"));
}

TEST_CASE("A hint shows the next move or rewinds from a lost position and costs two stars") {
    Rig rig(sample);
    rig.play(losing_line);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("one star") && !mentions("no way to win"));
    CHECK_FALSE(rig.puzzle().aided);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("no way to win"));
    rig.press(SDL_SCANCODE_H);
    CHECK(rig.turns() == 4);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("Step down"));
    rig.play("DUA");
    CHECK(rig.puzzle().stars() == 1);

    rig.wait(1000);
    rig.click_text("Try for more stars");
    rig.play_shortest_win();
    CHECK(rig.puzzle().stars() == 3);
}

TEST_CASE("Watching the solution is aid and leaves the game as it was") {
    Rig rig(sample);
    rig.play("D");
    rig.choose_in_menu({"Help", "Watch the solution"});
    rig.wait(6000);
    CHECK_THAT(rig.screen(), mentions("Turn 7 7 turns in all"));
    CHECK((rig.puzzle().aided && rig.turns() == 1));
}

TEST_CASE("After a win the level can be watched being built backward") {
    Rig rig(sample);
    rig.play_shortest_win();
    rig.wait(1000);
    rig.click_text("Watch par backward");
    CHECK_THAT(rig.screen(), mentions("Turn 7 7 turns in all"));
    rig.wait(6000);
    CHECK_THAT(rig.screen(), mentions("Turn 0 7 turns in all"));
    CHECK(rig.puzzle().stars() == 3);
}

TEST_CASE("A skipped level stays on the map and a begun one is found as it was left") {
    Rig rig({"--level", "1", "--seed", "8"});
    rig.choose_in_menu({"This puzzle", "Skip"});
    rig.wait_for_title("Level 2 - turn 0");
    rig.play("A");
    for (const char* move : {"LA", "RA"}) {
        rig.press(SDL_SCANCODE_ESCAPE);
        rig.click_text("Level map");
        rig.play(move);
    }
    CHECK(rig.title() == "Backstep - Level 2 - turn 1");
}

TEST_CASE("Winning the daily puzzle lengthens the streak and gives a result to copy") {
    Rig rig;
    for (const char* day : {"2026-12-21", "2026-12-22"}) {
        rig.today = parse_date(day);
        rig.relaunch();
        rig.choose({"Puzzles", "Daily"});
        rig.press(SDL_SCANCODE_SPACE);
        rig.wait_for_title(std::string("Daily ") + day + " - turn 0");
        rig.play_shortest_win();
        rig.wait(1000);
        rig.click_text("Copy");
    }
    const app::Handle<char, SDL_free> copied(SDL_GetClipboardText());
    CHECK_THAT(copied.get(), mentions("2026-12-22 ★★★") && mentions("streak 2"));
}

TEST_CASE("While a level is being made the window shows it and can cancel") {
    // In slices the wait is a count of boards, which no fast machine can shorten.
    Rig rig({}, {1280, 720}, session::Pacing::slices);
    rig.game().director().carry_out(app::Play{{progress::Mode::journey, 4, 300}});
    REQUIRE_THAT(rig.screen(), mentions("Stepping backward"));
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK(rig.top_screen() == app::Screen::title);
    rig.game().director().carry_out(app::Play{{progress::Mode::journey, 4, 300}});
    rig.wait_for_title("Level 300 - turn 0");
    CHECK(rig.puzzle().level.par() >= 36);
}

TEST_CASE("F11 and Alt with Enter switch fullscreen and take no turn") {
    Rig rig(sample);
    const auto is_fullscreen = [&rig] {
        return (SDL_GetWindowFlags(rig.game().display().window()) & SDL_WINDOW_FULLSCREEN) != 0;
    };
    rig.press(SDL_SCANCODE_F11);
    CHECK(is_fullscreen());
    rig.press(SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK_FALSE(is_fullscreen());
    CHECK(rig.turns() == 0);
}

TEST_CASE("Random play with undo never parts the picture from the game") {
    Rig rig({"--level", "30", "--seed", "2"}, {640, 480});
    rig.wait_for_title("turn 0");
    // A lesson would add the ghost of a goblin.
    rig.game().session().puzzles().note_learnt(progress::Lesson::order);
    rig.game().session().puzzles().note_learnt(progress::Lesson::sidestep);
    Random random(13, Stream::test);
    constexpr std::array keys{SDL_SCANCODE_W, SDL_SCANCODE_A,     SDL_SCANCODE_S,
                              SDL_SCANCODE_D, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE,
                              SDL_SCANCODE_Z, SDL_SCANCODE_Z,     SDL_SCANCODE_Y};
    int changes = 0;
    for (int press = 0; press < 3000; ++press) {
        const int before = rig.turns();
        rig.press(random.pick(keys));
        changes += rig.turns() != before ? 1 : 0;
        rig.wait(random.below(5) * 40);
        if (press % 20 == 0) {
            rig.wait(4000); // until every figure stands still
            const Board board = rig.puzzle().history.current().board.as_board().value();
            REQUIRE(rig.tiles_showing("goblin.") == board.goblins);
            REQUIRE(rig.tiles_showing("warrior.") == TileSet{board.warrior});
        }
    }
    CHECK(changes > 500);
}

TEST_CASE("Help on a pasted or test copy counts against the level until the level is won") {
    Rig rig({"--level", "4", "--seed", "8"});
    rig.wait_for_title("turn 0");
    if (GENERATE(true, false)) {
        rig.paste(format_board(rig.puzzle().level.board.as_board().value()));
    } else {
        rig.choose_in_menu({"This puzzle", "Open in the editor"});
        rig.press(SDL_SCANCODE_R);
    }
    take_hint(rig);
    rig.play_shortest_win();
    rig.relaunch({"--level", "4", "--seed", "8"});
    rig.wait_for_title("turn 0");
    rig.play_shortest_win();
    CHECK(rig.puzzle().stars() == 1);
    rig.wait(1000);
    rig.click_text("Try for more stars");
    rig.play_shortest_win();
    CHECK(rig.puzzle().stars() == 3);
}

TEST_CASE("Watching the solution after a win takes nothing away") {
    Rig rig(sample);
    rig.play_shortest_win();
    rig.wait(1000);
    rig.choose_in_menu({"Help", "Watch the solution"});
    CHECK_THAT(rig.screen(), mentions("7 turns in all"));
    CHECK(rig.puzzle().stars() == 3);
    rig.relaunch(sample);
    CHECK_FALSE(rig.puzzle().aided);
}

TEST_CASE("Watching a level being built warns a player who is over par") {
    Rig rig(sample);
    rig.play(slow_win);
    rig.wait(1000);
    rig.click_text("Watch par backward");
    rig.wait(500);
    CHECK_THAT(rig.screen(), mentions("shows the answer") && !mentions("7 turns in all"));
    rig.click_text("Watch par backward");
    CHECK_THAT(rig.screen(), mentions("7 turns in all"));
}

TEST_CASE("The daily result stays the first win, with its help") {
    Rig rig({"--daily", "2026-12-21"});
    rig.wait_for_title("turn 0");
    take_hint(rig);
    rig.play_shortest_win();
    rig.relaunch({"--daily", "2026-12-21"});
    rig.play_shortest_win();
    REQUIRE(rig.puzzle().stars() == 3);
    rig.wait(1000);
    rig.click_text("Copy");
    CHECK_THAT(app::clipboard_text(), mentions("★☆☆") && mentions("with help"));
}

TEST_CASE("The keypad's arrows move, and a key that the desktop made Escape is Escape") {
    Rig rig({"--board", "v.#g../..####/....../....../....../......"});
    for (const SDL_Scancode key :
         {SDL_SCANCODE_KP_2, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_4}) {
        rig.press(key);
    }
    CHECK(rig.puzzle().history.moves() ==
          std::vector<progress::Move>{Action::down, Action::right, Action::up, Action::left});
    SDL_Event caps_lock = key_event(SDL_SCANCODE_CAPSLOCK);
    caps_lock.key.keysym.sym = SDLK_ESCAPE;
    rig.game().handle(caps_lock);
    CHECK_THAT(rig.screen(), mentions("Paused"));
}

} // namespace backstep::test
