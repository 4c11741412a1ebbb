#pragma once

#include "app/board/room.hpp"
#include "session/worker.hpp"

namespace backstep::app {

/// Holds the art, and loads in the background what a world needs, since that takes several frames.
class ArtLoader {
public:
    struct Needs {
        /// A wing's art, or empty.
        std::string place;
        bool is_built_in = false;
        /// Names that the art lacks are passed over.
        std::vector<std::string> sprites;

        friend bool operator==(const Needs&, const Needs&) = default;
    };

    /// Starts loading. `wants_calciumtrice` may be slow, and is called on the worker. Call
    /// `finish_starting` before anything else.
    ArtLoader(const store::Assets& assets, session::Pacing pacing,
              std::function<bool()> wants_calciumtrice);
    void finish_starting();
    [[nodiscard]] const Room& room() const { return room_.value(); }

    void reload();

    /// Says whether the last place's pictures were given up.
    bool ask_for(Needs needs);
    /// Gives the work a little time, and says whether all that was asked for has come.
    bool is_ready();
    void finish();

    /// With what was asked for, once the place has come. Until then, it is enough for panels.
    [[nodiscard]] Art art() const;
    [[nodiscard]] const Art& usual_art() const { return usual_.value(); }
    [[nodiscard]] bool is_place_missing() const { return !needs_.place.empty() && !place_; }
    /// What the first frame is drawn with.
    [[nodiscard]] std::vector<const Image*> pictures_of_title() const;
    /// Those asked for that are slow to give to the renderer. Call it only when all is ready.
    [[nodiscard]] std::vector<const Image*> large_pictures() const;

private:
    struct Place {
        Art art;
        std::shared_ptr<const Room::Lighting> lighting;
    };

    /// An error is left for the main thread to meet again and report.
    void in_background(std::function<void()> job);
    [[nodiscard]] Place load_place(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> sprites_wanted(const Art& art) const;
    void unpack_sprites();
    void take_place();

    const store::Assets& assets_;
    std::optional<Art> usual_;
    std::optional<Room> room_;
    std::function<bool()> wants_calciumtrice_;
    Needs needs_;
    /// The place that was asked for last, which is kept for the next room.
    std::string place_name_;
    std::optional<Place> place_;
    /// Only the worker touches it while that is busy.
    std::optional<Place> arriving_;
    std::unique_ptr<session::Worker> worker_;
};

} // namespace backstep::app
