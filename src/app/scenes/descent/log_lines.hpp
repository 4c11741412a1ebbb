#pragma once

#include "app/draw/painter.hpp"
#include "progress/chronicle.hpp"

namespace backstep::app {

inline constexpr int log_line_height = 12;

/// The last lines that fit, newest at the bottom, leaving out the last `skipped`.
void draw_log(Painter& painter, Rect area, const progress::Crawl& crawl, std::size_t skipped = 0);

} // namespace backstep::app
