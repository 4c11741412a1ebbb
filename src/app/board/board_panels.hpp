// The panels and the line of text around a board, in whatever room the window leaves.
#pragma once

#include "app/draw/theme.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/layout.hpp"

namespace backstep::app {

struct Status {
    struct Count {
        std::string_view icon;
        std::string label;
        std::string value;
        Colour colour = theme::text;
    };

    std::string subtitle;
    std::string title;
    std::vector<Count> counts;
    std::optional<int> stars;
    /// Shown beside the stars.
    bool is_aided = false;
    /// Words under the title, in place of counts and stars.
    std::string detail;
    Colour title_colour = theme::gold;
};

/// Made for one frame. The panels fill one column from the top, in the order that they are drawn.
/// The keys have a second column if there is one. Draw the moves last, since that panel grows.
class BoardPanels {
public:
    BoardPanels(Painter& painter, const Layout& layout, Prompts prompts)
        : painter_(painter), layout_(layout), prompts_(std::move(prompts)),
          free_(layout.info_area) {}

    /// Whether there are two columns. Otherwise each panel should be as short as it can.
    [[nodiscard]] bool is_roomy() const { return layout_.info_area != layout_.keys_area; }
    /// What is left of the first column.
    [[nodiscard]] Point room_left() const { return free_.size(); }

    /// Keeps messages, notices and pop-ups off the figure on a tile.
    void keep_clear(Tile figure);
    /// Leaves out the moves and the keys if they would be under this area.
    void give_way_to(Rect area) { covered_ = area; }

    void draw_status(const Status& status);
    /// Draws an empty panel under the last, and returns it.
    Rect draw_panel(int height);
    /// A flag for the start and then the moves. Each is a `Hotspot::turn`.
    void draw_moves(std::span<const Action> moves, int played);
    void draw_keys(std::span<const KeyHint> keys);
    /// Over the top wall, where it hides no tile, unless it would cover the hero there.
    void draw_message(std::string_view text);

private:
    void draw_tall_status(const Status& status);
    void draw_short_status(const Status& status);
    [[nodiscard]] bool can_show(Rect panel) const;

    Painter& painter_;
    const Layout& layout_;
    Prompts prompts_;
    /// What is left of the first column.
    Rect free_;
    Rect covered_;
};

/// The turn of the strip of moves that the input is a click on, if it is one.
std::optional<int> clicked_turn(const Input& input, const Hotspots& last_frame);

} // namespace backstep::app
