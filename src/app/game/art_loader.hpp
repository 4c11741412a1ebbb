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

    /// When the place changes, the display's textures are freed, so that only one place's are held.
    void ask_for(Needs needs, Display& display);
    /// Gives the work a little time, and says whether all that was asked for has come.
    bool is_ready(const Display& display);
    void finish(const Display& display);
    /// Makes one of the textures that are slow to make, and says whether there was one left. Call
    /// it only when all is ready.
    bool make_a_large_texture(Display& display) const;
    /// Frees the pixels of every sheet but those that were asked for and have no texture yet.
    void free_spare_pixels(const Display& display) const;
    /// Makes the textures that the first frame is drawn with.
    void make_textures_of_title(Display& display) const;

    /// With what was asked for, once the place has come. Until then, it is enough for panels.
    [[nodiscard]] Art art() const;
    [[nodiscard]] const Art& usual_art() const { return usual_.value(); }
    [[nodiscard]] bool is_place_missing() const { return !needs_.place.empty() && !place_; }

private:
    struct Place {
        Art art;
        std::shared_ptr<const Room::Lighting> lighting;
    };

    /// An error is left for the main thread to meet again and report.
    void in_background(std::function<void()> job);
    [[nodiscard]] Place load_place(const std::string& name) const;
    [[nodiscard]] std::vector<const Sprite*> sprites_wanted() const;
    void unpack_sprites(const Display& display);
    void take_place(const Display& display);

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
