#include "app/platform/desktop.hpp"

#include "app/platform/sdl.hpp"
#include "os/paths.hpp"

#include <SDL_image.h>

namespace backstep::app {
namespace {

bool is_drawing_to_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const chosen = SDL_getenv("SDL_VIDEODRIVER");
    const bool was_asked_for = chosen != nullptr && driver == chosen;
    return (driver == "offscreen" || driver == "dummy" || driver == "evdev") && !was_asked_for;
}

} // namespace

Desktop::Desktop(Screen screen) {
    SDL_SetMainReady();
    // By name, so that older versions of SDL, which lack some of these, just ignore them.
    SDL_SetHint("SDL_APP_NAME", "Backstep");
    SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_RENDER_SCALE_QUALITY", "nearest");
    SDL_SetHint("SDL_TOUCH_MOUSE_EVENTS", "0");
    if (screen == Screen::none) {
        // Before SDL 2.0.22, only the environment variable chooses the driver.
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_SetHintWithPriority("SDL_RENDER_DRIVER", "software", SDL_HINT_OVERRIDE);
    }
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started || is_drawing_to_nothing()) {
        const std::string cause = started ? SDL_GetCurrentVideoDriver() : SDL_GetError();
        SDL_Quit();
        throw Fault<std::runtime_error>(msg("there is no display to open a window on ({cause}). "
                                            "--screenshot and backstep-cli work without one.",
                                            {{"cause", cause}}));
    }
    set_text_input(false);
}

Desktop::~Desktop() {
    IMG_Quit();
    SDL_Quit();
}

std::filesystem::path preference_folder() {
    const Handle<char, SDL_free> folder(SDL_GetPrefPath("", "Backstep"));
    return folder ? os::to_path(folder.get()) : std::filesystem::path();
}

std::vector<std::string> system_locales() {
    const Handle<SDL_Locale, SDL_free> list(SDL_GetPreferredLocales());
    std::vector<std::string> locales;
    for (const SDL_Locale* one = list.get(); one != nullptr && one->language != nullptr; ++one) {
        locales.emplace_back(one->language);
    }
    return locales;
}

void show_error_box(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Backstep", message.c_str(), nullptr);
}

void ask_for_frame() {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED};
    SDL_PushEvent(&event);
}

void keep_screen_awake(bool is_kept) {
    is_kept ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

bool copy_to_clipboard(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_text_input(bool is_on) {
    if (is_on != (SDL_IsTextInputActive() == SDL_TRUE)) {
        is_on ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

} // namespace backstep::app
