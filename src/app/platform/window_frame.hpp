#pragma once

#include "app/platform/units.hpp"
#include "progress/settings.hpp"

#include <optional>
#include <span>

struct SDL_Window;

namespace backstep::app {

/// What the desktop draws around a window.
struct Borders {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
};

/// The nearest rectangle to `wanted` that lies, with its borders, within `usable`.
Rect fit_within(Rect wanted, Rect usable, Borders borders);

/// Which of the screens holds at least half of the window, if one does.
std::optional<std::size_t> screen_holding(Rect window, std::span<const Rect> screens);

/// Tracks the window's place and whether it is fullscreen, whether the game or the desktop changes
/// them. It measures in points. window_frame_web.cpp has the version for a page.
class WindowFrame {
public:
    explicit WindowFrame(SDL_Window* window);

    /// Shows the window where it last was, if that is on a screen, or else in the middle of the
    /// first, at a size that suits it.
    void show_at(const std::optional<progress::WindowPlace>& last);
    /// Shows the window as it is.
    void show();

    void set_fullscreen(bool is_wanted);
    [[nodiscard]] bool is_fullscreen() const { return is_fullscreen_; }
    /// Nothing until the player has moved, resized or maximised the window.
    [[nodiscard]] const std::optional<progress::WindowPlace>& chosen_place() const {
        return chosen_;
    }

    /// Call this for every window event.
    void note_event(Millis now);
    /// Looks at the window once the events have stopped, since they come in no fixed order.
    void tick(Millis now);

private:
    [[nodiscard]] Rect area() const;
    [[nodiscard]] bool has_flag(std::uint32_t flag) const;
    [[nodiscard]] bool covers_its_screen() const;
    void move_to(Rect wanted);

    SDL_Window* window_;
    progress::WindowPlace place_;
    std::optional<progress::WindowPlace> chosen_;
    Millis looks_at_ = never;
    bool is_fullscreen_ = false;
    // As last seen.
    bool was_covering_ = false;
    bool was_flagged_ = false;
};

} // namespace backstep::app
