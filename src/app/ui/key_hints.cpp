#include "app/ui/key_hints.hpp"

#include "app/draw/theme.hpp"

namespace backstep::app {
namespace {

constexpr int padding = 3;
constexpr int unbroken = 10'000;

} // namespace

Input KeyHints::filter(const Input& input) {
    if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
        pointer_ = pointer->position;
    }
    if (const auto* click = std::get_if<Clicked>(&input)) {
        for (const Button& button : buttons_) {
            if (button.area.contains(click->position)) {
                pointer_ = {-1, -1}; // what opens may cover the pointer's leaving
                return Press{button.command};
            }
        }
    }
    return input;
}

void KeyHints::draw_footer(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                           int middle) {
    draw_row(painter, hints, prompts, {middle, painter.bounds().bottom() - row_height - 1},
             Align::centre);
}

int KeyHints::draw_row(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                       Point top, Align align) {
    constexpr int gap = 6;
    buttons_.clear();
    std::vector<Paragraph> texts;
    int width = -gap;
    for (const KeyHint& hint : hints) {
        width += texts.emplace_back(painter.art(), hint.text, unbroken, prompts).size().x +
                 2 * padding + gap;
    }
    Point corner{top.x - width * static_cast<int>(align) / 2, top.y};
    painter.fill(Rect::at(corner, {width, row_height}), theme::ink.faded(0.75));
    for (std::size_t index = 0; index < hints.size(); ++index) {
        const Rect area = Rect::at(corner, {texts[index].size().x + 2 * padding, row_height});
        draw_hint(painter, hints[index], texts[index], area);
        corner.x = area.right() + gap;
    }
    return width;
}

void KeyHints::draw_column(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                           Point corner, int width, int rows) {
    buttons_.clear();
    int index = 0;
    for (const KeyHint& hint : hints) {
        draw_hint(painter, hint, Paragraph(painter.art(), hint.text, unbroken, prompts),
                  Rect::at(corner + Point{index / rows * width, index % rows * row_height},
                           {width, row_height}));
        ++index;
    }
}

void KeyHints::draw_hint(Painter& painter, const KeyHint& hint, const Paragraph& text, Rect area) {
    if (hint.command && hint.is_enabled) {
        buttons_.push_back({area, *hint.command});
        if (area.contains(pointer_)) {
            painter.nine_slice("button.focus", area);
        }
    }
    text.draw(painter, area.corner() + Point{padding, 2},
              hint.is_enabled ? theme::text : theme::disabled);
}

} // namespace backstep::app
