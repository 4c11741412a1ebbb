#pragma once

#include "app/platform/units.hpp"
#include "progress/settings.hpp"

#include <backstep/board.hpp>

#include <optional>
#include <vector>

namespace backstep::app {

/// In art pixels.
inline constexpr int tile_size = 32;
inline constexpr int board_size = board_side * tile_size;
inline constexpr int wall_height = 32;
inline constexpr int wall_rim = 8;
/// Where a figure's feet go: high enough that a pillar on the tile below does not cover them.
inline constexpr Point feet_from_centre{0, 9};
/// How far below a tile's centre the near edge of a pit is.
inline constexpr int pit_rim = 10;

constexpr Point offset_of(Direction direction) {
    return {column_change(direction), row_change(direction)};
}

/// From the board's top left corner.
constexpr Point centre_of(Tile tile) {
    return Point{tile.column(), tile.row()} * tile_size + Point{tile_size, tile_size} / 2;
}

/// Whether a point is where the head of a figure on the tile below would be.
constexpr bool is_at_a_head(Point from_corner) {
    constexpr Rect head{tile_size / 2 - 7, tile_size - 8, 14, 8};
    return head.contains({from_corner.x % tile_size, from_corner.y % tile_size});
}

/// How a scene's world is placed in the window.
enum class Framing : std::uint8_t {
    /// A board as large as it will go, with its panels beside it or below it.
    board,
    /// A board with the title's menu beside it or below it.
    title,
    /// At the interface's scale, to show more of it.
    dungeon,
};

/// The least room that a screen needs, in the interface's units.
inline constexpr Point narrow_screen{300, 270};
inline constexpr Point wide_screen{400, 270};
inline constexpr Point dungeon_screen{420, 300};

/// Every screen makes do with this height when the text is enlarged.
inline constexpr int tightest_height = 240;

/// How the player works the window.
struct Handling {
    /// The size of a point, which is larger than a pixel on a dense screen.
    Scale point;
    /// If it is worked by touch, how many buttons it needs room for.
    std::optional<int> touch_buttons;
    progress::TextSize text_size = progress::TextSize::normal;
};

/// In points: the least size of what a finger must hit.
inline constexpr int fingertip = 44;
/// In the interface's units: the height of a menu's row for keys and mouse.
inline constexpr int usual_row_height = 17;

/// How a window is divided. The world and the interface each have a scale of their own.
struct Layout {
    explicit Layout(Point window_pixels, Framing framing = Framing::board,
                    Point least_ui_size = narrow_screen, Handling handled = {});

    Handling handling;
    /// The strip that touch buttons take, in pixels. All else is laid out in the rest.
    Rect touch_bar;

    Scale ui_scale;
    Point ui_size;
    Scale world_scale;
    Point canvas_size;
    /// The canvas in the window's pixels.
    Rect canvas_place;
    /// The board's top left corner on the canvas.
    Point board_corner;
    /// Where panels may go, in the interface's units. If there is room for only one column or band
    /// of panels, both are the same.
    Rect info_area;
    Rect keys_area;

    [[nodiscard]] bool is_touched() const { return handling.touch_buttons.has_value(); }
    /// Of a menu, in the interface's units.
    [[nodiscard]] int row_height() const;
    [[nodiscard]] Point ui_point(Point pixel) const { return ui_scale.units(pixel); }
    /// Where a rectangle, measured from the board's corner, is in the window's pixels.
    [[nodiscard]] Rect board_pixels(Rect from_corner) const;
    /// The same in the interface's units.
    [[nodiscard]] Rect ui_rect(Rect from_corner) const;
    [[nodiscard]] Rect board_in_ui() const { return ui_rect({0, 0, board_size, board_size}); }
    /// A tile and the head of the figure on it, in the interface's units.
    [[nodiscard]] Rect figure_in_ui(Tile tile) const;
    /// The head of a figure counts as the tile that it stands on.
    [[nodiscard]] std::optional<Tile> tile_at(Point in_ui, TileSet figures = {}) const;
};

/// Where that many touch buttons go, in pixels.
std::vector<Rect> touch_button_places(const Layout& layout, int count);

} // namespace backstep::app
