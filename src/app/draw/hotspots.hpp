// Where the last frame drew the things that can be pointed at. Drawing cannot change a scene, so it
// records the areas here for the next click to look up.
#pragma once

#include "app/platform/units.hpp"

#include <optional>
#include <vector>

namespace backstep::app {

struct Hotspot {
    enum Kind : std::uint8_t {
        /// A click on it is a press of the Command in `index`.
        button,
        menu_row,
        /// A click above the y in `index` goes back a page, and any other goes on.
        scroll_bar,
        /// One of a screen's own list or grid.
        cell,
        /// A move in the strip of moves. Its index is the turn that it leads to.
        turn,
        /// Something of the interface that covers the world.
        panel,
        /// Its corner is where a dungeon's map begins.
        map_origin,
    };

    Kind kind;
    Rect area;
    int index = 0;
};

class Hotspots {
public:
    void add(const Hotspot& spot) { spots_.push_back(spot); }
    /// Removes the hotspots of every other kind. Used when a screen opens or closes.
    void keep_only(Hotspot::Kind kind) {
        std::erase_if(spots_, [kind](const Hotspot& spot) { return spot.kind != kind; });
    }

    /// The one on top.
    [[nodiscard]] std::optional<Hotspot> at(Hotspot::Kind kind, Point point) const {
        const auto found = std::find_if(spots_.rbegin(), spots_.rend(), [=](const Hotspot& spot) {
            return spot.kind == kind && spot.area.contains(point);
        });
        return found == spots_.rend() ? std::nullopt : std::optional(*found);
    }

    /// The one that was drawn first.
    [[nodiscard]] std::optional<Hotspot> first(Hotspot::Kind kind) const {
        const auto found = std::find_if(spots_.begin(), spots_.end(),
                                        [kind](const Hotspot& spot) { return spot.kind == kind; });
        return found == spots_.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] std::size_t count(Hotspot::Kind kind) const {
        return static_cast<std::size_t>(
            std::count_if(spots_.begin(), spots_.end(),
                          [kind](const Hotspot& spot) { return spot.kind == kind; }));
    }

private:
    std::vector<Hotspot> spots_;
};

} // namespace backstep::app
