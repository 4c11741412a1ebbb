#pragma once

#include "app/draw/painter.hpp"
#include "app/input/input.hpp"
#include "app/platform/sound.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/layout.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace backstep::app {

struct MenuItem {
    std::string label;
    /// An item with neither this nor `adjust` is greyed out and cannot take the focus.
    std::function<void()> choose;
    /// Shown at the right.
    std::function<std::string()> value;
    /// Called with -1 for the left key and 1 for the right. Choosing the item counts as 1.
    std::function<void(int)> adjust;
    /// If given, the value is shown as a slider with this many of its ten notches filled.
    std::function<int()> notches;
    /// For the screen to show while the item has the focus.
    std::string help;
    /// The name of a picture before the label.
    std::string icon;

    [[nodiscard]] bool is_enabled() const { return choose || adjust; }
};

/// For an item whose value never changes.
inline std::function<std::string()> constant(std::string text) {
    return [text = std::move(text)] { return text; };
}

/// A column of items, worked by keys, gamepad, mouse or touch.
class Menu {
public:
    /// A finger cannot point before it chooses, and needs taller rows.
    enum class Touch : std::uint8_t {
        chooses,
        /// The first tap on an item shows its help, and the second chooses it.
        asks_twice,
        /// The same, with rows of the usual height, for a page that has no room for tall ones.
        compact,
    };

    explicit Menu(std::vector<MenuItem> items = {}, Touch touch = Touch::chooses);

    /// Positions must be in the interface's units. Returns the sound to play, if it took the input.
    std::optional<Sound> handle(const Input& input, const Hotspots& last_frame);

    [[nodiscard]] const std::vector<MenuItem>& items() const { return items_; }
    /// How to work the focused item.
    [[nodiscard]] KeyHint key_hint() const;
    [[nodiscard]] const MenuItem& focused() const { return items_[focus_]; }
    [[nodiscard]] std::size_t focus() const { return focus_; }
    /// Says whether there is such an item and it is enabled. If not, the focus stays.
    bool focus_on(std::size_t index);
    /// Its label, value and help, and its place in the list.
    [[nodiscard]] std::string spoken_focus() const;
    /// The height of as many whole rows as fit in `tallest`.
    [[nodiscard]] int height(const Layout& layout, int tallest = Paragraph::unbroken) const;
    [[nodiscard]] int row_height(const Layout& layout) const {
        return touch_ == Touch::compact ? usual_row_height : layout.row_height();
    }
    /// The least width at which no label is cut short.
    [[nodiscard]] int width(const Art& art) const;

    /// It scrolls if the area has too few rows.
    void draw(Painter& painter, const Layout& layout, Rect area) const;

private:
    std::optional<Sound> handle_press(const Press& press, std::size_t rows_shown);
    std::optional<Sound> handle_click(const Clicked& click, const Hotspots& last_frame,
                                      bool was_adjusted);
    std::optional<Sound> click_on_row(Point point, Rect row);
    /// Drags the list by a row, and keeps the focus in view.
    void scroll(int by, std::size_t rows_shown);
    std::optional<Sound> move_focus(int by);
    std::optional<Sound> adjust(int by);
    std::optional<Sound> choose();
    bool focus_on(const std::optional<Hotspot>& row) {
        return row && focus_on(static_cast<std::size_t>(row->index));
    }
    void draw_row(Painter& painter, Rect area, std::size_t index) const;

    std::vector<MenuItem> items_;
    Touch touch_;
    /// The item whose help a tap has shown.
    std::optional<std::size_t> tapped_;
    std::size_t focus_ = 0;
    /// The first visible row at the last input, so that the list scrolls only when the focus leaves
    /// the visible rows.
    std::size_t first_shown_ = 0;
    /// The last input set that row, so it may be newer than the last frame's.
    bool is_scrolled_ = false;
    /// The last input was a click that changed the focused item's value.
    bool is_adjusted_by_click_ = false;
};

} // namespace backstep::app
