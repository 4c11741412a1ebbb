#include "app/draw/theme.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

struct Credit {
    std::string subject;
    std::string text;
};

std::vector<Credit> credits() {
    return {
        {tr("Backstep {version}", {{"version", BACKSTEP_VERSION}}),
         tr("The code is under the MIT licence. The built-in art, the fonts, the sounds and the "
            "music are free to all under CC0.") +
             "\n" + tr("Every language but English is model-translated.")},
        {tr("The Calciumtrice art"),
         tr("Animated Warrior, Animated Goblins and Dungeon tileset by Calciumtrice, usable under "
            "Creative Commons Attribution 3.0 license.\n"
            "opengameart.org/content/animated-warrior\n"
            "opengameart.org/content/animated-goblins\n"
            "opengameart.org/content/dungeon-tileset-1")},
        {tr("Made with"),
         tr("SDL2, SDL2_image, SDL2_mixer, JSON for Modern C++, CLI11, fmt and utfcpp.")},
    };
}

class CreditsScene : public PageScene {
public:
    explicit CreditsScene(Context& context) : PageScene(context, tr("Credits"), {340, 172}) {}

private:
    [[nodiscard]] int gap() const { return is_cramped() ? 3 : 8; }
    [[nodiscard]] int pitch() const { return is_cramped() ? 12 : Paragraph::line_height; }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        return size_for_text(room, [&](int width) {
            int height = -gap();
            for (const Credit& credit : credits_) {
                height +=
                    pitch() + Paragraph(art, credit.text, width, {}, pitch()).size().y + gap();
            }
            return height;
        });
    }

    [[nodiscard]] Description spoken_page() const override {
        std::string lines;
        for (const Credit& credit : credits_) {
            add_line(lines, credit.subject);
            add_line(lines, credit.text);
        }
        return {aloud(lines)};
    }

    void draw_page(Painter& painter, Rect inside) const override {
        Point at{inside.centre().x, inside.y};
        for (const Credit& credit : credits_) {
            painter.text(credit.subject, at, {theme::gold, Align::centre});
            at.y += pitch();
            const Paragraph words(painter.art(), credit.text, inside.width, {}, pitch());
            words.draw(painter, at, theme::text, Align::centre);
            at.y += words.size().y + gap();
        }
    }

    std::vector<Credit> credits_ = credits();
};

} // namespace

ScenePointer make_credits_scene(Context& context) {
    return std::make_unique<CreditsScene>(context);
}

} // namespace backstep::app
