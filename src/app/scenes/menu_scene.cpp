#include "app/scenes/menu_scene.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/panel.hpp"

namespace backstep::app {

MenuItem MenuScene::command_item(std::string label, Command command, bool is_possible,
                                 std::string help) {
    return {.label = std::move(label),
            .choose = is_possible ? asking(Close{command}) : nullptr,
            .help = std::move(help)};
}

MenuItem MenuScene::screen_item(std::string label, Screen screen, std::string help) {
    return {.label = std::move(label), .choose = asking(Open{screen}), .help = std::move(help)};
}

Point MenuScene::fit_page(const Art& art, int tallest) {
    help_height_ = 0;
    for (const MenuItem& item : menu_.items()) {
        help_height_ = std::max(help_height_, Paragraph(art, item.help, width_).size().y + 4);
    }
    preamble_height_ =
        preamble_.empty() ? 0 : Paragraph(art, preamble_, width_, prompts()).size().y + 6;
    menu_.fit_into(tallest - preamble_height_ - help_height_);
    return {width_, preamble_height_ + menu_.height() + help_height_};
}

void MenuScene::draw_page(Painter& painter, Rect inside) {
    const int middle = inside.centre().x;
    Paragraph(painter.art(), preamble_, width_, prompts())
        .draw(painter, {middle, inside.y}, theme::text, Align::centre);
    menu_.draw(painter, inside.corner() + Point{0, preamble_height_}, width_);
    const int top = inside.bottom() - help_height_ + 2;
    draw_rule(painter, inside.x, top, width_);
    const Paragraph help(painter.art(), menu_.focused().help, width_);
    help.draw(painter, {middle, top + (help_height_ - help.size().y) / 2 + 2}, theme::quiet,
              Align::centre);
}

} // namespace backstep::app
