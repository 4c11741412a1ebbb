// Finding a place for something among what is on the screen already.
#pragma once

#include "app/platform/units.hpp"

#include <span>
#include <vector>

namespace backstep::app {

/// How much of the areas a box would cover.
std::int64_t overlap_with(std::span<const Rect> areas, Rect box);

/// The first of the places that cover least of the areas.
/// `lesser_areas` decide a tie.
Rect clearest_of(std::span<const Rect> places, std::span<const Rect> areas,
                 std::span<const Rect> lesser_areas = {});

/// Places for things of these sizes, from left to right in rows of at most `width`. Each row is
/// centred.
std::vector<Rect> flow(std::span<const Point> sizes, int width, int gap);

} // namespace backstep::app
