#include "app/ui/menu.hpp"

#include "app/draw/theme.hpp"

namespace backstep::app {
namespace {

constexpr int notch_count = 10;
constexpr int notch_pitch = 6;
constexpr int margin = 7;

int slider_left(Rect row) {
    return row.right() - margin - notch_count * notch_pitch;
}

void draw_slider(Painter& painter, Rect row, int filled) {
    for (int notch = 0; notch < notch_count; ++notch) {
        const int height = notch < filled ? 8 : 2;
        painter.fill({slider_left(row) + notch * notch_pitch + 1, row.y + 12 - height, 4, height},
                     notch < filled ? theme::gold : theme::disabled);
    }
}

} // namespace

Menu::Menu(std::vector<MenuItem> items) : items_(std::move(items)), rows_(items_.size()) {
    if (!items_.empty() && !focused().is_enabled()) {
        move_focus(1);
    }
}

void Menu::fit_into(int height) {
    rows_ = std::min(items_.size(), static_cast<std::size_t>(std::max(1, height / row_height)));
    first_shown_ = std::min(first_shown_, items_.size() - rows_);
}

Rect Menu::row(std::size_t index) const {
    return {area_.x, area_.y + static_cast<int>(index - first_shown_) * row_height, area_.width,
            row_height - 1};
}

std::optional<Sound> Menu::handle(const Input& input) {
    if (const auto* press = std::get_if<Press>(&input)) {
        return handle_press(*press);
    }
    if (const auto* click = std::get_if<Clicked>(&input)) {
        return handle_click(click->position);
    }
    if (const auto* scroll = std::get_if<Scrolled>(&input);
        scroll != nullptr && scroll->notches != 0) {
        // A wheel spins on, so it must not go round.
        const bool is_at_end = focus_ == (scroll->notches > 0 ? items_.size() - 1 : 0);
        return is_at_end ? std::nullopt : move_focus(scroll->notches > 0 ? 1 : -1);
    }
    const std::size_t before = focus_;
    if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
        focus_at(pointer->position);
    }
    return focus_ == before ? std::nullopt : std::optional(Sound::menu_move);
}

std::optional<Sound> Menu::handle_press(const Press& press) {
    if (press.command == Command::up || press.command == Command::down) {
        return move_focus(press.command == Command::up ? -1 : 1);
    }
    // A held key may run along a slider, but must not flicker a switch or choose twice.
    const bool is_sideways = press.command == Command::left || press.command == Command::right;
    if (is_sideways && (!press.is_repeat || focused().notches)) {
        return adjust(press.command == Command::left ? -1 : 1);
    }
    return is_press(press, Command::strike) ? choose() : std::nullopt;
}

std::optional<Sound> Menu::handle_click(Point point) {
    if (!focus_at(point)) {
        return std::nullopt;
    }
    if (focused().notches) {
        // Just left of the first notch is none at all.
        const int along = point.x - slider_left(row(focus_)) + notch_pitch;
        const int wanted = std::clamp(along / notch_pitch, 0, notch_count);
        return along < -notch_pitch ? std::nullopt : adjust(wanted - focused().notches());
    }
    // A value between two arrows goes back unless the click is at its right end.
    const bool has_arrows =
        focused().adjust && focused().value && focused().value().starts_with("←");
    const Rect area = row(focus_);
    const bool is_on_left_arrow = point.x > area.x + area.width / 3 && point.x < area.right() - 30;
    return has_arrows && is_on_left_arrow ? adjust(-1) : choose();
}

std::optional<Sound> Menu::move_focus(int by) {
    for (std::size_t tries = 0; tries < items_.size(); ++tries) {
        focus_ = (focus_ + (by > 0 ? 1 : items_.size() - 1)) % items_.size();
        if (focused().is_enabled()) {
            break;
        }
    }
    return Sound::menu_move;
}

std::optional<Sound> Menu::adjust(int by) {
    if (!focused().adjust) {
        return std::nullopt;
    }
    focused().adjust(by);
    return Sound::menu_select;
}

std::optional<Sound> Menu::choose() {
    if (!focused().choose) {
        return adjust(1);
    }
    focused().choose();
    return Sound::menu_select;
}

bool Menu::focus_at(Point point) {
    if (!area_.contains(point)) {
        return false;
    }
    const std::size_t index =
        first_shown_ + static_cast<std::size_t>((point.y - area_.y) / row_height);
    focus_ = items_[index].is_enabled() ? index : focus_;
    return focus_ == index;
}

void Menu::draw(Painter& painter, Point corner, int width) {
    area_ = Rect::at(corner, {width, height()});
    first_shown_ = std::clamp(first_shown_, focus_ + 1 - std::min(focus_ + 1, rows_), focus_);
    if (rows_ < items_.size()) {
        const auto along = [this](std::size_t index) {
            return static_cast<int>(index * rows_ * row_height / items_.size());
        };
        painter.fill({area_.right() + 1, area_.y + along(first_shown_), 2, along(rows_)},
                     theme::quiet);
    }
    for (std::size_t index = first_shown_; index < first_shown_ + rows_; ++index) {
        const MenuItem& item = items_[index];
        const Rect area = row(index);
        const bool has_focus = index == focus_;
        if (has_focus) {
            painter.nine_slice("button.focus", area);
            painter.icon("icon.pointer", {area.x + 9, area.centre().y});
        }
        const Colour plain = item.is_enabled() ? theme::text : theme::disabled;
        const int indent = item.icon.empty() ? 17 : 36;
        if (painter.art().has(item.icon)) {
            painter.icon(item.icon, {area.x + 25, area.centre().y},
                         {.tint = Colour{}.faded(item.is_enabled() ? 1 : 0.4)});
        }
        const int room = width - indent - margin;
        const int label_width =
            painter.text(painter.shortened(item.label, room), area.corner() + Point{indent, 1},
                         {has_focus ? theme::gold : plain});
        if (item.notches) {
            draw_slider(painter, area, item.notches());
        } else if (item.value) {
            painter.text(painter.shortened(item.value(), room - label_width - 6),
                         {area.right() - margin, area.y + 1},
                         {has_focus ? theme::text : theme::quiet, Align::right});
        }
    }
}

} // namespace backstep::app
