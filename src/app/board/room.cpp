#include "app/board/room.hpp"

#include "app/draw/shading.hpp"
#include "app/ui/layout.hpp"
#include "core/random.hpp"

#include <array>
#include <string>

namespace backstep::app {
namespace {

// Positions here are measured from the board's top left corner.
constexpr std::array hall_torches{Point{-160, -21}, Point{-64, -21}, Point{256, -21},
                                  Point{352, -21}};
/// Beyond this everything is black.
constexpr Rect lit_area{-256, -128, 704, 544};
/// The light is smooth, so one of its pixels covers a square of this side, to save memory.
constexpr int light_grain = 2;
constexpr int top_size = 16;
constexpr int glow_radius = 30;

/// The kind of wall top at a cell of the 16-pixel grid, or nothing inside the room.
std::string wall_top_at(Point cell) {
    constexpr Rect inside{0, -wall_height / top_size, board_size / top_size,
                          (board_size + wall_height) / top_size};
    if (inside.contains(cell)) {
        return "";
    }
    if (!inside.inset(-1).contains(cell)) {
        return "wall.top";
    }
    std::string side = cell.y < inside.y ? "s" : (cell.y < inside.bottom() ? "" : "n");
    side += cell.x < inside.x ? "e" : (cell.x < inside.right() ? "" : "w");
    return (side.size() == 2 ? "wall.top.inner." : "wall.top.") + side;
}

void draw_wall_tops(Painter& painter, Point corner) {
    const Rect visible = painter.bounds().inset(-top_size);
    for (int y = lit_area.y; y < lit_area.bottom(); y += top_size) {
        for (int x = lit_area.x; x < lit_area.right(); x += top_size) {
            const Point place{x, y};
            if (!visible.contains(corner + place)) {
                continue;
            }
            if (const std::string name = wall_top_at(place / top_size); !name.empty()) {
                painter.sprite(name, corner + place, {variant_of(0, place)});
            }
        }
    }
}

void draw_wall_face(Painter& painter, Point corner, std::uint64_t look) {
    const int banner = variant_of(look, {-1, -1});
    const int decor = variant_of(look, {-2, -2});
    for (int column = 0; column < board_side; ++column) {
        const Point place = corner + Point{column * tile_size, -wall_height};
        const bool is_end = column == 0 || column == board_side - 1;
        painter.sprite("wall.face", place,
                       {is_end ? column : mostly_calm(variant_of(look, {column, -1}), 2)});
    }
    const Point face = corner - Point{0, wall_height};
    painter.sprite("banner", face + Point{tile_size / 2, 2}, {banner});
    painter.sprite("banner", face + Point{board_size - tile_size / 2, 2}, {banner});
    painter.sprite("wall.decor", face + Point{(board_size - tile_size) / 2, 0}, {decor});
}

void draw_wall_shadows(Painter& painter, Point corner) {
    constexpr Colour shade{14, 8, 30, 38};
    for (const int depth : {2, 4, 7}) {
        painter.fill(Rect::at(corner, {board_size, depth}), shade);
    }
    for (const int depth : {2, 4}) {
        painter.fill({corner.x, corner.y - wall_height, depth, board_size + wall_height}, shade);
    }
    painter.fill({corner.x + board_size - 2, corner.y - wall_height, 2, board_size + wall_height},
                 shade);
}

Colour light_at(const store::RoomSpec& room, Point place) {
    const Point from_middle = place - Point{board_size / 2, board_size / 2};
    const int down = from_middle.y < 0 ? from_middle.y * 3 / 2 : from_middle.y * 11 / 10;
    // However far the light reaches, it has faded out at the edge of the lit area.
    const int to_edge = std::min({place.x - lit_area.x, lit_area.right() - place.x,
                                  place.y - lit_area.y, lit_area.bottom() - place.y});
    const float ambient =
        std::min({1.0F, 1.45F * falloff({from_middle.x, down}, static_cast<float>(room.reach)),
                  static_cast<float>(to_edge) / 24});
    float fire = 0;
    for (const store::RoomSpec::Fitting& lamp : room.lamps) {
        fire += falloff(place - Point{lamp.x, lamp.y}, 170);
    }
    fire = std::min(fire, 1.0F);
    const auto channel = [&](std::size_t index) {
        const auto cool = static_cast<float>(room.ambient[index]);
        return static_cast<std::uint8_t>(
            ambient * (cool + (static_cast<float>(room.lamplight[index]) - cool) * fire));
    };
    return {channel(0), channel(1), channel(2)};
}

void draw_flame(Painter& painter, const Sprite& flame, const Image& glow, Point at, int phase,
                bool flickers) {
    const int beat = flickers ? painter.beat() : 0;
    const double strength =
        0.22 + 0.015 * (variant_of(static_cast<unsigned>(beat), {phase, 0}) % 4);
    painter.image(glow, at - glow.size() / 2,
                  {.tint = Colour{}.faded(strength), .blend = Blend::add});
    painter.sprite(flame, at, {painter.idle_frame(flame, phase)});
}

/// Each speck has its own start, and wraps round the lit area.
void draw_drift(Painter& painter, const store::RoomSpec::Drift& drift, Point corner) {
    const Sprite& sprite = painter.art().sprite_or(drift.sprite, "dust");
    const auto wrapped = [beat = std::int64_t{painter.beat()}](int start, int step, int length) {
        return static_cast<int>(((start + beat * step) % length + length) % length);
    };
    for (int speck = 0; speck < drift.count; ++speck) {
        const Point place =
            lit_area.corner() +
            Point{wrapped(variant_of(1, {speck, drift.count}), drift.step_x, lit_area.width),
                  wrapped(variant_of(2, {speck, drift.count}), drift.step_y, lit_area.height)};
        painter.sprite(sprite, corner + place, {painter.idle_frame(sprite, speck)});
    }
}

} // namespace

int variant_of(std::uint64_t look, Point place) {
    const auto spot = static_cast<std::uint64_t>(place.y + 1000) * 4096 +
                      static_cast<std::uint64_t>(place.x + 1000);
    return Random(look, Stream::cosmetic, spot).below(1 << 20);
}

int mostly_calm(int variant, int calm_variants) {
    return variant % 4 == 0 ? variant / 4 : variant / 4 % calm_variants;
}

std::uint64_t look_of(const Position& start) {
    return (start.all(Piece::pillar).bits() << 28U) ^ start.foes().bits();
}

void draw_floor(Painter& painter, Point board_corner, std::uint64_t look, Point tiles) {
    for (int row = 0; row < tiles.y; ++row) {
        for (int column = 0; column < tiles.x; ++column) {
            const Point cell{column, row};
            const Point corner = board_corner + cell * tile_size;
            const bool is_light = (row + column) % 2 == 0;
            if (painter.is_high_contrast()) {
                painter.fill(Rect::at(corner, {tile_size, tile_size}), plain_floor(is_light));
            } else {
                painter.sprite(is_light ? "floor.light" : "floor.dark", corner,
                               {mostly_calm(variant_of(look, cell), 3)});
            }
        }
    }
}

Room::Lighting::Lighting(std::shared_ptr<const store::RoomSpec> room)
    : spec(std::move(room)),
      light(painted(Rect::at(lit_area.corner() / light_grain, lit_area.size() / light_grain),
                    [this](Point place) { return light_at(*spec, place * light_grain); })),
      glow(painted(Rect{}.inset(-glow_radius), [this](Point offset) {
          return tinted({}, spec->glow).faded(falloff(offset, glow_radius));
      })) {}

Room::Room()
    : usual_(std::make_shared<const store::RoomSpec>(
          store::RoomSpec{.lamps = {{"torch", 48, -21}, {"torch", 144, -21}}})) {}

std::vector<std::string> Room::sprites_of(const store::RoomSpec& place) {
    std::vector<std::string> names{"hall", "floor.light", "floor.dark", "pillar"};
    for (const auto* fittings : {&place.lamps, &place.flames, &place.details}) {
        for (const store::RoomSpec::Fitting& one : *fittings) {
            names.push_back(one.sprite);
        }
    }
    for (const store::RoomSpec::Drift& drift : place.drifts) {
        names.push_back(drift.sprite);
    }
    return names;
}

void Room::draw(Painter& painter, Point board_corner, std::uint64_t look) {
    if (painter.art().has("hall")) {
        painter.sprite("hall", board_corner);
    } else {
        draw_wall_tops(painter, board_corner);
    }
    if (!painter.art().room()) {
        draw_wall_face(painter, board_corner, look);
    }
    draw_floor(painter, board_corner, look);
    if (!painter.art().room()) {
        draw_wall_shadows(painter, board_corner);
    }
}

void Room::draw_details(Painter& painter, Point board_corner, bool moves) {
    if (const auto& room = painter.art().room()) {
        for (const store::RoomSpec::Fitting& detail : room->details) {
            const Sprite& sprite = painter.art().sprite_or(detail.sprite, "dust");
            painter.sprite(sprite, board_corner + Point{detail.x, detail.y},
                           {moves ? painter.idle_frame(sprite, std::abs(detail.x + detail.y)) : 0});
        }
    }
}

void Room::draw_light(Painter& painter, Point board_corner, bool flickers) const {
    const auto& place = painter.art().room();
    const Lighting& lighting = place && of_place_ ? *of_place_ : usual_;
    for (const store::RoomSpec::Drift& drift :
         std::span(lighting.spec->drifts).first(flickers ? lighting.spec->drifts.size() : 0)) {
        draw_drift(painter, drift, board_corner);
    }
    painter.enlarged(lighting.light, board_corner + lit_area.corner(), light_grain,
                     {.blend = Blend::multiply});
    for (const auto* fittings : {&lighting.spec->lamps, &lighting.spec->flames}) {
        for (const store::RoomSpec::Fitting& one : *fittings) {
            draw_flame(painter, painter.art().sprite_or(one.sprite, "torch"), lighting.glow,
                       board_corner + Point{one.x, one.y}, std::abs(one.x) / 48, flickers);
        }
    }
    if (!place && painter.art().has("hall")) {
        for (const Point torch : hall_torches) {
            draw_torch(painter, painter.art().sprite("torch"), board_corner + torch,
                       std::abs(torch.x) / 32, flickers);
        }
    }
}

void Room::draw_torch(Painter& painter, const Sprite& torch, Point at, int phase,
                      bool flickers) const {
    draw_flame(painter, torch, usual_.glow, at, phase, flickers);
}

} // namespace backstep::app
