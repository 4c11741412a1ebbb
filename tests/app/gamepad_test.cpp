#include "app/rig.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

/// A pad that is plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Rig& rig)
        : rig_(rig),
          index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)) {
        rig_.pump();
    }
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(index_);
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
    [[nodiscard]] SDL_Joystick* joystick() const {
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index_));
    }

    Rig& rig_;
    int index_;
};

} // namespace

TEST_CASE("A pad plugged in late plays and the prompts follow it until it goes") {
    Rig rig({"--board", sample_board, "--mute"});
    rig.game().draw(0);
    for (int plugging = 0; plugging < 2; ++plugging) {
        CHECK_THAT(rig.screen(), mentions("Space"));
        VirtualPad pad(rig);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        CHECK(rig.title() == "Backstep - Custom - turn 2");
        CHECK_THAT(rig.screen(), !mentions("Space"));
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        CHECK(rig.title() == "Backstep - Custom - turn 1");
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        CHECK_THAT(rig.screen(), mentions("Paused"));
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        CHECK(rig.title() == "Backstep - Custom - turn 0");
    }
}

TEST_CASE("One push of the stick is one turn however it wavers") {
    Rig rig({"--board", "v.#g../..####/....../....../....../......", "--mute"});
    rig.game().draw(0);
    VirtualPad pad(rig);
    for (const int value : {5'000, 25'000, 18'000, 32'000, 15'000}) {
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(value));
    }
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 25'000);
    CHECK(rig.title() == "Backstep - Custom - turn 1");
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 30'000);
    CHECK(rig.title() == "Backstep - Custom - turn 2");
}

} // namespace backstep::test
