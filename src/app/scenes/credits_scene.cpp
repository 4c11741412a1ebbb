#include "app/draw/theme.hpp"
#include "app/scenes/scenes.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/panel.hpp"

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

class CreditsScene : public Scene {
public:
    using Scene::Scene;

    void handle(const Input& input) override {
        const Input meant = hints_.filter(input);
        if (is_press(meant, Command::back) || is_press(meant, Command::strike) ||
            std::holds_alternative<Clicked>(meant)) {
            close();
        }
    }

    void draw_interface(Painter& painter) override {
        constexpr int width = 340;
        constexpr int gap = 8;
        std::vector<Paragraph> texts;
        int height = -gap;
        for (const Credit& credit : credits) {
            height += texts.emplace_back(painter.art(), credit.text, width).size().y +
                      Paragraph::line_height + gap;
        }
        const Rect inside =
            draw_dialog(painter, painter.bounds().centred(dialog_size({width, height})), "Credits");
        Point at{inside.centre().x, inside.y};
        for (std::size_t index = 0; index < credits.size(); ++index) {
            painter.text(credits[index].subject, at, {theme::gold, Align::centre});
            at.y += Paragraph::line_height;
            texts[index].draw(painter, at, theme::text, Align::centre);
            at.y += texts[index].size().y + gap;
        }
        const std::vector<KeyHint> hints{{"{back} Back", Command::back}};
        hints_.draw_footer(painter, hints, prompts(), at.x);
    }

private:
    KeyHints hints_;
};

} // namespace

ScenePointer make_credits_scene(Context& context) {
    return std::make_unique<CreditsScene>(context);
}

} // namespace backstep::app
