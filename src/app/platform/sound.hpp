#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace backstep::app {

enum class Sound : std::uint8_t {
    step,
    step2,
    scurry,
    bump,
    swing,
    kill,
    death,
    win,
    menu_move,
    menu_select,
    menu_back,
    undo,
    restart,
    rise,
    hint,
    preview,
    star,
    lost,
    notice,
};

/// The files in assets/sound, in the order of the enumeration.
inline constexpr auto sound_names = std::to_array<std::string_view>(
    {"step", "step2", "scurry", "bump", "swing", "kill", "death", "win", "menu_move", "menu_select",
     "menu_back", "undo", "restart", "rise", "hint", "preview", "star", "lost", "notice"});

} // namespace backstep::app
