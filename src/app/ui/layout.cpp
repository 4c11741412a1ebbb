// The world is scaled once, without smoothing. A whole-number scale keeps all of its pixels alike,
// but in many windows none gives a board that is large enough and still fits. The scale is then the
// roundest fraction that does, and some pixels are one wider than others.
#include "app/ui/layout.hpp"

#include <algorithm>

namespace backstep::app {
namespace {

constexpr Point room_size{board_size + 2 * wall_rim, board_size + wall_height + 2 * wall_rim};
/// The top of the wall may be cut off.
constexpr Point least_room_size = room_size - Point{0, wall_rim};

// In the interface's units.
constexpr int least_column = 96;
constexpr int widest_column = 136;
constexpr int least_band = 96;
constexpr int band_for_two_columns = 190;
constexpr int tallest_band = 250;

/// In points, with the gap between two buttons.
constexpr Point least_touch_button{78, fingertip + 3};
constexpr int tallest_touch_button = 60;

constexpr Scale one_and_a_half{Scale::one * 3 / 2};

/// Text is drawn at 1, 1.5 or a whole number: other fractions make its thin strokes uneven.
Scale smaller_ui_scale(Scale scale) {
    const int step = scale.eighths > 2 * Scale::one ? Scale::one : Scale::one / 2;
    return {std::max(Scale::one, (scale.eighths - 1) / step * step)};
}

/// In eighths.
int most_that_fits(Point size, Point pixels) {
    return std::max(Scale::one,
                    std::min(pixels.x * Scale::one / size.x, pixels.y * Scale::one / size.y));
}

/// The shorter side gives 2 from 540 pixels, 3 from 870 and one more for each further 330.
Scale normal_ui_scale(Point window, Point least_size, Scale point) {
    // A phone has no room to spare, and pixels too fine for an uneven stroke to show.
    constexpr int shortest_desktop_side = 480;
    if (point.eighths >= 2 * Scale::one &&
        point.units(std::min(window.x, window.y)) < shortest_desktop_side) {
        return {std::min(most_that_fits(least_size, window), point.eighths * 3 / 2)};
    }
    const int whole = (std::min(window.x, window.y) + 120) / 330;
    Scale scale = whole < 2 ? one_and_a_half : Scale::whole(whole);
    while (scale != Scale{} &&
           (scale.units(window.x) < least_size.x || scale.units(window.y) < least_size.y)) {
        scale = smaller_ui_scale(scale);
    }
    return scale;
}

/// Each size adds a quarter of the normal scale, in steps of a half, as far as the window allows.
Scale ui_scale_for(Point window, Point least_size, Handling handling) {
    constexpr int half = Scale::one / 2;
    const int normal = normal_ui_scale(window, least_size, handling.point).eighths;
    if (handling.text_size == progress::TextSize::normal) {
        return {normal};
    }
    const int wanted =
        (normal * (4 + static_cast<int>(handling.text_size)) / 4 + half - 1) / half * half;
    const int most =
        most_that_fits({least_size.x, std::min(least_size.y, tightest_height)}, window) / half *
        half;
    return {std::max(normal, std::min(wanted, most))};
}

Scale roundest(int least, int most) {
    int step = Scale::one;
    while (step > 1 && most / step * step < least) {
        step /= 2;
    }
    return {most / step * step};
}

// The canvas is rounded down: scaling it past the window's edge takes SDL's slow path.
void set_scales(Layout& layout, Point window, Scale ui, Scale world) {
    layout.ui_scale = ui;
    layout.ui_size = ui.units(window);
    layout.world_scale = world;
    layout.canvas_size = world.units(window);
    layout.canvas_place = Rect::at({}, window).centred(world.pixels(layout.canvas_size));
    // The board is a little low, to leave the top wall for messages.
    const int below = 6 + std::max(0, layout.canvas_size.y - room_size.y) / 2;
    layout.board_corner = {(layout.canvas_size.x - board_size) / 2,
                           layout.canvas_size.y - board_size - below};
}

Rect room_in_ui(const Layout& layout) {
    return layout.ui_rect(Rect::at({-wall_rim, -wall_rim - wall_height}, room_size));
}

/// Moves the board by a distance in the interface's units.
void shift_board(Layout& layout, Point by) {
    layout.board_corner =
        layout.board_corner + layout.world_scale.units(layout.ui_scale.pixels(by));
}

Rect column_at(const Layout& layout, int x, int width) {
    const int top = layout.board_in_ui().y;
    return {x, top, width, layout.ui_size.y - 2 - top};
}

bool put_panels_on_both_sides(Layout& layout) {
    const Rect room = room_in_ui(layout);
    if (room.x < least_column) {
        return false;
    }
    const int width = std::clamp(room.x - 20, least_column - 2, 124);
    const int gap = std::min((room.x - width) / 2, 18);
    layout.info_area = column_at(layout, room.x - gap - width, width);
    layout.keys_area = column_at(layout, room.right() + gap, width);
    return true;
}

bool put_panels_below(Layout& layout) {
    const int height =
        std::min(layout.ui_size.y - room_in_ui(layout).height,
                 layout.is_touched() ? least_band : tallest_band); // touch needs no panel of keys
    if (height < least_band) {
        return false;
    }
    shift_board(layout, {0, -height / 2});
    const Rect room = room_in_ui(layout);
    const int width = std::min(layout.ui_size.x - 4, 400);
    const Rect band{room.centre().x - width / 2, room.bottom(), width,
                    std::min(height, layout.ui_size.y - room.bottom()) - 2};
    layout.info_area = layout.keys_area = band;
    if (height >= band_for_two_columns) {
        layout.info_area = {band.centre().x - widest_column - 3, band.y + 6, widest_column,
                            band.height - 6};
        layout.keys_area = Rect::at({band.centre().x + 3, band.y + 6}, layout.info_area.size());
    }
    return true;
}

bool put_panels_on_one_side(Layout& layout) {
    const int width = std::min(layout.ui_size.x - room_in_ui(layout).width - 4, widest_column);
    if (width < least_column) {
        return false;
    }
    shift_board(layout, {-width / 2, 0});
    const int left = std::min(room_in_ui(layout).right() + 2, layout.ui_size.x - 1 - width);
    layout.info_area = layout.keys_area = column_at(layout, left, width);
    return true;
}

/// The board takes three quarters of the shorter side or more. The interface shrinks if it must.
void frame_board(Layout& layout, Point window, Scale ui) {
    const int most = most_that_fits(least_room_size, window);
    const int wanted = std::min(window.x, window.y) * 3 * Scale::one;
    const int least = std::min(most, (wanted + 4 * board_size - 1) / (4 * board_size));
    for (;; ui = smaller_ui_scale(ui)) {
        for (const Scale world : {roundest(least, most), Scale{least}}) {
            set_scales(layout, window, ui, world);
            if (put_panels_on_both_sides(layout) || put_panels_below(layout) ||
                put_panels_on_one_side(layout)) {
                return;
            }
        }
        if (ui == Scale{}) {
            layout.info_area = layout.keys_area =
                column_at(layout, layout.ui_size.x - least_column, least_column);
            return;
        }
    }
}

void frame_title(Layout& layout, Point window, Scale ui) {
    layout.ui_scale = ui;
    constexpr int most_rows = 7;
    const Point title_menu_size{190, std::max(250, most_rows * layout.row_height() + 84)};
    const Point menu = ui.pixels(title_menu_size);
    const int beside = most_that_fits(least_room_size, window - Point{menu.x, 0});
    const int above = most_that_fits(room_size, window - Point{0, menu.y});
    const int most = std::max(beside, above);
    set_scales(layout, window, ui, roundest(most * 9 / 10, most));
    if (beside > above || (beside == above && window.x > window.y)) {
        const int spare = layout.ui_size.x - room_in_ui(layout).width;
        const int width = std::min(spare, title_menu_size.x + 40);
        shift_board(layout, {width / 2, 0});
        layout.info_area = {(spare - width) / 2, 0, width, layout.ui_size.y};
    } else {
        shift_board(layout, {0, -title_menu_size.y / 2});
        const int top = room_in_ui(layout).bottom();
        layout.info_area = {0, top, layout.ui_size.x, layout.ui_size.y - top};
    }
    layout.keys_area = layout.info_area;
}

int rounded_up_share(int whole, int parts) {
    return (whole + parts - 1) / parts;
}

/// Along the bottom of a tall window, or the right of a wide one.
Rect touch_bar_for(Point window, Handling handling) {
    const int count = handling.touch_buttons.value_or(0);
    const Point button = handling.point.pixels(least_touch_button);
    if (window.y > window.x) {
        const int height = rounded_up_share(count, std::max(1, window.x / button.x)) *
                           handling.point.pixels(tallest_touch_button);
        return {0, window.y - height, window.x, height};
    }
    const int width = rounded_up_share(count, std::max(1, window.y / button.y)) * button.x;
    return {window.x - width, 0, width, window.y};
}

} // namespace

Layout::Layout(Point window_pixels, Framing framing, Point least_ui_size, Handling handled)
    : handling(handled), touch_bar(touch_bar_for(window_pixels, handled)) {
    const Point window = window_pixels.y > window_pixels.x ? Point{window_pixels.x, touch_bar.y}
                                                           : Point{touch_bar.x, window_pixels.y};
    const Scale ui = ui_scale_for(window, least_ui_size, handled);
    if (framing == Framing::dungeon) {
        set_scales(*this, window, ui, ui);
        return;
    }
    // The board stays where it is when a page that needs a smaller interface opens over it.
    const Scale usual = ui_scale_for(window, narrow_screen, handled);
    framing == Framing::board ? frame_board(*this, window, usual)
                              : frame_title(*this, window, usual);
    if (ui.eighths < ui_scale.eighths) {
        ui_scale = ui;
        ui_size = ui.units(window);
    }
}

int Layout::row_height() const {
    const int finger = rounded_up_share(fingertip * handling.point.eighths, ui_scale.eighths);
    return is_touched() ? std::max(usual_row_height, finger) : usual_row_height;
}

std::vector<Rect> touch_button_places(const Layout& layout, int count) {
    const Rect bar = layout.touch_bar;
    const Scale point = layout.handling.point;
    const int most_across = std::max(1, bar.width / point.pixels(least_touch_button.x));
    const int rows = std::max(1, rounded_up_share(count, most_across));
    const int across = std::max(1, rounded_up_share(count, rows));
    const int height = std::min(bar.height / rows, point.pixels(tallest_touch_button));
    std::vector<Rect> places;
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const int width = bar.width / std::min(across, count - row * across);
        places.push_back(
            {bar.x + index % across * width, bar.bottom() - (rows - row) * height, width, height});
    }
    return places;
}

