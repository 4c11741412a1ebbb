// The menus, Classic's streak, the calendar and the achievements.
#include "app/rig.hpp"
#include "app/ui/menu.hpp"
#include "os/paths.hpp"
#include "session/achievements.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

int count_menu_rows(Rig& rig) {
    rig.game().capture();
    const app::Hotspots& hotspots = rig.game().context().hotspots;
    const app::Point top = hotspots.first(app::Hotspot::menu_row).value().area.centre();
    int rows = 0;
    while (hotspots.at(app::Hotspot::menu_row, top + app::Point{0, rows * app::usual_row_height})) {
        ++rows;
    }
    return rows;
}

const progress::Profile& profile(Rig& rig) {
    return rig.game().session().puzzles().profile();
}

void win_and_move_on(Rig& rig) {
    rig.play_shortest_win();
    rig.wait(3000);
}

/// Swings at nothing until a goblin arrives, and waits for the restart.
void die(Rig& rig) {
    for (int turn = 0; !rig.title().ends_with("slain"); ++turn) {
        REQUIRE(turn < 20);
        const Board board = rig.puzzle().history.current().board.as_board().value();
        const auto fatal = std::find_if(all_actions.begin(), all_actions.end(), [&](Action action) {
            return step(board, action).outcome == Outcome::slain;
        });
        rig.press(key_for(fatal == all_actions.end() ? Action::attack : *fatal));
    }
    rig.wait(2000);
}

} // namespace

TEST_CASE("The title has at most seven entries, Classic among them, and the pause menu eight") {
    Rig rig({"--level", "12"});
    rig.wait_for_title("turn 0");
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK(count_menu_rows(rig) == 8);
    rig.click_text("Title screen");
    CHECK(count_menu_rows(rig) == 7);
    rig.click_text("Classic");
    rig.wait_for_title("Classic 1 - turn 0");
}

TEST_CASE("Classic counts wins in a row until a death, a hint or a skip, and keeps the best") {
    Rig rig({"--classic", "--seed", "5"});
    win_and_move_on(rig);
    win_and_move_on(rig);
    rig.relaunch({"--classic", "--seed", "5"});
    CHECK(profile(rig).classic.streak == 2);

    SECTION("a death, even if it is undone") {
        die(rig);
        rig.press(SDL_SCANCODE_Z);
        rig.press(SDL_SCANCODE_R);
        win_and_move_on(rig);
    }
    SECTION("a hint") {
        rig.press(SDL_SCANCODE_H);
        rig.press(SDL_SCANCODE_H);
        win_and_move_on(rig);
    }
    SECTION("a skip") {
        rig.choose_in_menu({"This puzzle", "Skip"});
    }
    REQUIRE(rig.title() == "Backstep - Classic 4 - turn 0");
    CHECK(profile(rig).classic.streak == 0);
    rig.play_shortest_win();
    rig.wait(1000);
    CHECK_THAT(rig.screen(), mentions("Streak: 1, best 2"));
    rig.relaunch();
    CHECK_THAT(rig.screen(), mentions("Best 2"));
}

TEST_CASE("A Classic level that is won twice counts once, and can wait for the player") {
    Rig rig({"--classic", "--seed", "5"});
    rig.settings().classic_moves_on = false;
    win_and_move_on(rig);
    CHECK(rig.title() == "Backstep - Classic 1 - won");
    rig.press(SDL_SCANCODE_Z);
    rig.press(SDL_SCANCODE_Y);
    rig.wait(3000);
    CHECK(profile(rig).classic.streak == 1);
    rig.click_text("Next level");
    CHECK(rig.title() == "Backstep - Classic 2 - turn 0");
}

TEST_CASE("The calendar plays a past day but no later one, and reopens a won day's result") {
    Rig rig;
    rig.choose({"Puzzles", "Daily"});
    CHECK_THAT(rig.screen(), mentions("December 2026") && mentions("0 of 25 days won"));
    rig.click_text("26");
    rig.play("RD");
    CHECK_THAT(rig.screen(), mentions("Today"));
    rig.click_text("21");
    rig.wait_for_title("Daily 2026-12-21 - turn 0");
    rig.play_shortest_win();
    const std::string par = std::to_string(rig.puzzle().level.par());

    rig.relaunch();
    rig.choose({"Puzzles", "Daily"});
    CHECK_THAT(rig.screen(), mentions("1 of 25 days won"));
    rig.click_text("21");
    CHECK_THAT(rig.screen(), mentions(par + " turns"));
    rig.click_text("Copy my result");
    CHECK_THAT(app::clipboard_text(), mentions("2026-12-21 ★★★ " + par + " turns"));
    rig.press(SDL_SCANCODE_ESCAPE);
    rig.press(SDL_SCANCODE_Z);
    CHECK_THAT(rig.screen(), mentions("November 2026") && mentions("0 of 30 days won"));
}

TEST_CASE("The lists show how much of the Gauntlet and of a pack is won") {
    const TempFolder downloads;
    Rig rig(
        {os::to_text(downloads.write("Sam.txt", "One\n" + easy_board + "\nTwo\n" + other_board))});
    rig.play("AA");
    rig.relaunch();
    rig.choose({"Puzzles", "The Gauntlet"});
    rig.play("A");
    rig.play_shortest_win();
    rig.relaunch();
    rig.click_text("Puzzles");
    CHECK_THAT(rig.screen(), mentions("1 of 60"));
    rig.click_text("Packs");
    CHECK_THAT(rig.screen(), mentions("1 of 2"));
}

TEST_CASE("An achievement is announced once, and stays when what earned it has gone") {
    Rig rig({"--board", easy_board});
    rig.play("AA");
    rig.wait(1500);
    CHECK_THAT(rig.screen(), mentions("Achievement: First blood"));
    rig.relaunch({"--board", other_board});
    rig.quit();
    for (const auto& file : std::filesystem::directory_iterator(rig.data().path())) {
        if (os::to_text(file.path().filename()).starts_with("records")) {
            std::filesystem::remove(file);
        }
    }
    rig.relaunch();
    rig.wait(1500);
    rig.choose({"More", "Statistics"});
    CHECK_THAT(rig.screen(), mentions("Achievements: 1 of 32") && mentions("Puzzles won 0") &&
                                 !mentions("Achievement: "));
}

TEST_CASE("Saves of release 1 bring their achievements with them, unannounced") {
    Rig rig;
    rig.quit();
    std::filesystem::copy(data_path("saves-v1"), rig.data().path(),
                          std::filesystem::copy_options::recursive |
                              std::filesystem::copy_options::overwrite_existing);
    rig.relaunch();
    rig.wait(1500);
    std::set<std::string> earned;
    for (const progress::Achievement& one : progress::achievements) {
        if (rig.game().context().achievements().has(one)) {
            earned.emplace(one.name);
        }
    }
    CHECK(earned == std::set<std::string>{"first_win", "daily", "own_puzzle", "floor_5", "crown"});
    CHECK_THAT(rig.screen(), !mentions("Achievement"));
}

} // namespace backstep::test
