#include "app/menus/help_pages.hpp"

#include "app/ui/key_hints.hpp"
#include "core/position_notation.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

std::vector<HelpPage> pages_of_basics(Pointing pointing) {
    return {
        {tr("Move and strike"),
         {{{"......", ">....g", "......"}, "RRA", tr("Step, step, strike")}},
         tr("[move] moves the warrior one tile, and [strike] strikes the tile he faces, which is "
            "marked in gold. After each action every goblin takes a step. Slay them all to win. "
            "One touch kills him.")},
        {tr("No turning on the spot"),
         {{{"....", "^..g", "...."}, "RA", tr("[icon.check] Step, and it walks in")},
          {{"....", ".^g.", "...."}, "R", tr("[icon.cross] Too late to turn")}},
         tr("He faces the way he last stepped, and cannot turn without stepping. Walking into a "
            "goblin is death, so let it step onto the marked tile. A wall or pillar stops him, and "
            "no turn passes.")},
        {tr("A swing passes a turn"),
         {{{"......", ">...g.", "......"}, "AAAA", tr("Wait, wait, wait, strike")}},
         tr("A strike at an empty tile still takes the turn. That is the only way to wait, and to "
            "let a goblin come to where you want it.")},
        {tr("How a goblin steps"),
         {{{"..g", "...", ".>."}, "", tr("Longer way first")},
          {{"..g", "...", ">.."}, "", tr("A tie: sideways")},
          {{".#g", "...", ">.."}, "", tr("Blocked: other way")}},
         tr("A goblin closes the longer of its two gaps to you first. On a tie it closes the "
            "sideways one. If a pillar or a goblin is in its way, it closes the other gap "
            "instead.")},
        {tr("Who moves first"),
         {{{"...g", ">.g.", "..g."}, "", tr("Nearest first")},
          {{"....", ">.#g", "...."}, "", tr("In line and blocked: stuck")}},
         tr("Goblins move one at a time, nearest first; on a tie, from top to bottom and left to "
            "right. One that cannot get closer stays where it is. It never steps away, so a pillar "
            "can hold it.")},
        {tr("Help and stars"),
         {},
         tr("[icon.star] for a win\n[icon.star] [icon.star] without help\n"
            "[icon.star] [icon.star] [icon.star] at par too: the fewest turns possible\n\n"
            "[undo] undoes, [redo] redoes and [restart] restarts, as often as you like.\n"
            "[preview] shows each move before you play it, [look] shows each foe's next step, "
            "and [hint] gives hints, of which the first is free.") +
             pointing_advice(
                 pointing, "\n\n",
                 tr("[icon.mouse] Click a neighbouring tile to move there. Click the warrior, "
                    "or the goblin he faces, to strike. A right click undoes.")),
         tr("A win earns one star, two without help, and three at par too: the fewest turns "
            "possible. "
            "[undo] undoes, [redo] redoes and [restart] restarts. [preview] tells each move before "
            "you play it, "
            "[look] tells each foe's next step, and [hint] gives hints, of which the first is "
            "free. "
            "Tiles are named A to F from the left and 1 to 6 from the top.")},
    };
}

std::vector<HelpPage> pages_of_pieces() {
    return {
        {tr("Pits"),
         {{{".....", ">.o.g", "....."}, "AA", tr("It walks in")},
          {{".....", ">.ogg", "....."}, "AAAA", tr("The next walks over")}},
         tr("He cannot enter a pit. A foe that steps in is slain and fills it, and the tile "
            "becomes floor.")},
        {tr("Barrels"),
         {{{".....", ">bgg#", "....."}, "A", tr("It slays all in its path")},
          {{"....g", ">b.o.", "....."}, "A", tr("It fills a pit")}},
         tr("A barrel blocks like a pillar. Struck, it rolls away from him and slays every foe in "
            "its way, until a wall, a pillar or a barrel stops it, or it falls into a pit.")},
        {tr("Wolves"),
         {{{"......", ">....w", "......"}, "AAA", tr("Two steps a turn")}},
         tr("A wolf takes two steps in each turn, and chooses each as a goblin does. It kills from "
            "two tiles away.")},
        {tr("Armoured goblins"),
         {{{".....", ".>a..", "....."}, "AA", tr("[icon.check] Two blows")},
          {{".....", ".>a#.", "....."}, "A", tr("[icon.cross] No room behind it")}},
         tr("A blow breaks its armour, leaves a goblin, and drives it back onto floor or into a "
            "pit. With no room behind it, it stays and strikes back.")},
        {tr("Slingers"),
         {{{".....", ">..gs", "....."}, "AA", tr("The first figure is hit")},
          {{".....", ">#..s", "....."}, "AA", tr("Covered: it steps")}},
         tr("A slinger in his row or column throws instead of stepping, unless a pillar or a "
            "barrel is anywhere between. The stone flies over pits, and slays the first figure in "
            "the line.")},
        {tr("Imps"),
         {{{"..#.g.", ".>ii#.", "..g.b."}, "A", tr("One sets off the next")}},
         tr("An imp explodes when anything but a pit slays it. On the eight tiles around it, foes "
            "are slain and pillars and barrels become floor. The warrior is not harmed.")},
        {tr("The king"),
         {{{".....", ".>k..", "....."}, "AA", tr("His armour holds")},
          {{".....", ".>ko.", "....."}, "A", tr("Driven into a pit")}},
         tr("A blow only drives the king back, and he never steps into a pit. Barrels, stones, "
            "blasts and pits slay any foe, armour or not.")},
    };
}

} // namespace

Position HelpPicture::board() const {
    std::string text;
    for (std::size_t row = 0; row < board_side; ++row) {
        text += (row < rows.size() ? rows[row] + "......" : "......").substr(0, board_side) + "\n";
    }
    return parse_position(text);
}

std::vector<HelpPage> help_pages(Pointing pointing) {
    std::vector<HelpPage> pages = pages_of_basics(pointing);
    const std::vector<HelpPage> pieces = pages_of_pieces();
    pages.insert(pages.end(), pieces.begin(), pieces.end());
    return pages;
}

} // namespace backstep::app
