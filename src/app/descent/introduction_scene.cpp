#include "app/board/room.hpp"
#include "app/descent/screens.hpp"
#include "app/input/controls.hpp"
#include "app/shell/page_scene.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/panel.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

/// A picture on one of a row of tiles.
struct Actor {
    int column;
    std::string_view sprite;
    Point offset = feet_from_centre;
};

struct Page {
    std::string heading;
    std::vector<Actor> actors;
    std::string text;
};

std::vector<Page> introduction_pages(Pointing pointing) {
    return {
        {tr("Let them come"),
         {{2, "mark.sure", {}},
          {1, "knight.idle.right"},
          {2, "goblin.idle.left"},
          {5, "king.idle.left"}},
         tr("The king took your crown and your life. He is ten floors down the cliff.\n"
            "Move and face with [move]. [strike] strikes, or waits if nothing is there.\n"
            "A blow is Strength and a die against Dexterity and a die, and a tie misses. But a foe "
            "that has just stepped onto the tile you face is always hit.")},
        {tr("Read the floor"),
         {{1, "mark.threat", {}},
          {0, "wolf.idle.right"},
          {2, "knight.idle.left"},
          {4, "mark.doom", {}},
          {5, "ogre.windup.left"}},
         tr("End your turn on a striped tile and you will be attacked. A crossed tile is where a "
            "blow will land.\n"
            "Arrows show where foes would step if you waited. Turning to face a foe takes half a "
            "turn.\n"
            "[shoot] and a direction shoots. [look] shows the odds.") +
             pointing_advice(pointing, "\n",
                             tr("[icon.mouse] Tiles, foes, skills and keys can all be clicked."))},
        {tr("Mind the time"),
         {{0, "bat.idle.right"},
          {0, "tempo.now", {0, -22}},
          {1, "knight.idle.down"},
          {3, "orc.idle.left"},
          {3, "tempo.next", {0, -24}},
          {5, "slime.idle.left"},
          {5, "tempo.later", {0, -22}}},
         tr("Each foe shows how soon it acts: [tempo.now] within half a turn, [tempo.next] within "
            "a turn, or [tempo.later] later.\n"
            "A red ! beside a blow, a shot, a skill or a turn [icon.turn] means that it will draw "
            "an attack. An orange ? means that it may, if the dice go badly.")},
        {tr("Use the room"),
         {{0, "knight.idle.right"},
          {1, "barrel", {}},
          {3, "orc.idle.left"},
          {4, "pit", {}},
          {5, "keg", {}}},
         tr("Foes do not look where they tread. One that steps or is pushed into a pit is gone, "
            "whatever its health.\n"
            "Strike a barrel and it rolls over all in its way. Spikes, ice and powder kegs have "
            "their uses too; [look] explains each.")},
        {tr("Paid in blood"),
         {{1, "chest"},
          {2, "knight.idle.down"},
          {3, "shrine"},
          {5, "ladder", {-tile_size / 2, -tile_size / 2}}},
         tr("The sign on a gate shows what its chamber holds. A chest offers three lasting boons: "
            "take one, and pay in health.\n"
            "Clear a chamber unhurt and you heal. Waiting never does.\n"
            "Skill points and missiles return after every chamber, so spend them.")},
    };
}

class IntroductionScene : public BookScene {
public:
    explicit IntroductionScene(Context& context)
        : BookScene(context, headings_of(introduction_pages(context.controls.pointing())),
                    {340, 168}) {}

private:
    [[nodiscard]] std::string way_back() const override { return tr("[back] Skip"); }

    [[nodiscard]] Paragraph words_of(const Page& page, const Art& art, int width) const {
        return {art, page.text, width, prompts_in(InputContext::descent), 15};
    }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        return size_for_text(room, [&](int width) {
            int height = 0;
            for (const Page& each : pages_) {
                height =
                    std::max(height, 24 + tile_size + 12 + words_of(each, art, width).size().y - 6);
            }
            return height;
        });
    }

    void draw_leaf(Painter& painter, Rect inside) const override {
        const Page& shown = pages_[page()];
        const Point corner{inside.centre().x - board_size / 2, inside.y + 24};
        draw_floor(painter, corner, page(), {board_side, 1});
        for (const Actor& actor : shown.actors) {
            const Sprite& sprite = painter.art().sprite(actor.sprite);
            painter.sprite(sprite, corner + centre_of(Tile(actor.column)) + actor.offset,
                           {painter.idle_frame(sprite)});
        }
        words_of(shown, painter.art(), inside.width)
            .draw(painter, {inside.centre().x, corner.y + tile_size + 12}, theme::text,
                  Align::centre);
    }

    std::vector<Page> pages_ = introduction_pages(context().controls.pointing());
};

} // namespace

ScenePointer make_introduction_scene(Context& context) {
    return std::make_unique<IntroductionScene>(context);
}

} // namespace backstep::app
