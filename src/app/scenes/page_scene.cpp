#include "app/scenes/page_scene.hpp"

#include "app/ui/panel.hpp"

namespace backstep::app {

void PageScene::handle(const Input& input) {
    const Input meant = hints_.filter(input);
    if ((is_press(meant, Command::back) || is_press(meant, opener_)) && !way_back().empty()) {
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
    above_footer.height -= KeyHints::row_height;
    const Point size = fit_page(painter.art(), above_footer.height - dialog_size({}).y);
    draw_page(painter, draw_dialog(painter, above_footer.centred(dialog_size(size)), heading_));
    std::vector<KeyHint> hints = keys();
    if (!way_back().empty()) {
        hints.push_back({"{back} " + way_back(), Command::back});
    }
    hints_.draw_footer(painter, hints, prompts(), above_footer.centre().x);
}

void BookScene::draw_page(Painter& painter, Rect inside) {
    draw_leaf(painter, inside);
    painter.text(std::to_string(page_ + 1) + " / " + std::to_string(headings_.size()),
                 {inside.right(), inside.y - heading_height + 3}, {theme::quiet, Align::right});
}

void BookScene::respond(const Input& input) {
    const bool confirms =
        is_press(input, Command::strike) || std::holds_alternative<Clicked>(input);
    const bool goes_on = (confirms || is_press(input, Command::right)) && !is_last();
    if (goes_on || (is_press(input, Command::left) && page_ > 0)) {
        page_ = goes_on ? page_ + 1 : page_ - 1;
        set_heading(headings_[page_]);
        begin_page();
        play(Sound::menu_move);
    } else if (confirms) {
        close();
    }
}

std::vector<KeyHint> BookScene::keys() const {
    return {{"{left} Previous", Command::left, page_ > 0},
            is_last() ? KeyHint{"{strike} Done", Command::strike}
                      : KeyHint{"{right} Next", Command::right}};
}

} // namespace backstep::app
