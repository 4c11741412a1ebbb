#include "app/editor/brushes.hpp"

#include "app/board/piece_art.hpp"
#include "text/piece_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {

using progress::Brush;
using progress::brush_count;

std::string name_of(Brush brush) {
    switch (brush) {
    case Brush::warrior: return tr("Warrior");
    case Brush::eraser: return tr("Eraser");
    case Brush::lock: return tr("Lock");
    default: return text::piece_name(piece_of(brush));
    }
}

std::string icon_of(Brush brush) {
    switch (brush) {
    case Brush::warrior: return "icon.sword";
    case Brush::eraser: return "icon.cross";
    case Brush::lock: return "icon.lock";
    default: return icon_of(piece_of(brush));
    }
}

void draw_brushes(Painter& painter, BoardPanels& panels, Brush chosen, bool has_focus) {
    constexpr int row_height = 15;
    constexpr int rim = 4;
    const Point room = panels.room_left() - Point{2 * rim, 2 * rim};
    const bool is_list = panels.is_roomy() && room.y >= brush_count * row_height;
    const int pictures_across =
        room.x >= brush_count * row_height ? brush_count : (brush_count + 1) / 2;
    const int across = is_list ? 1 : pictures_across;
    const Rect inside =
        panels.draw_panel((brush_count + across - 1) / across * row_height + 2 * rim).inset(rim);
    const Point size{inside.width / across, row_height};
    for (int index = 0; index < brush_count; ++index) {
        const auto brush = static_cast<Brush>(index);
        const Rect place = Rect::at(
            inside.corner() + Point{index % across * size.x, index / across * size.y}, size);
        painter.hotspots().add({Hotspot::cell, place, index});
        if (brush == chosen) {
            painter.nine_slice("button.focus", place);
        }
        if (brush == chosen && has_focus) {
            is_list ? painter.icon("icon.pointer", {place.right() - 7, place.centre().y})
                    : painter.outline(place, theme::text);
        }
        painter.icon(icon_of(brush), {is_list ? place.x + 11 : place.centre().x, place.centre().y});
        if (is_list) {
            painter.text(name_of(brush), place.corner() + Point{21, 1},
                         {brush == chosen ? theme::gold : theme::text});
        }
    }
}

} // namespace backstep::app
