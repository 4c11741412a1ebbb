#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace backstep::app {

/// The names of `Sound::Fixed`, in its order.
inline constexpr auto sound_names = std::to_array<std::string_view>(
    {"step",      "step2",        "scurry",     "bump",        "swing",       "kill",
     "death",     "win",          "menu_move",  "menu_select", "menu_back",   "undo",
     "restart",   "rise",         "hint",       "preview",     "star",        "lost",
     "notice",    "armour_break", "king_parry", "roll",        "barrel_stop", "barrel_break",
     "fall",      "plug",         "explosion",  "crumble",     "sling",       "stone_hit",
     "wing_open", "room_open",    "fanfare",    "hit",         "sure_hit",    "miss",
     "hurt",      "shoot",        "windup",     "smash",       "wear_off",    "gold",
     "pick_up",   "heal",         "chest",      "boon",        "curse",       "level_up",
     "gate_shut", "gate_open",    "door",       "ladder",      "cleared",     "dice",
     "refuse",    "thunder",      "rain",       "spikes",      "slide",       "buy"});

/// A file in assets/sound.
struct Sound {
    /// The sounds that the code plays by name. The foes and Descent's tables name more.
    enum Fixed : std::uint8_t {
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
        armour_break,
        king_parry,
        roll,
        barrel_stop,
        barrel_break,
        fall,
        plug,
        explosion,
        crumble,
        sling,
        stone_hit,
        wing_open,
        room_open,
        fanfare,
        hit,
        sure_hit,
        miss,
        hurt,
        shoot,
        windup,
        smash,
        wear_off,
        gold,
        pick_up,
        heal,
        chest,
        boon,
        curse,
        level_up,
        gate_shut,
        gate_open,
        door,
        ladder,
        cleared,
        dice,
        refuse,
        thunder,
        rain,
        spikes,
        slide,
        buy,
    };

    Sound(Fixed fixed) : name(sound_names[fixed]) {}
    explicit Sound(std::string file_stem) : name(std::move(file_stem)) {}

    std::string name;

    friend bool operator==(const Sound&, const Sound&) = default;
};

/// The files in assets/sound that are decoded as they play.
inline constexpr auto tune_names =
    std::to_array<std::string_view>({"music", "descent", "gatehouse", "undercroft", "ramparts",
                                     "powder", "throne", "dawn", "icehouse", "foundry"});

/// Where a scene is.
struct Surroundings {
    /// The name of a wing's art and ambience. Empty for the usual room, which has no ambience.
    std::string place;
    /// One of `tune_names`. Empty for a scene that is wherever the one beneath it is.
    std::string tune;

    friend bool operator==(const Surroundings&, const Surroundings&) = default;
};

} // namespace backstep::app
