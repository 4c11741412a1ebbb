#pragma once

#include "app/platform/units.hpp"

#include <cmath>

namespace backstep::test {

/// As WCAG 2 defines it.
inline double luminance_of(app::Colour colour) {
    const auto linear = [](int channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue);
}

} // namespace backstep::test
