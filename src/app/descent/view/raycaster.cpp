// Walls are cast column by column, by stepping a ray from one grid line to the next, and each
// column's distance decides where a billboard shows. Ground and ceiling fill the rest row by row,
// since all of a row is at one distance. The eye only ever looks along an axis, so there are no
// angles.

#include "app/descent/view/raycaster.hpp"

#include "app/descent/view/places.hpp"
#include "app/draw/tween.hpp"

#include <cmath>

namespace backstep::app {

using namespace descent;
using c64::Ink;

namespace {

constexpr double wall_top = 1.25;
constexpr double eye_height = 0.8;
/// The eye is at the back of its tile, so that the whole of the next tile is in view.
constexpr double set_back = 0.45;
constexpr double farthest = 12;

/// In sixteenths of a step toward black. What is near keeps its own colours.
int shade_at(double depth) {
    return std::max(0, static_cast<int>((depth - 3.5) * 3.5));
}

int shade_of(const Cell& cell) {
    return cell.is_visible ? 0 : 12;
}

/// In 65,536ths.
int fixed(double value) {
    return static_cast<int>(value * 65'536);
}

int texel_index(double coordinate, int size) {
    return std::min(size - 1, static_cast<int>((coordinate - std::floor(coordinate)) * size));
}

/// Stripes for a threat, a cross for a marked blow, and a frame for the faced tile. A hazard shows
/// through the middle of the stripes.
Ink mark_ink(TileMark mark, bool is_faced, bool is_on_hazard, int u, int v) {
    const int from_edge = std::min({u, v, tile_size - 1 - u, tile_size - 1 - v});
    if (is_faced && from_edge < 2) {
        return c64::yellow;
    }
    if (mark == TileMark::doom) {
        const bool is_cross = std::abs(u - v) < 4 || std::abs(u + v - tile_size) < 4;
        return is_cross || from_edge < 3 ? c64::white : c64::light_red;
    }
    if (mark == TileMark::threat && (!is_on_hazard || from_edge < 6)) {
        return from_edge < 2 ? c64::black : ((u + v) / 6 % 2 == 0 ? c64::light_red : c64::black);
    }
    return c64::clear;
}

const c64::Bitmap& texture_of(const FirstPersonScene& vista, Terrain terrain) {
    switch (terrain) {
    case Terrain::shut_gate: return vista.gate;
    case Terrain::door: return vista.door;
    case Terrain::vault: return vista.vault;
    default: return vista.wall;
    }
}

const c64::Bitmap& ground_of(const FirstPersonScene& vista, Terrain terrain) {
    switch (terrain) {
    case Terrain::pit: return vista.pit;
    case Terrain::spikes: return vista.spikes;
    case Terrain::ice: return vista.ice;
    default: return vista.ground;
    }
}

/// The ground or the ceiling of one tile, as a row of the picture crosses it.
struct Patch {
    Spot spot{-map_side, -map_side};
    /// Null off the map.
    const c64::Bitmap* texture = nullptr;
    int shade = 0;
    TileMark mark = TileMark::none;
    bool is_faced = false;
    bool is_on_hazard = false;

    /// `within` is in 65,536ths of the tile.
    [[nodiscard]] Ink ink_at(Point within, int threshold) const {
        if (texture == nullptr) {
            return c64::black;
        }
        if (mark != TileMark::none || is_faced) {
            if (const Ink ink = mark_ink(mark, is_faced, is_on_hazard, within.x * tile_size >> 16,
                                         within.y * tile_size >> 16);
                ink != c64::clear) {
                return ink;
            }
        }
        return texture->at(within.x * texture->size.x >> 16, within.y * texture->size.y >> 16)
            .at(threshold, shade);
    }
};

Patch patch_at(const FirstPersonScene& vista, Spot spot, bool is_ground, int shade) {
    if (!whole_map.contains(spot)) {
        return {spot};
    }
    const Cell& cell = vista.floor.cells[spot];
    return is_ground ? Patch{spot,
                             &ground_of(vista, cell.terrain),
                             shade + shade_of(cell),
                             vista.marks[spot],
                             spot == vista.faced,
                             is_hazard(cell.terrain)}
                     : Patch{spot, vista.ceiling, shade + shade_of(cell)};
}

struct Hit {
    Spot spot;
    double depth;
    /// How far along the wall's face, from 0 to 1.
    double along;
    bool is_side;
};

Hit cast_ray(const Floor& floor, double x, double y, double ray_x, double ray_y) {
    Spot spot{static_cast<int>(x), static_cast<int>(y)};
    const double stride_x = ray_x == 0 ? never : 1 / std::abs(ray_x);
    const double stride_y = ray_y == 0 ? never : 1 / std::abs(ray_y);
    double next_x = (ray_x < 0 ? x - spot.x : spot.x + 1 - x) * stride_x;
    double next_y = (ray_y < 0 ? y - spot.y : spot.y + 1 - y) * stride_y;
    for (;;) {
        const bool crosses_x = next_x < next_y;
        const double depth = crosses_x ? next_x : next_y;
        if (crosses_x) {
            spot.x += ray_x < 0 ? -1 : 1;
            next_x += stride_x;
        } else {
            spot.y += ray_y < 0 ? -1 : 1;
            next_y += stride_y;
        }
        if (blocks_sight(floor.terrain(spot))) {
            return {spot, std::max(depth, 0.05), crosses_x ? y + depth * ray_y : x + depth * ray_x,
                    crosses_x};
        }
    }
}

} // namespace

struct Raycaster::Camera {
    Camera(Point size, Point eye, Direction gaze)
        : ahead(offset_of(gaze)), right{-ahead.y, ahead.x}, middle(size.x / 2.0),
          horizon(size.y * 3 / 10), focus(std::min(size.x * 0.46, size.y * 0.85)),
          x(static_cast<double>(eye.x) / tile_size - ahead.x * set_back),
          y(static_cast<double>(eye.y) / tile_size - ahead.y * set_back) {}

