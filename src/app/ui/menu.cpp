#include "app/ui/menu.hpp"

#include "app/draw/theme.hpp"
#include "text/puzzle_text.hpp"
#include "text/spoken_board.hpp"
#include "text/tr.hpp"

#include <utility>

namespace backstep::app {
namespace {

constexpr int notch_count = 10;
constexpr int notch_pitch = 6;
constexpr int margin = 7;
constexpr int value_gap = 6;

int indent_of(const MenuItem& item) {
    return item.icon.empty() ? 17 : 36;
}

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

Menu::Menu(std::vector<MenuItem> items, Touch touch) : items_(std::move(items)), touch_(touch) {
    if (!items_.empty() && !focused().is_enabled()) {
        move_focus(1);
    }
}

KeyHint Menu::key_hint() const {
    return {focused().adjust ? tr("[left] [right] Change") : tr("[strike] Choose")};
}

int Menu::height(const Layout& layout, int tallest) const {
    const int row = row_height(layout);
    return std::min(static_cast<int>(items_.size()), std::max(1, tallest / row)) * row;
}

int Menu::width(const Art& art) const {
    constexpr int longest_value = 110; // a value may be a long title typed by the player
    const Font& font = art.font(Face::text);
    int widest = 0;
    for (const MenuItem& item : items_) {
        const std::string value = item.value ? item.value() : "";
        const int right =
            item.notches
                ? notch_count * notch_pitch + 1
                : (value.empty() ? 0 : std::min(font.width(value), longest_value) + value_gap);
        widest = std::max(widest, indent_of(item) + font.width(item.label) + right + margin);
    }
    return widest;
}

std::optional<Sound> Menu::handle(const Input& input, const Hotspots& last_frame) {
    if (const std::optional<Hotspot> top = last_frame.first(Hotspot::menu_row);
        top && !is_scrolled_) {
        first_shown_ = static_cast<std::size_t>(top->index);
    }
    is_scrolled_ = false;
    const bool was_adjusted = std::exchange(is_adjusted_by_click_, false);
    if (const auto* press = std::get_if<Press>(&input)) {
        return handle_press(*press, last_frame.count(Hotspot::menu_row));
    }
    if (const auto* click = std::get_if<Clicked>(&input)) {
        return handle_click(*click, last_frame, was_adjusted);
    }
    if (const auto* wheel = std::get_if<Scrolled>(&input);
        wheel != nullptr && wheel->notches != 0) {
        // The wheel does not wrap round the list, since it often scrolls too far.
        const bool is_at_end = focus_ == (wheel->notches > 0 ? items_.size() - 1 : 0);
        return is_at_end ? std::nullopt : move_focus(wheel->notches > 0 ? 1 : -1);
    }
    const std::size_t before = focus_;
    if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
        focus_on(last_frame.at(Hotspot::menu_row, pointer->position));
    }
    return focus_ == before ? std::nullopt : std::optional(Sound::menu_move);
}

std::optional<Sound> Menu::handle_press(const Press& press, std::size_t rows_shown) {
    if (press.command == Command::up || press.command == Command::down) {
        if (press.is_swipe && rows_shown > 0 && rows_shown < items_.size()) {
            scroll(press.dragging() == Command::down ? 1 : -1, rows_shown);
            return Sound::menu_move;
        }
        return move_focus(press.command == Command::up ? -1 : 1);
    }
    // A held key may move a slider, but must not toggle a switch or choose repeatedly.
    const bool is_sideways = press.command == Command::left || press.command == Command::right;
    if (is_sideways && (!press.is_repeat || focused().notches)) {
        return adjust(press.command == Command::left ? -1 : 1);
    }
    return is_press(press, Command::strike) ? choose() : std::nullopt;
}

std::optional<Sound> Menu::handle_click(const Clicked& click, const Hotspots& last_frame,
                                        bool was_adjusted) {
    if (const std::optional<Hotspot> bar = last_frame.at(Hotspot::scroll_bar, click.position)) {
        const std::size_t rows = last_frame.count(Hotspot::menu_row);
        const int by = click.position.y < bar->index ? -1 : 1;
        for (std::size_t step = 1; step < std::max<std::size_t>(rows, 2); ++step) {
            scroll(by, rows);
        }
        return Sound::menu_move;
    }
    const std::optional<Hotspot> row = last_frame.at(Hotspot::menu_row, click.position);
    // A setting such as the text's size can move another row under a mouse that is held still.
    if (click.is_again && was_adjusted && (!row || row->index != static_cast<int>(focus_))) {
        is_adjusted_by_click_ = true;
        return adjust(1);
    }
    if (!focus_on(row)) {
        return std::nullopt;
    }
    if (click.is_tap && std::exchange(tapped_, focus_) != focus_ && touch_ != Touch::chooses) {
        return Sound::menu_move;
    }
    is_adjusted_by_click_ = static_cast<bool>(focused().adjust);
    return click_on_row(click.position, row->area);
}

std::optional<Sound> Menu::click_on_row(Point point, Rect row) {
    if (focused().notches) {
        // A click just left of the first notch sets the slider to zero.
        const int along = point.x - slider_left(row) + notch_pitch;
        const int wanted = std::clamp(along / notch_pitch, 0, notch_count);
        return along < -notch_pitch ? std::nullopt : adjust(wanted - focused().notches());
    }
    // For a value between two arrows, a click in the middle of the row selects the previous value.
    // A click on the label or the right arrow selects the next.
    const bool has_arrows =
        focused().adjust && focused().value && focused().value().starts_with("←");
    const bool is_on_left_arrow = point.x > row.x + row.width / 3 && point.x < row.right() - 30;
    return has_arrows && is_on_left_arrow ? adjust(-1) : choose();
}

void Menu::scroll(int by, std::size_t rows_shown) {
    first_shown_ = by > 0 ? std::min(first_shown_ + 1, items_.size() - rows_shown)
                          : first_shown_ - std::min<std::size_t>(first_shown_, 1);
    focus_ = std::clamp(focus_, first_shown_, first_shown_ + rows_shown - 1);
    is_scrolled_ = true;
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

bool Menu::focus_on(std::size_t index) {
    // The items may have been replaced since they were drawn.
    const bool can_have_it = index < items_.size() && items_[index].is_enabled();
    focus_ = can_have_it ? index : focus_;
    return can_have_it;
}

std::string Menu::spoken_focus() const {
    const MenuItem& item = focused();
    std::string words;
    text::add_sentence(words, item.label);
    text::add_sentence(
        words, item.value ? item.value()
                          : (item.notches ? text::some_of(item.notches(), notch_count) : ""));
    text::add_sentence(words, item.help);
    const auto enabled_before = [this](std::size_t end) {
        return std::count_if(items_.begin(), items_.begin() + static_cast<std::ptrdiff_t>(end),
                             std::mem_fn(&MenuItem::is_enabled));
    };
    text::add_sentence(words, tr("Item {some} of {all}", {{"some", enabled_before(focus_ + 1)},
                                                          {"all", enabled_before(items_.size())}}));
    return words;
}

void Menu::draw(Painter& painter, const Layout& layout, Rect area) const {
    const int pitch = row_height(layout);
    const auto rows = static_cast<std::size_t>(height(layout, area.height) / pitch);
    const std::size_t first = std::clamp(std::min(first_shown_, items_.size() - rows),
                                         focus_ + 1 - std::min(focus_ + 1, rows), focus_);
    if (rows < items_.size()) {
        const auto along = [&](std::size_t index) {
            return static_cast<int>(index * rows) * pitch / static_cast<int>(items_.size());
        };
        const Rect track{area.right() + 1, area.y, 3, along(items_.size())};
        const Rect thumb{track.x, area.y + along(first), track.width, along(rows)};
        painter.fill({track.x + 1, track.y, 1, track.height}, theme::disabled);
        painter.fill(thumb, theme::quiet);
        // At either end of the list, a click anywhere on the bar leads away from that end.
        const int middle =
            first == 0 ? track.y
                       : (first + rows == items_.size() ? track.bottom() : thumb.centre().y);
        painter.hotspots().add(
            {Hotspot::scroll_bar, {area.right(), track.y, 9, track.height}, middle});
    }
    Rect row{area.x, area.y, area.width, pitch};
    for (std::size_t index = first; index < first + rows; ++index, row.y += pitch) {
        painter.hotspots().add({Hotspot::menu_row, row, static_cast<int>(index)});
        if (const Rect button{row.x, row.y, row.width, pitch - 1}; index == focus_) {
            painter.nine_slice("button.focus", button);
        } else if (pitch > usual_row_height) {
            painter.nine_slice("button", button);
        }
        draw_row(painter, row.centred({row.width, usual_row_height - 1}), index);
    }
}

void Menu::draw_row(Painter& painter, Rect area, std::size_t index) const {
    const MenuItem& item = items_[index];
    const bool has_focus = index == focus_;
    if (has_focus) {
        painter.icon("icon.pointer", {area.x + 9, area.centre().y});
    }
    const Colour plain = item.is_enabled() ? theme::text : theme::disabled;
    const int indent = indent_of(item);
    if (painter.art().has(item.icon)) {
        painter.icon(item.icon, {area.x + 25, area.centre().y},
                     {.tint = Colour{}.faded(item.is_enabled() ? 1 : 0.4)});
    }
    const int room = area.width - indent - margin;
    const int label_width =
        painter.text(painter.shortened(item.label, room), area.corner() + Point{indent, 1},
                     {has_focus ? theme::gold : plain});
    if (item.notches) {
        draw_slider(painter, area, item.notches());
    } else if (item.value) {
        painter.text(painter.shortened(item.value(), room - label_width - value_gap),
                     {area.right() - margin, area.y + 1},
                     {has_focus ? theme::text : theme::quiet, Align::right});
    }
}

} // namespace backstep::app
