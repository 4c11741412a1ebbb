#pragma once

#include "app/draw/tween.hpp"
#include "app/shell/scene.hpp"
#include "core/pack.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace backstep::app {

/// The stack of scenes, and the one place that switches them.
class Director {
public:
    /// Starts on the title screen.
    Director(Context& context, std::span<const ScreenInfo> screens);

    /// If a screen cannot be opened, shows a notice and falls back to one that can be.
    void carry_out(const Request& request);
    /// Plays one puzzle, or shows several as a pack named after the file.
    void take_puzzles(const std::filesystem::path& file, std::vector<Puzzle> puzzles);
    /// Closes every scene while the session is replaced, then returns to the same mode if it can.
    void reopen_after(const std::function<void()>& reload);
    /// Opens a puzzle, Descent or the editor if there is one to go on with, or else the title.
    void return_to(Screen base);
    /// Makes each scene again, so that its words are in the current language.
    void remake_scenes();
    /// Positions are in the window's pixels.
    void handle(Input input);
    void tick();
    [[nodiscard]] Layout layout_for(Point window, Scale point) const;
    /// Whether the world has been replaced, and not drawn since.
    [[nodiscard]] bool is_world_new() const { return is_world_new_; }
    /// A new world that is not drawn starts its fade again.
    void note_frame(bool shows_world);
    void draw_world(Painter& painter) const;
    void draw_interface(Painter& painter) const;

    /// In the interface's units.
    [[nodiscard]] Point pointer() const { return pointer_; }
    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
    [[nodiscard]] InputContext input_context() const { return top().input_context(); }
    [[nodiscard]] Description spoken() const { return top().spoken(); }
    [[nodiscard]] Screen screen() const { return stack_.back().screen; }
    [[nodiscard]] Screen base_screen() const { return stack_.front().screen; }
    [[nodiscard]] std::string window_title() const;
    /// Those of the topmost scene that has any.
    [[nodiscard]] Surroundings surroundings() const;
    /// The topmost scene that has a world.
    [[nodiscard]] Scene& stage() const;

private:
    void guarded(const std::function<void()>& change);
    void obey(const Request& request);
    void open(Screen screen);
    void follow_request();

    struct Layer {
        Screen screen;
        ScenePointer scene;
    };

    [[nodiscard]] Scene& top() const { return *stack_.back().scene; }

    Context& context_;
    std::span<const ScreenInfo> screens_;
    std::vector<Layer> stack_;
    Point pointer_{-1, -1};
    Span fade_in_;
    bool is_world_new_ = false;
    bool wants_to_quit_ = false;
};

} // namespace backstep::app