    /// How far to the right a column's ray goes for each tile ahead.
    [[nodiscard]] double slope(int column) const { return (column + 0.5 - middle) / focus; }
    [[nodiscard]] double row_of(double height, double depth) const {
        return horizon + (eye_height - height) * focus / depth;
    }
    [[nodiscard]] double depth_of(Point place) const { return along(place, ahead); }
    [[nodiscard]] double along(Point place, Point axis) const {
        return (static_cast<double>(place.x) / tile_size - x) * axis.x +
               (static_cast<double>(place.y) / tile_size - y) * axis.y;
    }

    Point ahead;
    Point right;
    double middle;
    int horizon;
    double focus;
    double x;
    double y;
};

void Raycaster::cast_ground(const Camera& camera, const FirstPersonScene& vista) {
    for (int row = vista.ceiling != nullptr ? 0 : camera.horizon; row < size_.y; ++row) {
        const bool is_ground = row >= camera.horizon;
        const double depth = std::min(farthest, (is_ground ? eye_height : eye_height - wall_top) *
                                                    camera.focus / (row + 0.5 - camera.horizon));
        const int shade = shade_at(depth) + (is_ground ? 0 : 6);
        const double aside = camera.slope(0) * depth;
        Point at{fixed(camera.x + camera.ahead.x * depth + camera.right.x * aside),
                 fixed(camera.y + camera.ahead.y * depth + camera.right.y * aside)};
        const Point stride = camera.right * fixed(depth / camera.focus);
        Patch patch;
        for (int column = 0; column < size_.x; ++column, at = at + stride) {
            if (wall_at(column).covers(row)) {
                continue;
            }
            if (const Spot spot{at.x >> 16, at.y >> 16}; spot != patch.spot) {
                patch = patch_at(vista, spot, is_ground, shade);
            }
            put(column, row,
                patch.ink_at({at.x & 0xffff, at.y & 0xffff}, c64::threshold_at(column, row)));
        }
    }
}

void Raycaster::cast_sky(const Camera& camera, const FirstPersonScene& vista) {
    for (int row = 0; row < camera.horizon; ++row) {
        const auto low = static_cast<std::uint8_t>(row * c64::dither_levels / camera.horizon);
        const c64::Texel sky = vista.is_lightning
                                   ? c64::Texel{c64::white, c64::light_grey, low}
                                   : c64::Texel{c64::light_blue, c64::light_red, low};
        const int shade = vista.is_lightning ? 0 : static_cast<int>(vista.storm * 26);
        for (int column = 0; column < size_.x; ++column) {
            put(column, row, sky.at(c64::threshold_at(column, row), shade));
        }
    }
}

void Raycaster::cast_walls(const Camera& camera, const FirstPersonScene& vista) {
    // The court's wall is a parapet, with the sky above it.
    const double height = vista.ceiling != nullptr ? wall_top : eye_height;
    for (int column = 0; column < size_.x; ++column) {
        const double slope = camera.slope(column);
        const Hit hit =
            cast_ray(vista.floor, camera.x, camera.y, camera.ahead.x + camera.right.x * slope,
                     camera.ahead.y + camera.right.y * slope);
        const Terrain terrain = vista.floor.terrain(hit.spot);
        const bool is_known = whole_map.contains(hit.spot) && terrain != Terrain::unknown;
        const c64::Bitmap& texture = texture_of(vista, terrain);
        const int u = texel_index(hit.along, texture.size.x);
        const int shade = shade_at(hit.depth) + (hit.is_side ? 4 : 0) +
                          (is_known ? shade_of(vista.floor.cells[hit.spot]) : 0);
        const double top = camera.row_of(height, hit.depth);
        const double bottom = camera.row_of(0, hit.depth);
        const double texels_a_row = texture.size.y / (bottom - top);
        const Wall wall{hit.depth, std::max(0, rounded(top)), std::min(size_.y, rounded(bottom))};
        wall_at(column) = wall;
        const int stride = fixed(texels_a_row);
        const int last = texture.size.y - 1;
        int v = std::max(0, fixed((wall.first_row + 0.5 - top) * texels_a_row));
        for (int row = wall.first_row; row < wall.end_row; ++row, v += stride) {
            const c64::Texel& texel = texture.at(u, std::min(v >> 16, last));
            put(column, row,
                is_known ? texel.at(c64::threshold_at(column, row), shade) : c64::black);
        }
    }
}

void Raycaster::draw_billboard(const Camera& camera, const FirstPersonScene& vista,
                               const Billboard& billboard) {
    const c64::Bitmap& bitmap = *billboard.bitmap;
    const double depth = camera.depth_of(billboard.place);
    const double scale = camera.focus / depth / tile_size *
                         (billboard.is_figure ? std::clamp(depth / 2.1, 1.0, 1.7) : 1);
    const double middle =
        camera.middle + camera.along(billboard.place, camera.right) * camera.focus / depth;
    const double left = middle - bitmap.anchor.x * scale;
    const double feet = camera.row_of(0, depth);
    const double top = feet - (bitmap.anchor.y + billboard.lift) * scale;
    const Spot spot = spot_at(billboard.place);
    const int shade = whole_map.contains(spot) ? shade_of(vista.floor.cells[spot]) : 0;
    const auto shows = [&](int column, int row) {
        return row >= 0 && row < size_.y && depth < wall_at(column).depth;
    };
    const int first_row = std::max(0, rounded(top));
    const int end_row = std::min(size_.y, rounded(top + bitmap.size.y * scale));
    const int end_column = std::min(size_.x, rounded(left + bitmap.size.x * scale));
    const int stride = fixed(1 / scale);
    const int last = bitmap.size.y - 1;
    for (int column = std::max(0, rounded(left)); column < end_column; ++column) {
        if (!shows(column, first_row)) {
            continue;
        }
        const int u =
            std::clamp(static_cast<int>((column + 0.5 - left) / scale), 0, bitmap.size.x - 1);
        int v = std::max(0, fixed((first_row + 0.5 - top) / scale));
        for (int row = first_row; row < end_row; ++row, v += stride) {
            if (const c64::Texel& texel = bitmap.at(u, std::min(v >> 16, last));
                texel.first != c64::clear) {
                put(column, row,
                    billboard.is_flashing ? c64::white
                                          : texel.at(c64::threshold_at(column, row), shade));
            }
        }
    }
    if (!billboard.health) {
        return;
    }
    const int half = std::max(6, rounded(10 * scale));
    const Rect bar{rounded(middle) - half, rounded(feet) + 1, 2 * half, 4};
    const Ink full = billboard.is_ally ? c64::cyan : c64::white;
    for (int column = std::max(0, bar.x); column < std::min(size_.x, bar.right()); ++column) {
        for (int row = bar.y; row < bar.bottom() && shows(column, row); ++row) {
            const bool is_full = column - bar.x - 1 < *billboard.health * (bar.width - 2);
            put(column, row, bar.inset(1).contains({column, row}) && is_full ? full : c64::black);
        }
    }
}

void Raycaster::render(Image& pane, const FirstPersonScene& vista, Direction gaze,
                       std::vector<Billboard> billboards) {
    pixels_ = pane.pixels();
    size_ = pane.size();
    walls_.resize(static_cast<std::size_t>(size_.x));
    const Camera camera(size_, vista.eye, gaze);
    if (vista.ceiling == nullptr) {
        cast_sky(camera, vista);
    }
    cast_walls(camera, vista);
    cast_ground(camera, vista);
    // Skip billboards level with the hero. Another pane shows them, and here they would fill half
    // of the picture.
    std::erase_if(billboards,
                  [&camera](const Billboard& one) { return camera.depth_of(one.place) < 0.8; });
    std::stable_sort(billboards.begin(), billboards.end(),
                     [&camera](const Billboard& a, const Billboard& b) {
                         return camera.depth_of(a.place) > camera.depth_of(b.place);
                     });
    for (const Billboard& billboard : billboards) {
        draw_billboard(camera, vista, billboard);
    }
}

} // namespace backstep::app
