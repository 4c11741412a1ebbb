#include "app/ui/placing.hpp"

#include <numeric>
#include <optional>
#include <utility>

namespace backstep::app {

std::int64_t overlap_with(std::span<const Rect> areas, Rect box) {
    return std::accumulate(areas.begin(), areas.end(), std::int64_t{0},
                           [box](std::int64_t sum, Rect area) { return sum + area.overlap(box); });
}

Rect clearest_of(std::span<const Rect> places, std::span<const Rect> areas,
                 std::span<const Rect> lesser_areas) {
    Rect clearest = places.front();
    std::optional<std::pair<std::int64_t, std::int64_t>> least;
    for (const Rect place : places) {
        const std::pair covered{overlap_with(areas, place), overlap_with(lesser_areas, place)};
        if (!least || covered < *least) {
            least = covered;
            clearest = place;
        }
    }
    return clearest;
}

std::vector<Rect> flow(std::span<const Point> sizes, int width, int gap) {
    std::vector<Rect> places;
    for (int y = 0; !sizes.empty();) {
        Point row = sizes.front();
        std::size_t count = 1;
        for (; count < sizes.size() && row.x + gap + sizes[count].x <= width; ++count) {
            row = {row.x + gap + sizes[count].x, std::max(row.y, sizes[count].y)};
        }
        int x = (width - row.x) / 2;
        for (const Point size : sizes.first(count)) {
            places.push_back({x, y, size.x, row.y});
            x += size.x + gap;
        }
        y += row.y;
        sizes = sizes.subspan(count);
    }
    return places;
}

} // namespace backstep::app
