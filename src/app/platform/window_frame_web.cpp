// WindowFrame for a page, whose canvas has its size from the style sheet and no place to keep.
#include "app/platform/page.hpp"
#include "app/platform/window_frame.hpp"

#include <SDL_video.h>

#include <utility>

namespace backstep::app {

WindowFrame::WindowFrame(SDL_Window* window) : window_(window) {}

void WindowFrame::show_at(const std::optional<progress::WindowPlace>& /*last*/) {
    show();
}

void WindowFrame::show() {
    SDL_ShowWindow(window_);
}

void WindowFrame::set_fullscreen(bool is_wanted) {
    if (std::exchange(is_fullscreen_, is_wanted) != is_wanted) {
        page_set_fullscreen(is_wanted ? 1 : 0);
    }
}

void WindowFrame::note_event(Millis /*now*/) {}

// The browser may refuse the change, and the player may leave fullscreen by its own keys.
void WindowFrame::tick(Millis /*now*/) {
    is_fullscreen_ = page_is_fullscreen() != 0;
}

} // namespace backstep::app
