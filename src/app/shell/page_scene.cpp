#include "app/shell/page_scene.hpp"

#include "app/ui/panel.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

namespace backstep::app {

void PageScene::handle(const Input& input) {
    if ((is_press(input, Command::back) || is_press(input, opener_)) && !way_back().empty()) {
        leave();
    } else {
        respond(input);
    }
}

bool PageScene::is_cramped() const {
    const Layout& layout = context().layout;
    return layout.handling.text_size != progress::TextSize::normal &&
           layout.ui_size.y < dungeon_screen.y;
}

std::string PageScene::way_back() const {
    return tr("[back] Back");
}

Point PageScene::size_for_text(Point room, const std::function<int(int)>& height_for) const {
    constexpr int step = 16;
    int width = size_.x;
    while (height_for(width) > size_.y && width < room.x) {
        width = std::min(width + step, room.x);
    }
    return {width, std::max(size_.y, height_for(width))};
}

void PageScene::respond(const Input& input) {
    if (is_press(input, Command::strike) || std::holds_alternative<Clicked>(input)) {
        leave();
    }
}

void PageScene::draw_interface(Painter& painter) const {
    Rect above_footer = painter.bounds();
    above_footer.height -= context().layout.is_touched() ? 0 : key_row_height;
    const Point room = above_footer.size() - dialog_size({});
    Point size = page_size(painter.art(), room);
    size.x = std::min(std::max(size.x, painter.width(heading_)), room.x);
    size.y = is_cramped() ? std::min(size.y, room.y) : size.y;
    draw_page(painter, draw_dialog(painter, above_footer.centred(dialog_size(size)), heading_));
    draw_key_footer(painter, all_keys(), prompts(), above_footer.centre().x);
}

std::vector<KeyHint> PageScene::all_keys() const {
    std::vector<KeyHint> hints = keys();
    if (!way_back().empty()) {
        hints.push_back({way_back(), Command::back});
    }
    return hints;
}

Description PageScene::spoken() const {
    Description page = spoken_page();
    std::string overview;
    text::add_sentence(overview, page.focus.starts_with(heading_ + ".") ? "" : heading_);
    text::add_sentence(overview, page.overview);
    return {overview, page.focus, aloud(all_keys())};
}

Description PageScene::spoken_page() const {
    return {tr("This page is not spoken.")};
}

std::string BookScene::spoken_leaf() const {
    return tr("This page is not spoken.");
}

Description BookScene::spoken_page() const {
    std::string words;
    text::add_sentence(words, headings_[page_]);
    text::add_sentence(words, spoken_leaf());
    text::add_sentence(
        words, tr("Page {some} of {all}", {{"some", page_ + 1}, {"all", headings_.size()}}));
    return {.focus = words};
}

void BookScene::draw_page(Painter& painter, Rect inside) const {
    draw_leaf(painter, inside);
    painter.text(tr("{some} / {all}", {{"some", page_ + 1}, {"all", headings_.size()}}),
                 {inside.right(), inside.y - heading_height + 3}, {theme::quiet, Align::right});
}

void BookScene::respond(const Input& input) {
    const bool confirms =
        is_press(input, Command::strike) || std::holds_alternative<Clicked>(input);
    const auto turns = [press = std::get_if<Press>(&input)](Command way) {
        return press != nullptr && !press->is_repeat && press->dragging() == way;
    };
    const bool goes_on = (confirms || turns(Command::right)) && !is_last();
    if (goes_on || (turns(Command::left) && page_ > 0)) {
        page_ = goes_on ? page_ + 1 : page_ - 1;
        set_heading(headings_[page_]);
        begin_page();
        play(Sound::menu_move);
    } else if (confirms) {
        leave();
    }
}

std::vector<KeyHint> BookScene::keys() const {
    return {{tr("[left] Previous"), Command::left, page_ > 0},
            is_last() ? KeyHint{tr("[strike] Done"), Command::strike}
                      : KeyHint{tr("[right] Next"), Command::right}};
}

} // namespace backstep::app
