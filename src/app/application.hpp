#pragma once

#include "app/options.hpp"
#include "app/platform/gamepads.hpp"
#include "app/platform/loop.hpp"
#include "app/scenes/director.hpp"

#include <functional>
#include <future>

namespace backstep::app {

/// What the game asks of the world around it, which tests supply for themselves.
struct Surroundings {
    KeyboardLayout keyboard;
    std::function<Date()> today;
};

/// The whole game in one window. A Desktop must outlive it.
class Application : public Player {
public:
    Application(const Options& options, const Surroundings& surroundings);

    bool handle(const SDL_Event& event) override;
    void tick() override;
    Millis draw(Millis ahead) override;
    [[nodiscard]] bool is_hidden() const override { return is_hidden_; }
    [[nodiscard]] bool wants_to_quit() const { return is_closing_ || director_.wants_to_quit(); }

    /// The frame as it is now, without showing it.
    Image capture(Millis ahead = 0, std::vector<DrawnText>* text_log = nullptr);

    [[nodiscard]] Display& display() { return display_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] Director& director() { return director_; }

private:
    /// Waits for the scenery, keeps its art and returns its room.
    Room take_scenery();
    void start(const Options& options);
    void paint(Frame& frame, bool shows_world);
    void paint_world(Frame& frame);
    /// Says whether the event was one of the window's own.
    bool handle_window_event(const SDL_Event& event);
    void set_hidden(bool is_hidden);
    void take_dropped_file(const std::filesystem::path& file);
    void follow_settings();
    void apply_volumes();
    void load_art();
    void open_audio();

    Notices notices_;
    store::Assets assets_;
    Session session_;
    /// Made on another thread while the window opens, which takes longer.
    std::future<std::pair<Art, Room>> scenery_;
    Display display_;
    /// What is saved in place of a set that was only given on the command line.
    progress::ArtSet preferred_art_;
    std::optional<Art> art_;
    Room room_;
    Audio audio_;
    Gamepads gamepads_;
    Controls controls_;
    Context context_;
    Director director_;

    progress::Settings applied_;
    std::int64_t ticks_ = 0;
    bool is_muted_;
    bool has_drawn_ = false;
    bool is_hidden_ = false;
    bool is_closing_ = false;
};

} // namespace backstep::app
