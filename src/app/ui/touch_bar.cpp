#include "app/ui/touch_bar.hpp"

#include "app/draw/theme.hpp"
#include "app/input/touch_labels.hpp"

namespace backstep::app {
namespace {

/// Takes the prompts from the start of "[left] [right] Change", and leaves the label.
std::vector<std::string_view> take_prompts(std::string_view& text, InputContext context) {
    std::vector<std::string_view> words;
    while (text.starts_with('[')) {
        const std::string_view word = text.substr(1, text.find(']') - 1);
        if (touch_label(word, context).empty()) {
            break;
        }
        words.push_back(word);
        text.remove_prefix(std::min(text.size(), word.size() + 3));
    }
    return words;
}

} // namespace

bool TouchBar::has(Command command) const {
    return std::any_of(buttons_.begin(), buttons_.end(),
                       [command](const Button& one) { return is_press(one.input, command); });
}

void TouchBar::add(std::span<const KeyHint> hints) {
    for (const KeyHint& hint : hints) {
        std::string_view label = hint.text;
        const std::vector<std::string_view> words = take_prompts(label, context_);
        for (const std::string_view word : words) {
            const std::optional<Command> command =
                hint.command ? hint.command : command_named(word);
            const bool is_arrow = command && direction_of(*command);
            std::string text(label);
            if (words.size() > 1) {
                text = touch_label(word, context_);
                text.append(is_arrow ? "" : " ").append(is_arrow ? "" : label);
            }
            if (word == "enter") {
                buttons_.push_back({text, Typed{"\n"}, hint.is_enabled});
            } else if (command && !has(*command)) {
                buttons_.push_back({text, Press{*command}, hint.is_enabled});
            }
        }
    }
}

void TouchBar::add_arrows_if_needed(const Hotspots& frame) {
    const auto is_fine = [this](const std::optional<Hotspot>& spot) {
        return spot && std::min(spot->area.width, spot->area.height) < layout_.row_height();
    };
    const bool is_on_a_page = context_ == InputContext::menu || context_ == InputContext::pages ||
                              context_ == InputContext::typing;
    if (!is_on_a_page ||
        !(is_fine(frame.first(Hotspot::cell)) || is_fine(frame.first(Hotspot::menu_row)))) {
        return;
    }
    std::erase_if(buttons_, [this](const Button& one) {
        return one.label == touch_label("left", context_) ||
               one.label == touch_label("right", context_) ||
               one.label == touch_label("up", context_) ||
               one.label == touch_label("down", context_);
    });
    for (const Command way : {Command::down, Command::up, Command::right, Command::left}) {
        if (!has(way)) {
            buttons_.insert(buttons_.begin(), {touch_label(name_of(way), context_), Press{way}});
        }
    }
}

std::vector<std::pair<TouchBar::Button, Rect>> TouchBar::buttons() const {
    std::vector<std::pair<Button, Rect>> placed;
    const int count = layout_.handling.touch_buttons > 0 ? static_cast<int>(buttons_.size()) : 0;
    for (const Rect place : touch_button_places(layout_, count)) {
        placed.emplace_back(buttons_[placed.size()], place);
    }
    return placed;
}

std::optional<Input> TouchBar::input_at(Point pixel) const {
    for (const auto& [button, place] : buttons()) {
        if (place.contains(pixel)) {
            return button.input;
        }
    }
    return std::nullopt;
}

void TouchBar::draw(Painter& painter) const {
    const auto in_units = [this](Rect pixels) {
        const Point corner = scale().units(pixels.corner());
        return Rect::at(corner, scale().units(pixels.corner() + pixels.size()) - corner);
    };
    const Rect bar = in_units(layout_.touch_bar);
    painter.fill(Rect::at(bar.corner(), bar.size() + Point{1, 1}), theme::ink);
    for (const auto& [button, place] : buttons()) {
        const Rect area = in_units(place).inset(1);
        painter.nine_slice(is_press(button.input, Command::strike) ? "button.focus" : "button",
                           area);
        const Paragraph label(
            painter.art(), button.label, area.width - 4,
            [](std::string_view) { return std::nullopt; }, 12);
        label.draw(painter, area.centre() - Point{0, label.size().y / 2 + 1},
                   button.is_enabled ? theme::text : theme::disabled, Align::centre);
    }
}

} // namespace backstep::app
