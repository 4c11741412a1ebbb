#pragma once

#include "app/game/art_loader.hpp"
#include "app/game/asset_faults.hpp"
#include "app/game/options.hpp"
#include "app/input/controls.hpp"
#include "app/platform/audio.hpp"
#include "app/platform/gamepads.hpp"
#include "app/platform/loop.hpp"
#include "app/platform/window_frame.hpp"
#include "app/shell/director.hpp"
#include "app/shell/host_services.hpp"
#include "app/ui/touch_bar.hpp"
#include "session/session.hpp"
#include "store/assets.hpp"

namespace backstep::app {

/// The whole game in one window. A Desktop must outlive it.
class Application : public LoopClient {
public:
    Application(const Options& options, HostServices services);
    ~Application() override;
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    bool handle(const SDL_Event& event) override;
    void tick() override;
    Millis draw(Millis ahead) override;
    [[nodiscard]] bool is_hidden() const override { return is_hidden_; }
    [[nodiscard]] bool wants_to_quit() const { return is_closing_ || director_.wants_to_quit(); }

    /// A pack, a puzzle, a Calciumtrice sheet or exported progress.
    void take_file(const std::filesystem::path& file);
    /// A picture, a sound or a language that was not compiled in.
    void add_asset(const std::string& name, std::string bytes);

    /// The frame as it is now, without showing it.
    Image capture(Millis ahead = 0, FrameLog* log = nullptr);

    [[nodiscard]] Display& display() { return display_; }
    [[nodiscard]] session::Session& session() { return session_.value(); }
    [[nodiscard]] Director& director() { return director_; }
    [[nodiscard]] const Context& context() const { return context_; }
    /// That of the last frame, if it was drawn for a touch screen.
    [[nodiscard]] const std::optional<TouchBar>& touch_bar() const { return touch_bar_; }

private:
    session::Session& opened_session();
    /// Waits for the saves and the art.
    session::Session& started_session();
    [[nodiscard]] Scale point() const { return fixed_point_.value_or(display_.point()); }
    void ask_for_art();
    /// Does a frame's share of loading a new world, and says whether it can be drawn.
    bool prepare_world();
    void paint(Frame& frame, bool shows_world);
    /// Says whether the event was one of the window's own.
    bool handle_window_event(const SDL_Event& event);
    void handle_input(const Input& input);
    void set_hidden(bool is_hidden);
    void take_sheet(const std::filesystem::path& file);
    void reload_if_outdated();
    void follow_window(Millis now);
    void follow_settings();
    void apply_language();
    void apply_volumes();
    void load_art();
    void report_asset_faults();

    HostServices services_;
    Notices notices_;
    AssetFaults asset_faults_;
    store::Assets assets_;
    session::SessionOptions session_options_;
    std::optional<session::Session> session_;
    /// Before the window, so that it loads while that opens.
    ArtLoader art_;
    Display display_;
    WindowFrame window_;
    Audio audio_;
    Gamepads gamepads_;
    Controls controls_;
    Narrator narrator_;
    Context context_;
    Director director_;

    std::optional<TouchBar> touch_bar_;
    std::optional<Scale> fixed_point_;
    progress::Settings applied_;
    /// The file that was named on the command line, until the first press or click.
    std::filesystem::path just_opened_;
    std::int64_t ticks_ = 0;
    Millis awake_until_ = 0;
    Millis free_pixels_at_ = never;
    bool is_muted_;
    bool has_focus_ = true;
    bool has_drawn_ = false;
    bool is_hidden_ = false;
    bool is_closing_ = false;
};

} // namespace backstep::app
