// Key hints on screen, which are the mouse's buttons too.
#pragma once

#include "app/input/input.hpp"
#include "app/ui/paragraph.hpp"

#include <optional>
#include <span>
#include <string>

namespace backstep::app {

/// A key that matters now, and what it does: "[undo] Undo".
struct KeyHint {
    std::string text;
    /// What clicking it does.
    std::optional<Command> command;
    bool is_enabled = true;
};

/// `gap` and a line on pointing, to end a page with: `for_mouse`, or one for a finger. Empty on a
/// pad.
std::string pointing_advice(Pointing pointing, std::string_view gap, std::string_view for_mouse);

inline constexpr int key_row_height = 17;

/// Makes a click on the area a press of the command.
void add_button(Painter& painter, Rect area, Command command);

/// On a touch screen it makes the hints into buttons, and returns true: they need not be drawn.
bool give_to_touch_bar(Painter& painter, std::span<const KeyHint> hints);

/// Side by side along the bottom of the screen, about `middle`.
void draw_key_footer(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     int middle);
/// Side by side anywhere. Returns their width.
int draw_key_row(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                 Point top, Align align);

/// One under another. A hint that is too long for the width takes more lines.
Point key_column_size(const Art& art, std::span<const KeyHint> hints, const Prompts& prompts,
                      int width);
void draw_key_column(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                     Point corner, int width);

/// Side by side, in as many rows as the width needs.
int key_rows_height(const Art& art, std::span<const KeyHint> hints, const Prompts& prompts,
                    int width);
void draw_key_rows(Painter& painter, std::span<const KeyHint> hints, const Prompts& prompts,
                   Point corner, int width);

} // namespace backstep::app
