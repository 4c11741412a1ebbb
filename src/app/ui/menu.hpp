#pragma once

#include "app/draw/painter.hpp"
#include "app/input/input.hpp"
#include "app/platform/sound.hpp"
#include "app/ui/key_hints.hpp"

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

    explicit Menu(std::vector<MenuItem> items = {});

    /// A menu that is taller than this scrolls.
    void fit_into(int height);

    /// Positions must be in the interface's units. Returns the sound to play, if it took the input.
    std::optional<Sound> handle(const Input& input);

    [[nodiscard]] const std::vector<MenuItem>& items() const { return items_; }
    /// How to work the focused item.
    [[nodiscard]] KeyHint key_hint() const {
        return {focused().adjust ? "{left} {right} Change" : "{strike} Choose"};
    }
    [[nodiscard]] const MenuItem& focused() const { return items_[focus_]; }
    [[nodiscard]] std::size_t focus() const { return focus_; }
    [[nodiscard]] int height() const { return static_cast<int>(rows_) * row_height; }
    [[nodiscard]] Rect row(std::size_t index) const;

    /// The mouse finds the items where they were last drawn.
    void draw(Painter& painter, Point corner, int width);

private:
    std::optional<Sound> handle_press(const Press& press);
    std::optional<Sound> handle_click(Point point);
    std::optional<Sound> move_focus(int by);
    std::optional<Sound> adjust(int by);
    std::optional<Sound> choose();
    /// Says whether there is an item there that can have the focus.
    bool focus_at(Point point);

    std::vector<MenuItem> items_;
    std::size_t rows_;
    std::size_t focus_ = 0;
    std::size_t first_shown_ = 0;
    Rect area_;
};

} // namespace backstep::app
