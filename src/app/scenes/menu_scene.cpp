#include "app/scenes/menu_scene.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/panel.hpp"

namespace backstep::app {

MenuScene::MenuScene(Context& context, std::string heading, int width)
    : Scene(context), heading_(std::move(heading)), width_(width) {}

void MenuScene::set_items(std::vector<MenuItem> items) {
    has_help_ = std::any_of(items.begin(), items.end(),
                            [](const MenuItem& item) { return !item.help.empty(); });
    menu_ = Menu(std::move(items));
}

void MenuScene::handle(const Input& input) {
    const Input meant = hints_.filter(input);
    if (is_press(meant, Command::back)) {
        close();
    } else {
        play(menu_.handle(meant));
    }
}

void MenuScene::draw_interface(Painter& painter) {
    const int help_height = has_help_ ? 2 * Paragraph::line_height + 4 : 0;
    Rect above_footer = painter.bounds();
    above_footer.height -= KeyHints::row_height;
    const Rect inside = draw_dialog(
        painter, above_footer.centred(dialog_size({width_, menu_.height() + help_height})),
        heading_);
    menu_.draw(painter, inside.corner(), inside.width);
    if (has_help_) {
        const int top = inside.y + menu_.height() + 2;
        draw_rule(painter, inside.x, top, inside.width);
        Paragraph(painter.art(), menu_.focused().help, inside.width, prompts())
            .draw(painter, {inside.centre().x, top + 3}, theme::quiet, Align::centre);
    }
    const std::vector<KeyHint> hints{
        {menu_.focused().adjust ? "{left} {right} Change" : "{strike} Choose"},
        {"{back} Back", Command::back}};
    hints_.draw_footer(painter, hints, prompts(), above_footer.centre().x);
}

} // namespace backstep::app
