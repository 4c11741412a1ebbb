#include "app/scenes/menu_scene.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/panel.hpp"

namespace backstep::app {

MenuScene::MenuScene(Context& context, std::string heading, int width)
    : Scene(context), heading_(std::move(heading)), width_(width) {}

void MenuScene::set_items(std::vector<MenuItem> items, std::size_t rows_allowed) {
    helps_.clear();
    for (const MenuItem& item : items) {
        helps_.push_back(item.help);
    }
    menu_ = Menu(std::move(items), rows_allowed);
}

MenuItem MenuScene::command_item(std::string label, Command command, bool is_possible,
                                 std::string help) {
    return {.label = std::move(label),
            .choose = is_possible ? asking(Close{command}) : nullptr,
            .help = std::move(help)};
}

MenuItem MenuScene::screen_item(std::string label, Screen screen, std::string help) {
    return {.label = std::move(label), .choose = asking(Open{screen}), .help = std::move(help)};
}

void MenuScene::handle(const Input& input) {
    const Input meant = hints_.filter(input);
    if ((is_press(meant, Command::back) || is_press(meant, opener_)) && can_go_back_) {
        close();
    } else {
        play(menu_.handle(meant));
    }
}

void MenuScene::draw_interface(Painter& painter) {
    int help_height = 0;
    for (const std::string& help : helps_) {
        help_height = std::max(help_height, Paragraph(painter.art(), help, width_).size().y + 4);
    }
    Rect above_footer = painter.bounds();
    above_footer.height -= KeyHints::row_height;
    const Paragraph preamble(painter.art(), preamble_, width_, prompts());
    const int preamble_height = preamble_.empty() ? 0 : preamble.size().y + 6;
    Rect inside = draw_dialog(
        painter,
        above_footer.centred(dialog_size({width_, preamble_height + menu_.height() + help_height})),
        heading_);
    preamble.draw(painter, {inside.centre().x, inside.y}, theme::text, Align::centre);
    inside.y += preamble_height;
    menu_.draw(painter, inside.corner(), inside.width);
    const int top = inside.y + menu_.height() + 2;
    draw_rule(painter, inside.x, top, inside.width);
    const Paragraph help(painter.art(), menu_.focused().help, width_);
    help.draw(painter, {inside.centre().x, top + (help_height - help.size().y) / 2 + 2},
              theme::quiet, Align::centre);
    std::vector<KeyHint> hints{
        {menu_.focused().adjust ? "{left} {right} Change" : "{strike} Choose"},
        {"{back} Back", Command::back}};
    hints.resize(can_go_back_ ? 2 : 1);
    if (input_context() == InputContext::choosing_a_key) {
        hints = {{"{back} Cancel", Command::back}};
    }
    hints_.draw_footer(painter, hints, prompts(), above_footer.centre().x);
}

} // namespace backstep::app
