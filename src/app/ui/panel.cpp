#include "app/ui/panel.hpp"

#include "progress/game.hpp"

namespace backstep::app {

void draw_heading(Painter& painter, std::string_view text, Point top, int room, Colour colour) {
    TextStyle style{.colour = colour, .align = Align::centre, .is_heading = true};
    if (painter.art().font(Face::heading).covers(text) &&
        painter.width(text, Face::heading) <= room) {
        style.face = Face::heading;
        painter.text(text, top, style);
    } else {
        painter.text(painter.shortened(text, room), top + Point{0, 2}, style);
    }
}

Rect draw_dialog(Painter& painter, Rect area, std::string_view heading) {
    painter.nine_slice("panel", area);
    const Rect inside = area.inset(panel_padding);
    draw_heading(painter, heading, {inside.centre().x, inside.y}, inside.width);
    draw_rule(painter, inside.x, inside.y + heading_height - 5, inside.width);
    return {inside.x, inside.y + heading_height, inside.width, inside.height - heading_height};
}

void draw_rule(Painter& painter, int x, int y, int width) {
    painter.fill({x, y, width, 1}, theme::gold.faded(0.18));
}

void draw_stars(Painter& painter, Point centre, int earned) {
    for (int star = 0; star < progress::most_stars; ++star) {
        painter.icon(star < earned ? "icon.star" : "icon.star.empty",
                     centre + Point{(star - 1) * 11, 0});
    }
}

void draw_bar(Painter& painter, Rect area, double share, Colour colour) {
    painter.nine_slice("panel.inset", area);
    const Rect inside = area.inset(2);
    painter.fill(
        {inside.x, inside.y, rounded(inside.width * std::clamp(share, 0.0, 1.0)), inside.height},
        colour);
}

Point banner_size(const Paragraph& message) {
    return message.size() + Point{16, 6};
}

Rect draw_banner(Painter& painter, const Paragraph& message, Point top) {
    const Point size = banner_size(message);
    const Rect box = Rect::at(top - Point{size.x / 2, 0}, size);
    painter.nine_slice("toast", box);
    painter.kept_clear.push_back(box);
    message.draw(painter, top + Point{0, 3}, theme::text, Align::centre);
    return box;
}

} // namespace backstep::app
