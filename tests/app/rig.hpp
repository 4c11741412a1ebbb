// The real game without a display, driven by the events that SDL would send.
#pragma once

#include "app/game/application.hpp"
#include "app/platform/desktop.hpp"
#include "os/program.hpp"
#include "support/fixtures.hpp"

#include <optional>
#include <string>
#include <vector>

namespace backstep::test {

SDL_Event key_event(SDL_Scancode key, Uint16 modifiers = KMOD_NONE, bool is_repeat = false);
SDL_Event window_event(SDL_WindowEventID what);
SDL_Scancode key_for(Action action);
bool same_pixels(const app::Image& a, const app::Image& b);

class Rig {
public:
    /// The arguments are the program's. The data folder is added, and the built-in art unless they
    /// name a set.
    explicit Rig(const os::Arguments& arguments = {}, app::Point size = {1280, 720},
                 session::Pacing pacing = session::Pacing::threads);

    /// Quits, and starts again with the same data folder.
    void relaunch(os::Arguments arguments = {});
    void quit() { game_.reset(); }

    [[nodiscard]] app::Application& game() { return game_.value(); }
    [[nodiscard]] const TempFolder& data() const { return data_; }
    [[nodiscard]] progress::Settings& settings() { return game().session().settings(); }
    [[nodiscard]] const progress::Game& puzzle() { return game().session().puzzles().game(); }
    [[nodiscard]] int turns() { return puzzle().history.current().turns; }
    [[nodiscard]] const app::Layout& layout() { return game().context().layout; }
    [[nodiscard]] app::Screen top_screen() { return game().director().screen(); }
    [[nodiscard]] std::string title();

    void press(SDL_Scancode key, Uint16 modifiers = KMOD_NONE);
    /// Presses arrows and Space, with no time between.
    void play(const std::string& moves);
    void play_shortest_win();
    void wait(app::Millis time);
    /// For as long as a level takes to make.
    void wait_for_title(const std::string& part);
    void wait_until(const std::function<bool()>& is_done);
    /// Handles what is in SDL's own queue.
    void pump();
    void drop(const std::filesystem::path& file);
    void paste(const std::string& text);
    void type(const std::string& text);
    /// Clicks each item in turn.
    void choose(std::initializer_list<std::string> items);
    /// Opens the menu with Esc, and clicks each item in turn.
    void choose_in_menu(std::initializer_list<std::string> items);
    /// Lets the game look at its data folder, as it does each second, and write what it must.
    void let_it_save();

    void move_mouse(app::Point pixel, Uint32 buttons = 0);
    void click(app::Point pixel);
    [[nodiscard]] app::Point pixel_of(int row, int column);
    /// The middle of the text that starts so.
    [[nodiscard]] app::Point pixel_of(const std::string& start);
    /// Clicks the text that starts so.
    void click_text(const std::string& start);

    void touch(SDL_EventType what, app::Point pixel);
    void tap(app::Point pixel);
    /// Taps the button of the touch bar whose label starts so.
    void tap_button(const std::string& start);
    /// From the middle of the window.
    void swipe(Direction way, int points = 30);
    /// Lifts a finger that never came down, so that the game is laid out for touch.
    void use_touch() { touch(SDL_FINGERUP, {}); }

    /// The bytes of 96 pixels of the frame, from a point rightward.
    std::string pixel_row(app::Point start);
    app::FrameLog frame();
    std::vector<app::DrawnText> drawn_text() { return frame().texts; }
    /// The board's tiles on which a sprite whose name starts so is drawn.
    TileSet tiles_showing(const std::string& start);
    /// The tiles on which a frame shows a piece at rest.
    TileSet tiles_showing(Piece piece, const app::FrameLog& frame);
    /// All the text on screen, with spaces between.
    std::string screen();

    Date today = parse_date("2026-12-25");
    /// These apply from the next `relaunch`.
    std::optional<app::Scale> point;
    std::string site;
    app::Browser* browser = nullptr;
    std::vector<std::string> locales;
    std::function<std::unique_ptr<app::Voice>()> open_voice = app::HostServices().open_voice;

private:
    app::Desktop desktop_{app::Desktop::Screen::none};
    TempFolder data_;
    app::Point size_;
    session::Pacing pacing_;
    Random seeds_{1, Stream::test};
    std::optional<app::Application> game_;
};

SDL_VirtualJoystickDesc pad_description();

/// A pad that is plugged in for as long as it lives.
class VirtualPad {
public:
    /// The USB ids say whose pad it is.
    explicit VirtualPad(Rig& rig, Uint16 vendor = 0, Uint16 product = 0);
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == id_) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        rig_.pump();
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void tap(SDL_GameControllerButton button) {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(joystick(), button, static_cast<Uint8>(state));
            rig_.pump();
        }
    }

    void tilt(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick(), axis, value);
        rig_.pump();
    }

private:
    /// Only there if the game has opened the pad.
    [[nodiscard]] SDL_Joystick* joystick() const { return SDL_JoystickFromInstanceID(id_); }

    Rig& rig_;
    SDL_JoystickID id_;
};

} // namespace backstep::test
