#include "app/platform/window_frame.hpp"

#include "app/platform/display.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace backstep::app {
namespace {

Rect area_of(const progress::WindowPlace& place) {
    return {place.x, place.y, place.width, place.height};
}

/// Each screen without its taskbar, dock and menu bar.
std::vector<Rect> usable_screens() {
    std::vector<Rect> screens;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        if (SDL_Rect usable{}; SDL_GetDisplayUsableBounds(index, &usable) == 0) {
            screens.push_back({usable.x, usable.y, usable.w, usable.h});
        }
    }
    return screens;
}

/// A guess: macOS does not report border sizes, and X11 does so only once the window is shown.
constexpr Borders title_bar{.top = 28};

Borders borders_of(SDL_Window* window) {
    Borders borders;
    return SDL_GetWindowBordersSize(window, &borders.top, &borders.left, &borders.bottom,
                                    &borders.right) == 0
               ? borders
               : title_bar;
}

} // namespace

Rect fit_within(Rect wanted, Rect usable, Borders borders) {
    const Rect room{usable.x + borders.left, usable.y + borders.top,
                    usable.width - borders.left - borders.right,
                    usable.height - borders.top - borders.bottom};
    const Point size{std::min(wanted.width, room.width), std::min(wanted.height, room.height)};
    return Rect::at({std::clamp(wanted.x, room.x, room.right() - size.x),
                     std::clamp(wanted.y, room.y, room.bottom() - size.y)},
                    size);
}

std::optional<std::size_t> screen_holding(Rect window, std::span<const Rect> screens) {
    for (std::size_t index = 0; index < screens.size(); ++index) {
        if (2 * window.overlap(screens[index]) >= window.overlap(window)) {
            return index;
        }
    }
    return std::nullopt;
}

WindowFrame::WindowFrame(SDL_Window* window) : window_(window) {
    SDL_SetWindowMinimumSize(window_, Display::smallest_size.x, Display::smallest_size.y);
}

void WindowFrame::show_at(const std::optional<progress::WindowPlace>& last) {
    const std::vector<Rect> screens = usable_screens();
    if (screens.empty()) {
        show();
        return;
    }
    const std::optional<std::size_t> home =
        last ? screen_holding(area_of(*last), screens) : std::nullopt;
    const Rect screen = screens[home.value_or(0)];
    const bool is_large = screen.width >= 2400 && screen.height >= 1300;
    const Rect wanted =
        home ? area_of(*last) : screen.centred(is_large ? Point{1920, 1080} : Display::usual_size);
    // Over SDL 3, a window that is shown filling the screen keeps its title bar above the top.
    move_to(fit_within(wanted, screen, title_bar));
    SDL_ShowWindow(window_);
    SDL_PumpEvents(); // on X11 the borders arrive as an event
    move_to(fit_within(wanted, screen, borders_of(window_)));
    show();
    if (home && last->is_maximised) {
        place_.is_maximised = true;
        SDL_MaximizeWindow(window_);
    }
}

void WindowFrame::show() {
    SDL_ShowWindow(window_);
    const Rect now = area();
    place_ = {now.x, now.y, now.width, now.height};
    was_covering_ = covers_its_screen();
}

void WindowFrame::move_to(Rect wanted) {
    if (area().size() != wanted.size()) {
        SDL_SetWindowSize(window_, wanted.width, wanted.height);
    }
    SDL_SetWindowPosition(window_, wanted.x, wanted.y);
}

void WindowFrame::set_fullscreen(bool is_wanted) {
    if (std::exchange(is_fullscreen_, is_wanted) == is_wanted) {
        return;
    }
    // SDL 2 ignores a request to leave a fullscreen that the desktop started, so enter SDL's own
    // fullscreen first.
    const bool is_the_desktops = !is_wanted && !has_flag(SDL_WINDOW_FULLSCREEN);
    if (is_wanted || is_the_desktops) {
        SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    if (!is_wanted) {
        SDL_SetWindowFullscreen(window_, 0);
    }
    if (is_the_desktops && !place_.is_maximised) {
        move_to(area_of(place_));
    }
}

void WindowFrame::note_event(Millis now) {
    constexpr Millis settling_time = 250;
    looks_at_ = now + settling_time;
}

void WindowFrame::tick(Millis now) {
    if (now < looks_at_ || has_flag(SDL_WINDOW_MINIMIZED)) {
        return;
    }
    looks_at_ = never;
    // Only newer versions of SDL set the flag when the window manager makes the change.
    const bool is_covering = covers_its_screen();
    const bool is_flagged = has_flag(SDL_WINDOW_FULLSCREEN);
    if (std::exchange(was_covering_, is_covering) != is_covering) {
        is_fullscreen_ = is_covering;
    } else if (was_flagged_ != is_flagged) {
        is_fullscreen_ = is_flagged;
    }
    if (is_flagged && !is_fullscreen_) {
        SDL_SetWindowFullscreen(window_, 0);
    }
    was_flagged_ = has_flag(SDL_WINDOW_FULLSCREEN);
    if (!is_fullscreen_) {
        const bool is_maximised = has_flag(SDL_WINDOW_MAXIMIZED);
        const Rect at = is_maximised ? area_of(place_) : area();
        const progress::WindowPlace seen{at.x, at.y, at.width, at.height, is_maximised};
        if (std::exchange(place_, seen) != seen) {
            chosen_ = seen;
        }
    }
}

Rect WindowFrame::area() const {
    Rect area;
    SDL_GetWindowPosition(window_, &area.x, &area.y);
    SDL_GetWindowSize(window_, &area.width, &area.height);
    return area;
}

bool WindowFrame::has_flag(std::uint32_t flag) const {
    return (SDL_GetWindowFlags(window_) & flag) != 0;
}

bool WindowFrame::covers_its_screen() const {
    SDL_Rect screen{};
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_), &screen) == 0 &&
           area().size() == Point{screen.w, screen.h} &&
           (!has_flag(SDL_WINDOW_MAXIMIZED) || has_flag(SDL_WINDOW_FULLSCREEN));
}

} // namespace backstep::app
