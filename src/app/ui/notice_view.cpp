#include "app/ui/notice_view.hpp"

#include "app/ui/key_hints.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/placing.hpp"
#include "text/tr.hpp"

namespace backstep::app {

void draw_notice(Painter& painter, const std::string& text) {
    const Rect screen = painter.bounds();
    const Paragraph message(painter.art(), text, std::min(420, screen.width - 40));
    const Point size = banner_size(message);
    const auto at_height = [&](int y) {
        return Rect::at({screen.centre().x - size.x / 2, y}, size);
    };
    constexpr int highest = 4;
    const int lowest = screen.height - key_row_height - 2 - size.y;
    std::vector<Rect> places{at_height(highest), at_height(std::max(lowest, highest))};
    for (int y = highest; y < lowest; y += 4) {
        places.push_back(at_height(y));
    }
    const Rect box = clearest_of(places, painter.kept_clear, painter.texts);
    painter.log_notice(draw_banner(painter, message, {screen.centre().x, box.y}));
    painter.beat(); // keeps frames coming, so that the notice goes away on a still screen
}

void draw_unsaved_badge(Painter& painter) {
    const std::string label = tr("Not saving");
    const Point size{painter.width(label) + 24, 16};
    const Point far = painter.bounds().size() - size;
    const std::vector<Rect> corners{Rect::at({}, size), Rect::at({far.x, 0}, size),
                                    Rect::at(far, size), Rect::at({0, far.y}, size)};
    const Rect box = clearest_of(corners, painter.kept_clear, painter.panels);
    painter.nine_slice("toast", box);
    painter.icon("icon.warning", {box.x + 10, box.centre().y});
    painter.text(label, box.corner() + Point{18, 1},
                 {.colour = theme::hostile, .is_heading = true});
}

} // namespace backstep::app
