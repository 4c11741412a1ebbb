#pragma once

#include "app/input/input.hpp"
#include "app/ui/paragraph.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace backstep::app {

/// A key that matters now, and what it does: "{undo} Undo".
struct KeyHint {
    std::string text;
    /// What clicking it does.
    std::optional<Command> command;
    bool is_enabled = true;
};

/// Key hints on screen, which are the mouse's buttons too.
class KeyHints {
public:
    static constexpr int row_height = 17;

    /// Turns a click on a hint into a press, and passes on any other input. Positions must be in
    /// the interface's units.
    Input filter(const Input& input);

    /// Side by side along the bottom of the screen, about `middle`.
    void draw_footer(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     int middle);
    /// Side by side anywhere. Returns their width.
    int draw_row(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                 Point top, Align align);
    /// One under another, going on in another column after `rows` of them.
    void draw_column(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     Point corner, int width, int rows = 100);

private:
    struct Button {
        Rect area;
        Command command;
    };

    void draw_hint(Painter& painter, const KeyHint& hint, const Paragraph& text, Rect area);

    std::vector<Button> buttons_;
    Point pointer_{-1, -1};
};

} // namespace backstep::app
