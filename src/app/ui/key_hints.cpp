#include "app/ui/key_hints.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/placing.hpp"
#include "app/ui/touch_bar.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

constexpr int hint_padding = 3;

int row_height_of(const Paragraph& text) {
    return text.size().y + key_row_height - Paragraph::line_height;
}

void draw_key_hint(Painter& painter, const KeyHint& hint, const Paragraph& text, Rect area) {
    if (hint.command && hint.is_enabled) {
        add_button(painter, area, *hint.command);
        if (area.contains(painter.pointer())) {
            painter.nine_slice("button.focus", area);
        }
    }
    text.draw(painter, area.corner() + Point{hint_padding, 2},
              hint.is_enabled ? theme::text : theme::disabled);
}

std::vector<Rect> places_in_rows(const Art& art, std::span<const KeyHint> hints,
                                 const Prompts& prompts, int width) {
    std::vector<Point> sizes;
    for (const KeyHint& hint : hints) {
        const Paragraph text(art, hint.text, Paragraph::unbroken, prompts);
        sizes.push_back({text.size().x + 2 * hint_padding, key_row_height});
    }
    return flow(sizes, width, 1);
}

} // namespace

std::string pointing_advice(Pointing pointing, std::string_view gap, std::string_view for_mouse) {
    switch (pointing) {
    case Pointing::mouse: return std::string(gap).append(for_mouse);
    case Pointing::finger:
        return std::string(gap) + tr("Rest a finger on anything to learn about it.");
    case Pointing::nothing: break;
    }
    return "";
}

void add_button(Painter& painter, Rect area, Command command) {
    painter.hotspots().add({Hotspot::button, area, static_cast<int>(command)});
}

bool give_to_touch_bar(Painter& painter, std::span<const KeyHint> hints) {
    if (painter.touch_bar() != nullptr) {
        painter.touch_bar()->add(hints);
    }
    return painter.touch_bar() != nullptr;
}

void draw_key_footer(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     int middle) {
    draw_key_row(painter, hints, prompts, {middle, painter.bounds().bottom() - key_row_height - 1},
                 Align::centre);
}

int draw_key_row(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                 Point top, Align align) {
    if (give_to_touch_bar(painter, hints)) {
        return 0;
    }
    constexpr int gap = 6;
    std::vector<Paragraph> texts;
    int width = -gap;
    for (const KeyHint& hint : hints) {
        width +=
            texts.emplace_back(painter.art(), hint.text, Paragraph::unbroken, prompts).size().x +
            2 * hint_padding + gap;
    }
    Point corner{std::max(0, top.x - width * static_cast<int>(align) / 2), top.y};
    painter.fill(Rect::at(corner, {width, key_row_height}), theme::ink.faded(0.75));
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const Rect area =
            Rect::at(corner, {texts[index].size().x + 2 * hint_padding, key_row_height});
        draw_key_hint(painter, hints[index], texts[index], area);
        corner.x = area.right() + gap;
    }
    return width;
}

Point key_column_size(const Art& art, std::span<const KeyHint> hints, const Prompts& prompts,
                      int width) {
    Point size;
    for (const KeyHint& hint : hints) {
        const Paragraph text(art, hint.text, width, prompts);
        size = {std::max(size.x, text.size().x + hint_padding), size.y + row_height_of(text)};
    }
    return size;
}

void draw_key_column(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     Point corner, int width) {
    for (const KeyHint& hint : hints) {
        const Paragraph text(painter.art(), hint.text, width, prompts);
        draw_key_hint(painter, hint, text, Rect::at(corner, {width, row_height_of(text)}));
        corner.y += row_height_of(text);
    }
}

int key_rows_height(const Art& art, std::span<const KeyHint> hints, const Prompts& prompts,
                    int width) {
    return hints.empty() ? 0 : places_in_rows(art, hints, prompts, width).back().bottom();
}

void draw_key_rows(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                   Point corner, int width) {
    const std::vector<Rect> places = places_in_rows(painter.art(), hints, prompts, width);
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const Paragraph text(painter.art(), hints[index].text, Paragraph::unbroken, prompts);
        draw_key_hint(painter, hints[index], text,
                      Rect::at(corner + places[index].corner(), places[index].size()));
    }
}

} // namespace backstep::app
