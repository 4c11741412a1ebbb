#include "app/shell/menu_scene.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/panel.hpp"

namespace backstep::app {

MenuItem MenuScene::command_item(std::string label, Command command, bool is_possible,
                                 std::string help) {
    return {.label = std::move(label),
            .choose = is_possible ? asking(Resume{command}) : nullptr,
            .help = std::move(help)};
}

MenuItem MenuScene::screen_item(std::string label, Screen screen, std::string help) {
    return {.label = std::move(label), .choose = asking(Open{screen}), .help = std::move(help)};
}

int MenuScene::preamble_height(const Art& art, int width) const {
    return preamble_.empty() ? 0 : Paragraph(art, preamble_, width, prompts()).size().y + 6;
}

int MenuScene::help_height(const Art& art, int width) const {
    int height = 0;
    for (const MenuItem& item : menu_.items()) {
        height = std::max(height, Paragraph(art, item.help, width).size().y + 4);
    }
    return height;
}

Point MenuScene::page_size(const Art& art, Point room) const {
    const int width = std::min(std::max(width_, menu_.width(art)), room.x);
    const int words = preamble_height(art, width) + help_height(art, width);
    return {width, words + menu_.height(context().layout, room.y - words)};
}

void MenuScene::draw_page(Painter& painter, Rect inside) const {
    const int middle = inside.centre().x;
    const int above = preamble_height(painter.art(), inside.width);
    const int below = help_height(painter.art(), inside.width);
    Paragraph(painter.art(), preamble_, inside.width, prompts())
        .draw(painter, {middle, inside.y}, theme::text, Align::centre);
    menu_.draw(painter, context().layout,
               {inside.x, inside.y + above, inside.width, inside.height - above - below});
    const int top = inside.bottom() - below + 2;
    draw_rule(painter, inside.x, top, inside.width);
    const Paragraph help(painter.art(), menu_.focused().help, inside.width);
    help.draw(painter, {middle, top + (below - help.size().y) / 2 + 2}, theme::quiet,
              Align::centre);
}

} // namespace backstep::app
