#pragma once

#include <cstdint>
#include <memory>

namespace backstep::app {

class Scene;
struct Context;

/// To add a screen: add a name here, declare its factory function in its feature's screens.hpp, and
/// add a line to game/screens.cpp.
enum class Screen : std::uint8_t {
    // menus/
    title,
    puzzles,
    more,
    statistics,
    settings,
    aid_settings,
    keys,
    gamepad,
    notices,
    how_to_play,
    transfer,
    credits,
    // puzzle/
    puzzle,
    pause,
    aids,
    puzzle_menu,
    calendar,
    daily_result,
    level_map,
    catacomb_map,
    solution,
    building,
    waiting,
    // castle/
    castle_map,
    wing_opening,
    wing_closing,
    ending,
    // editor/
    editor,
    editor_menu,
    draft_solution,
    harder,
    save_draft,
    // packs/
    packs,
    pack,
    pack_puzzle,
    manage_packs,
    pack_menu,
    pack_naming,
    // descent/
    creation,
    new_run,
    daily_run,
    descent_more,
    best_runs,
    history,
    bestiary,
    introduction,
    descent,
    vault,
    results,
    level_up,
    descent_pause,
    abandon,
    offer,
    bag,
    hero_sheet,
    floor_map,
    log,
};

using ScenePointer = std::unique_ptr<Scene>;

struct ScreenInfo {
    enum Placement : std::uint8_t { on_top, replacing_all };

    Screen screen;
    ScenePointer (*make)(Context&);
    Placement placement = on_top;
};

} // namespace backstep::app
