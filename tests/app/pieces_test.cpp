// The Castle's pieces on screen.
#include "app/board/board_view.hpp"
#include "app/menus/help_pages.hpp"
#include "app/rig.hpp"
#include "core/position_notation.hpp"
#include "core/share_code.hpp"
#include "support/catch.hpp"
#include "text/piece_text.hpp"

#include <backstep/notation.hpp>

#include <map>

namespace backstep::test {
namespace {

/// On a swing, the barrel rolls over an imp, which sets off another. Then a stone slays the goblin.
const std::string fireworks = ">b.i../....i#/....../g...../....../s.....";
const std::string one_of_each = "^.o.../.b..../....#./...a.k/....i./w.s..g";

/// When each sound of one turn is first heard.
std::map<std::string, app::Millis> sounds_of(const Position& board, Action action) {
    app::BoardView view({board}, 0);
    view.play(castle::step(board, action), 0, {});
    std::map<std::string, app::Millis> heard;
    for (app::Millis now = 0; now < 4000; now += 10) {
        for (const app::Sound& sound : view.take_due_sounds(now)) {
            heard.emplace(sound.name, now);
        }
    }
    return heard;
}

} // namespace

TEST_CASE("A roll, a chain of blasts and a stone happen one after another") {
    const auto heard = sounds_of(parse_position(fireworks), Action::attack);
    app::Millis last = -1;
    for (const char* sound : {"swing", "roll", "explosion", "crumble", "sling", "stone_hit"}) {
        CAPTURE(sound);
        CHECK(heard.at(sound) > std::exchange(last, heard.at(sound)));
    }
}

TEST_CASE("A key in the middle of a long turn is played at once") {
    Rig rig({"--board", fireworks, "--art", GENERATE("calciumtrice", "builtin")});
    rig.play("A");
    rig.wait(100);
    CHECK_FALSE(rig.tiles_showing("imp.").empty());
    rig.play("R");
    CHECK(rig.turns() == 2);
    CHECK(rig.tiles_showing("imp.").empty());
}

TEST_CASE("After any turns, undos and redos the screen shows the position") {
    Random random(35, Stream::test);
    Rig rig({"--art", GENERATE("calciumtrice", "builtin")}, {640, 360});
    rig.settings().classic_moves_on = false;
    for (int round = 0; round < 25; ++round) {
        rig.paste(format_code(random_position(random)));
        for (int press = 0; press < 5 && !rig.puzzle().is_won(); ++press) {
            const Action action = random.one_in(2) ? Action::attack : random.pick(all_actions);
            if (castle::step(rig.puzzle().history.current().board, action).outcome ==
                Outcome::playing) {
                rig.press(key_for(action));
            }
            rig.press(random.pick(std::array{SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_Y}));
            rig.wait(random.below(300));
        }
        rig.wait(4000);
        const Position board = rig.puzzle().history.current().board;
        CAPTURE(format_position(rig.puzzle().level.board), format_position(board));
        const app::FrameLog frame = rig.frame();
        for (const Piece piece : all_pieces) {
            CAPTURE(piece);
            REQUIRE(rig.tiles_showing(piece, frame) == board.all(piece));
        }
    }
}

TEST_CASE("Pointing at any piece gives its rule") {
    Rig rig({"--board", one_of_each});
    const Position board = parse_position(one_of_each);
    for (const Tile tile : board.pieces() & ~board.all(Piece::goblin)) {
        rig.move_mouse(rig.pixel_of(tile.row(), tile.column()));
        CHECK_THAT(rig.screen(), mentions(text::piece_rule(board.at(tile))));
    }
}

TEST_CASE("The preview shows where a wolf ends, where a barrel stops and all that dies") {
    Rig rig({"--board", ">b.i../....i#/....../....../....../..w..."});
    rig.press(SDL_SCANCODE_TAB);
    rig.play("A");
    REQUIRE(rig.turns() == 0);
    CHECK(rig.tiles_showing("icon.cross") == TileSet{Tile(3), Tile(10), Tile(11)});
    CHECK(rig.tiles_showing("barrel") == TileSet{Tile(1), Tile(5)});
    CHECK(rig.tiles_showing("wolf.") == TileSet{Tile(32), Tile(20)});
}

TEST_CASE("A step into a slinger's line or a wolf's reach is marked as fatal") {
    Rig rig({"--board", "....s./.^..../....../....../.w..../......"});
    rig.settings().mark_fatal_moves = true;
    CHECK(rig.tiles_showing("icon.skull") == TileSet{Tile(1), Tile(13)});
}

TEST_CASE("The help has a picture in which each piece does something") {
    std::set<Piece> shown;
    for (const app::HelpPage& page : app::help_pages(app::Pointing::mouse)) {
        for (const app::HelpPicture& picture : page.pictures) {
            const Position start = picture.board();
            const Position end = castle::play(start, parse_moves(picture.moves)).board;
            for (const Tile tile : changed_tiles(start, end)) {
                shown.insert(start.at(tile));
            }
        }
    }
    CHECK(shown.size() == all_pieces.size() + 1);
}

TEST_CASE("Hints give the idea for free, then the foe that falls next, then the move") {
    Rig rig({"--board", "....g./....../.o.o../.>..g./....../..g..."});
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("Lead a foe into a pit") && mentions("counts as help"));
    CHECK_FALSE(rig.puzzle().aided);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("falls next"));
    CHECK(rig.tiles_showing("icon.cross").size() == 1);
    CHECK(rig.puzzle().aided);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("Step") || mentions("Strike"));
}

TEST_CASE("A board with endless positions can be played while the solver works and gives up") {
    Rig rig({"--board", endless_board}, {1280, 720}, session::Pacing::slices);
    CHECK_THAT(rig.screen(), mentions("%"));
    rig.play("D");
    CHECK(rig.turns() == 1);
    rig.press(SDL_SCANCODE_H);
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), mentions("Thinking"));
    rig.press(SDL_SCANCODE_H);
    CHECK_THAT(rig.screen(), !mentions("Thinking"));
    CHECK_FALSE(rig.puzzle().aided);
    rig.wait_until([&rig] { return !rig.game().session().puzzles().percent_solved(); });
    CHECK(rig.puzzle().level.verdict == Verdict::undecided);
    CHECK_THAT(rig.screen(), mentions("?"));
}

TEST_CASE("The editor paints every piece, and shows the ideas and the idle pieces") {
    Rig rig;
    rig.choose({"Puzzles", "Editor"});
    int index = 0;
    for (const Piece piece : progress::brush_pieces) {
        rig.click_text(text::piece_name(piece));
        rig.click(rig.pixel_of(4 + index / board_side, index % board_side));
        CHECK(rig.game().session().editor().draft().board.at(Tile(24 + index++)) == piece);
    }
    rig.paste("#...../....../>b..g./....../....../......");
    rig.wait_until(
        [&rig] { return rig.game().session().editor().appraiser.explanation() != nullptr; });
    CHECK(rig.tiles_showing("status.asleep") == TileSet{Tile(0)});
    rig.paste("....g./....../.o.o../.>..g./....../..g...");
    rig.wait_until(
        [&rig] { return rig.game().session().editor().appraiser.explanation() != nullptr; });
    CHECK_THAT(rig.screen(), mentions("Par 8") && mentions("feint, jam") && mentions("lure"));
    CHECK(rig.tiles_showing("status.asleep").empty());
}

} // namespace backstep::test