Rect Layout::board_pixels(Rect from_corner) const {
    const Rect scaled =
        world_scale.pixels(Rect::at(board_corner + from_corner.corner(), from_corner.size()));
    return Rect::at(canvas_place.corner() + scaled.corner(), scaled.size());
}

Rect Layout::ui_rect(Rect from_corner) const {
    const Rect pixels = board_pixels(from_corner);
    return Rect::at(ui_point(pixels.corner()), ui_point(pixels.size()));
}

Rect Layout::figure_in_ui(Tile tile) const {
    constexpr int head = 9;
    return ui_rect(
        {tile.column() * tile_size, tile.row() * tile_size - head, tile_size, tile_size + head});
}

std::optional<Tile> Layout::tile_at(Point in_ui, TileSet figures) const {
    // Measure from one tile above the board, to include the heads of the top row.
    const Point place = world_scale.units(ui_scale.pixels(in_ui) - canvas_place.corner()) -
                        board_corner + Point{0, tile_size};
    if (place.x < 0 || place.y < 0) {
        return std::nullopt;
    }
    const Point cell = place / tile_size;
    const std::optional<Tile> below = Tile::at(cell.y, cell.x);
    return below && figures.contains(*below) && is_at_a_head(place) ? below
                                                                    : Tile::at(cell.y - 1, cell.x);
}

} // namespace backstep::app
