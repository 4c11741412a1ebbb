// To add a setting: a field here, a line in store/save_formats.cpp and one in the settings scene.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace backstep::progress {

enum class ArtSet : std::uint8_t { calciumtrice, builtin };
enum class AnimationSpeed : std::uint8_t { slow, normal, fast };
enum class TextSize : std::uint8_t { normal, large, largest };

inline constexpr int full_volume = 10;
inline constexpr int least_dead_zone = 10;
inline constexpr int most_dead_zone = 90;

struct Settings {
    int music_volume = 7;
    int sound_volume = 8;
    bool fullscreen = false;
    AnimationSpeed speed = AnimationSpeed::normal;
    bool reduced_motion = false;
    /// The preferred art. Without the Calciumtrice sheets, the built-in art is used regardless.
    ArtSet art = ArtSet::calciumtrice;
    bool preview = false;
    bool mark_fatal_moves = false;
    bool warn_when_lost = true;
    bool four_way_view = false;
    /// The keys that the player chose, from a command's name to a USB keyboard usage number.
    std::map<std::string, int> keys;
    bool mute_in_background = true;
    /// After a win in Classic, the next level starts by itself.
    bool classic_moves_on = true;
    /// A code such as "de", or empty for the system's.
    std::string language;
    TextSize text_size = TextSize::normal;
    bool high_contrast = false;
    bool speech = false;
    /// The pad buttons that the player chose, from the name of a job to that of a button.
    std::map<std::string, std::string> buttons;
    /// How far a stick must be pushed, in percent.
    int dead_zone = 60;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Where the window was on the desktop, in points, when it was neither maximised nor fullscreen.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool is_maximised = false;

    friend bool operator==(const WindowPlace&, const WindowPlace&) = default;
};

} // namespace backstep::progress
