#pragma once

#include "app/scenes/scenes.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace backstep::app {

/// The screen that --scene calls by this name.
std::optional<Screen> screen_named(std::string_view name);
std::string screen_names();
bool needs_a_game(Screen screen);

/// The stack of scenes, and the one place that switches them.
class Director {
public:
    /// Starts on the title screen.
    explicit Director(Context& context);

    void carry_out(const Request& request);
    /// Positions are in the window's pixels.
    void handle(Input input);
    void tick();
    void draw_world(Painter& painter);
    void draw_interface(Painter& painter);

    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] InputContext input_context() const { return stack_.back()->input_context(); }
    [[nodiscard]] std::string window_title() const;

private:
    void open(Screen screen);
    void follow_request();

    Context& context_;
    std::vector<ScenePointer> stack_;
    Span fade_in_;
    bool wants_to_quit_ = false;
};

} // namespace backstep::app
