// Places on a floor.
#pragma once

#include <backstep/board.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>

namespace backstep::descent {

/// Every floor fits a square of this side, with rock all round its edge.
inline constexpr int map_side = 38;

struct Spot {
    int x = 0;
    int y = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Spot, Spot) = default;
};

constexpr Spot toward(Spot from, Direction direction, int tiles = 1) {
    return {from.x + column_change(direction) * tiles, from.y + row_change(direction) * tiles};
}

/// The tile to one side of another, for someone who faces that way.
constexpr Spot beside(Spot from, Direction facing, int tiles) {
    return {from.x + row_change(facing) * tiles, from.y + column_change(facing) * tiles};
}

/// Manhattan distance.
inline int distance(Spot a, Spot b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// The distance if a diagonal step counted as one.
inline int ring_distance(Spot a, Spot b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

constexpr bool are_in_line(Spot a, Spot b) {
    return a.x == b.x || a.y == b.y;
}

/// The four directions, best first, as a goblin of the puzzle ranks them: along the larger gap, or
/// horizontally if the gaps are equal.
inline std::array<Direction, 4> directions_toward(Spot from, Spot to) {
    const Direction across = to.x < from.x ? Direction::left : Direction::right;
    const Direction along = to.y < from.y ? Direction::up : Direction::down;
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
        return {across, along, opposite(along), opposite(across)};
    }
    return {along, across, opposite(across), opposite(along)};
}

inline Direction direction_toward(Spot from, Spot to) {
    return directions_toward(from, to).front();
}

/// A rectangle of tiles. It iterates in reading order.
struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    struct Iterator {
        Spot spot;
        int left;
        int right;

        constexpr Spot operator*() const { return spot; }
        constexpr Iterator& operator++() {
            spot = spot.x + 1 < right ? Spot{spot.x + 1, spot.y} : Spot{left, spot.y + 1};
            return *this;
        }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;
    };

    static constexpr Area around(Spot centre, int radius) {
        return Area{centre.x, centre.y, 1, 1}.grown(radius);
    }

    [[nodiscard]] constexpr Spot corner() const { return {x, y}; }
    [[nodiscard]] constexpr Spot centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr int size() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Spot spot) const {
        return spot.x >= x && spot.x < x + width && spot.y >= y && spot.y < y + height;
    }
    [[nodiscard]] constexpr Area grown(int by) const {
        return {x - by, y - by, width + 2 * by, height + 2 * by};
    }
    /// The part that both hold, which may be empty.
    [[nodiscard]] constexpr Area within(Area other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        const int wide = std::min(x + width, other.x + other.width) - left;
        const int high = std::min(y + height, other.y + other.height) - top;
        return wide > 0 && high > 0 ? Area{left, top, wide, high} : Area{};
    }

    [[nodiscard]] constexpr Iterator begin() const { return {{x, y}, x, x + width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{x, y + height}, x, x + width}; }

    friend constexpr bool operator==(Area, Area) = default;
};

inline constexpr Area whole_map{0, 0, map_side, map_side};

/// A value for every tile of a floor.
template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(Value everywhere) { values_.fill(everywhere); }

    Value& operator[](Spot spot) { return values_[index_of(spot)]; }
    const Value& operator[](Spot spot) const { return values_[index_of(spot)]; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    static std::size_t index_of(Spot spot) {
        assert(whole_map.contains(spot));
        return static_cast<std::size_t>(spot.y) * map_side + static_cast<std::size_t>(spot.x);
    }

    std::array<Value, std::size_t{map_side} * map_side> values_{};
};

} // namespace backstep::descent
