#include "app/platform/sdl_host.hpp"
#include "app/rig.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "support/catch.hpp"

#include <SDL_mixer.h>

namespace backstep::test {
namespace {

using app::Rect;

void send_audio_event(Rig& rig, Uint32 type) {
    SDL_Event event{};
    event.adevice = {.type = type};
    rig.game().handle(event);
}

bool is_mixer_open() {
    return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0;
}

} // namespace

TEST_CASE("A window and its borders are kept clear of the taskbar") {
    constexpr app::Borders borders{31, 1, 1, 1};
    // 1080p at 150%, 1366x768, and a taskbar on the left.
    for (const Rect usable :
         {Rect{0, 0, 1280, 680}, Rect{0, 0, 1366, 728}, Rect{62, 0, 1218, 720}}) {
        const Rect window = app::fit_within(usable.centred({1280, 720}), usable, borders);
        const Rect framed{window.x - 1, window.y - 31, window.width + 2, window.height + 32};
        CHECK(framed.overlap(usable) == framed.overlap(framed));
        CHECK(framed.height == usable.height);
    }
    CHECK(app::fit_within({50, 60, 800, 600}, {0, 0, 1920, 1040}, borders) ==
          Rect{50, 60, 800, 600});
}

TEST_CASE("A window's last place counts only while a screen holds most of it") {
    const std::vector<Rect> screens{{0, 0, 1920, 1040}, {-1280, 0, 1280, 1024}};
    CHECK(app::screen_holding({-1000, 100, 800, 600}, screens) == 1U);
    CHECK(app::screen_holding({1400, 100, 800, 600}, screens) == 0U);
    CHECK(app::screen_holding({1900, 100, 800, 600}, screens) == std::nullopt);
}

TEST_CASE("Losing the focus silences the game unless that is turned off") {
    Rig rig;
    rig.game().draw(0);
    const auto loudness = [&rig] {
        rig.game().context().audio.finish();
        return Mix_VolumeMusic(-1) + Mix_Volume(-1, -1);
    };
    const int usual = loudness();
    REQUIRE(usual > 0);
    rig.game().handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    CHECK(loudness() == 0);
    rig.game().handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
    CHECK(loudness() == usual);
    rig.settings().mute_in_background = false;
    rig.game().handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
    CHECK(loudness() == usual);
}

TEST_CASE("A wing's ambience loops until it is left, with or without a thread to decode it") {
    Rig rig({"--room", "2-1"}, {640, 480},
            GENERATE(session::Pacing::threads, session::Pacing::timed_slices));
    rig.game().draw(0);
    const auto is_ambience_playing = [&rig] {
        rig.wait(20);
        rig.game().context().audio.finish();
        return Mix_Playing(0) != 0;
    };
    CHECK(is_ambience_playing());
    rig.game().director().carry_out(app::Open{app::Screen::title});
    CHECK_FALSE(is_ambience_playing());
}

TEST_CASE("Sound starts when a device arrives late, and again after one is lost") {
    // The device is a file, which cannot be opened until its folder exists.
    const TempFolder folder;
    const std::filesystem::path device = folder.path() / "headset" / "out.raw";
    Rig rig;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", os::to_text(device).c_str(), 1);
    rig.game().draw(0);
    REQUIRE_FALSE(is_mixer_open());
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) != 0); // or no event could come

    os::make_folder(device.parent_path());
    send_audio_event(rig, SDL_AUDIODEVICEADDED);
    rig.wait(1000);
    rig.game().context().audio.finish();
    CHECK(Mix_PlayingMusic() != 0);

    send_audio_event(rig, SDL_AUDIODEVICEREMOVED);
    CHECK_FALSE(is_mixer_open());
    rig.wait(1000);
    rig.game().context().audio.finish();
    CHECK(Mix_PlayingMusic() != 0);
}

TEST_CASE("The window is redrawn while the system holds on to the wait for events") {
    Rig rig({"--mute"});
    rig.game().draw(0);
    // SDL polls a pad inside its wait, which is where Windows and macOS report a resize.
    static const auto report_resize = [](void* /*data*/) {
        SDL_Event resized = window_event(SDL_WINDOWEVENT_EXPOSED);
        SDL_PushEvent(&resized);
    };
    SDL_VirtualJoystickDesc description = pad_description();
    description.Update = report_resize;
    SDL_JoystickAttachVirtualEx(&description);
    rig.pump();

    app::SdlHost host(rig.game().display());
    int redraws = 0;
    host.redraw_while_waiting([&redraws] { ++redraws; });
    report_resize(nullptr);
    CHECK(redraws == 0); // the game's own code may be in the middle of anything
    for (int wait = 0; wait < 5; ++wait) {
        host.next_event(host.now() + 5);
    }
    CHECK(redraws > 0);
}

} // namespace backstep::test
