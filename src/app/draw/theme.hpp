#pragma once

#include "app/platform/units.hpp"

namespace backstep::app::theme {

inline constexpr Colour text{236, 226, 200};
inline constexpr Colour quiet{186, 178, 198};
inline constexpr Colour disabled{144, 138, 160};
inline constexpr Colour gold{255, 216, 96};
inline constexpr Colour ink{22, 16, 34};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour key_label{43, 34, 56};
inline constexpr Colour danger{255, 84, 72};
inline constexpr Colour friendly{140, 220, 255};
inline constexpr Colour hostile{255, 176, 96};
inline constexpr Colour good{150, 226, 120};
inline constexpr Colour blood{212, 58, 60};

} // namespace backstep::app::theme
