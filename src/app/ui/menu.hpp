#pragma once

#include "app/draw/painter.hpp"
#include "app/input/input.hpp"
#include "app/platform/sound.hpp"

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
    /// Told -1 or 1 by the left and right keys. Choosing the item counts as 1.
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

/// A column of items, worked by keys, gamepad or mouse.
class Menu {
public:
    static constexpr int row_height = 17;
    /// As many as fit the smallest screen. A longer menu scrolls.
    static constexpr std::size_t most_rows = 12;

    explicit Menu(std::vector<MenuItem> items = {}, std::size_t rows_allowed = most_rows);

    /// Positions must be in the interface's units. Returns the sound to play, if it took the input.
    std::optional<Sound> handle(const Input& input);

    [[nodiscard]] const MenuItem& focused() const { return items_[focus_]; }
    [[nodiscard]] std::size_t focus() const { return focus_; }
    [[nodiscard]] int height() const { return static_cast<int>(rows()) * row_height; }
    [[nodiscard]] Rect row(std::size_t index) const;

    /// The mouse finds the items where they were last drawn.
    void draw(Painter& painter, Point corner, int width);

private:
    [[nodiscard]] std::size_t rows() const { return std::min(items_.size(), rows_allowed_); }
    std::optional<Sound> handle_press(const Press& press);
    std::optional<Sound> handle_click(Point point);
    std::optional<Sound> move_focus(int by);
    std::optional<Sound> adjust(int by);
    std::optional<Sound> choose();
    /// Says whether there is an item there that can have the focus.
    bool focus_at(Point point);

    std::vector<MenuItem> items_;
    std::size_t rows_allowed_;
    std::size_t focus_ = 0;
    std::size_t first_shown_ = 0;
    Rect area_;
};

} // namespace backstep::app
