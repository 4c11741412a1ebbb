// Starting SDL, and small services of the desktop.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace backstep::app {

/// Keeps SDL and its video running. There is one at a time, and it outlives every other handle.
class Desktop {
public:
    enum class Screen : std::uint8_t {
        /// Throws if there is no display, where SDL would quietly draw to nothing.
        real,
        /// No display and the software renderer: the same pixels on every run.
        none,
    };

    explicit Desktop(Screen screen);
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
};

/// The system's place for the game's data, or an empty path if it has none.
std::filesystem::path preference_folder();

/// Such as "pt", in order of preference.
std::vector<std::string> system_locales();

/// Works with or without a Desktop.
void show_error_box(const std::string& message);

/// For a change that no SDL event brought.
void ask_for_frame();

/// A desktop does not count a gamepad as activity, and would blank the screen during play.
void keep_screen_awake(bool is_kept);

bool copy_to_clipboard(const std::string& text);
std::string clipboard_text();

/// Turn it on only while a title is typed: otherwise holding a letter opens an accent menu.
void set_text_input(bool is_on);

} // namespace backstep::app
