#include "app/scenes/page_scene.hpp"

#include "app/ui/panel.hpp"

namespace backstep::app {

void PageScene::handle(const Input& input) {
    const Input meant = hints_.filter(input);
    if (is_press(meant, Command::back) || is_press(meant, opener_)) {
        leave();
    } else {
        respond(meant);
    }
}

void PageScene::respond(const Input& input) {
    if (is_press(input, Command::strike) || std::holds_alternative<Clicked>(input)) {
        leave();
    }
}

void PageScene::draw_interface(Painter& painter) {
    Rect above_footer = painter.bounds();
    above_footer.height -= KeyHints::row_height + 3;
    draw_page(painter, draw_dialog(painter, above_footer.centred(dialog_size(size_)), heading_));
    std::vector<KeyHint> hints = keys();
    hints.push_back({"{back} Back", Command::back});
    hints_.draw_footer(painter, hints, prompts(), above_footer.centre().x);
}

} // namespace backstep::app
