#include "app/draw/theme.hpp"
#include "app/scenes/page_scene.hpp"
#include "app/scenes/scenes.hpp"

#include <array>

namespace backstep::app {
namespace {

struct Credit {
    std::string_view subject;
    std::string_view text;
};

constexpr std::array credits{
    Credit{"Backstep " BACKSTEP_VERSION,
           "The code is under the MIT licence. The built-in art, the fonts, the sounds and the "
           "music are free to all under CC0."},
    Credit{"The Calciumtrice art",
           "Animated Warrior, Animated Goblins and Dungeon tileset by Calciumtrice, usable under "
           "Creative Commons Attribution 3.0 license.\n"
           "opengameart.org/content/animated-warrior\n"
           "opengameart.org/content/animated-goblins\n"
           "opengameart.org/content/dungeon-tileset-1"},
    Credit{"Made with", "SDL2, SDL2_image, SDL2_mixer, JSON for Modern C++ and CLI11."},
};

class CreditsScene : public PageScene {
public:
    explicit CreditsScene(Context& context) : PageScene(context, "Credits", {340, 172}) {}

private:
    void draw_page(Painter& painter, Rect inside) override {
        constexpr int gap = 8;
        Point at{inside.centre().x, inside.y};
        for (const Credit& credit : credits) {
            painter.text(credit.subject, at, {theme::gold, Align::centre});
            at.y += Paragraph::line_height;
            const Paragraph text(painter.art(), credit.text, inside.width);
            text.draw(painter, at, theme::text, Align::centre);
            at.y += text.size().y + gap;
        }
    }
};

} // namespace

ScenePointer make_credits_scene(Context& context) {
    return std::make_unique<CreditsScene>(context);
}

} // namespace backstep::app
