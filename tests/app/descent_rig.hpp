#pragma once

#include "app/descent/view/dungeon_marks.hpp"
#include "app/descent/view/places.hpp"
#include "app/rig.hpp"
#include "descent/generate.hpp"
#include "descent/odds.hpp"
#include "store/descent_formats.hpp"
#include "support/arena.hpp"

namespace backstep::test {

inline const descent::Run& run_of(Rig& rig) {
    return rig.game().session().descent().run();
}

/// The game, resumed in an arena.
class DescentRig : public Rig {
public:
    /// `run_number` is 3 unless given, because the game shows tips during a player's first two
    /// runs.
    explicit DescentRig(const Arena& arena, app::Point size = {1280, 720}, int run_number = 3)
        : Rig({"--mute"}, size) {
        quit();
        data().write("descent.json", store::to_json(progress::SavedRun{run_number, arena.run}));
        relaunch({"--descent", "--mute"});
        wait(300);
    }

    void click_tile(descent::Spot spot, app::Point from_centre = {}) {
        wait(1000);
        game().capture();
        const app::Point origin =
            game().context().hotspots.first(app::Hotspot::map_origin).value().area.corner();
        click(layout().ui_scale.pixels(origin + app::centre_of(spot) + from_centre));
    }
};

} // namespace backstep::test
