#pragma once

#include "app/ui/key_hints.hpp"
#include "app/ui/layout.hpp"

namespace backstep::app {

/// One frame's buttons for a touch screen. They are made from the key hints that the frame would
/// otherwise have drawn, so a screen needs no second list of what it can do.
class TouchBar {
public:
    TouchBar(const Layout& layout, InputContext context) : layout_(layout), context_(context) {}

    void add(std::span<const KeyHint> hints);
    /// Adds the four directions if the frame has a list or a grid that is too fine for a finger.
    void add_arrows_if_needed(const Hotspots& frame);
    /// `painter` must cover the whole window at `scale`.
    void draw(Painter& painter) const;
    [[nodiscard]] Scale scale() const { return {layout_.handling.point.eighths * 9 / 8}; }

    struct Button {
        std::string label;
        Input input;
        bool is_enabled = true;
    };
    /// With each one's place, in pixels.
    [[nodiscard]] std::vector<std::pair<Button, Rect>> buttons() const;
    [[nodiscard]] std::optional<Input> input_at(Point pixel) const;

private:
    [[nodiscard]] bool has(Command command) const;

    Layout layout_;
    InputContext context_;
    std::vector<Button> buttons_;
};

} // namespace backstep::app
