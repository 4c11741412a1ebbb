#pragma once

#include "app/input/input.hpp"
#include "app/platform/sound.hpp"
#include "app/shell/context.hpp"
#include "app/shell/narrator.hpp"
#include "app/shell/screen.hpp"
#include "descent/order.hpp"
#include "progress/puzzle_id.hpp"

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace backstep::app {

class Painter;
struct KeyHint;

/// A screen replaces all the others or opens on top, as its ScreenInfo says.
struct Open {
    Screen screen;
};
/// Goes back to the scene underneath.
struct Close {};
/// Closes every menu above the world, and may hand its scene a command.
struct Resume {
    std::optional<Command> then;
};
/// Closes every scene above the dungeon, and passes an order to the dungeon's scene.
struct Give {
    descent::Order order;
};
struct Play {
    progress::PuzzleId puzzle;
};
/// Plays what is on the clipboard.
struct Paste {};
struct Quit {};

using Request = std::variant<Open, Close, Resume, Give, Play, Paste, Quit>;

/// One screen. Scenes do not know one another: they ask the director for what comes next.
class Scene {
public:
    explicit Scene(Context& context) : context_(context) {}
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    /// Positions are in the interface's units, and a click on a key hint comes as a press. Only the
    /// top scene gets input and ticks.
    virtual void handle(const Input& input) = 0;
    virtual void tick() {}
    /// The scene above it has closed.
    virtual void resume() {}
    virtual void take(const descent::Order& /*order*/) {}

    /// A scene without a world of its own is shown over a dimmed one from underneath.
    [[nodiscard]] virtual bool has_world() const { return false; }
    virtual void draw_world(Painter& /*painter*/) const {}
    // These two are used only if `has_world` is true, and then apply to the scenes above too.
    [[nodiscard]] virtual Framing framing() const { return Framing::board; }
    /// True for a scene whose cast the Calciumtrice sheets lack, so that two styles never mix.
    [[nodiscard]] virtual bool needs_built_in_art() const { return false; }
    /// Sprites that may soon be drawn. Their sheets are unpacked in the background.
    [[nodiscard]] virtual std::vector<std::string> sprites_to_come() const { return {"hall"}; }
    /// Whether its world has only begun to fade in, so that it can wait for those sprites.
    [[nodiscard]] virtual bool is_dark() const { return false; }

    [[nodiscard]] virtual Surroundings surroundings() const { return {}; }
    virtual void draw_interface(Painter& painter) const = 0;
    /// Whether its interface shows figures and floor. The world behind then takes the same scale.
    [[nodiscard]] virtual bool has_pictures() const { return false; }
    /// In the interface's units. The interface is drawn smaller if the window has less.
    [[nodiscard]] virtual Point least_size() const { return narrow_screen; }
    /// The most buttons that it shows on a touch screen.
    [[nodiscard]] virtual int touch_buttons() const { return 10; }

    [[nodiscard]] virtual InputContext input_context() const { return InputContext::menu; }
    /// Whether the scene handles Paste itself. If not, the director opens the pasted puzzles.
    [[nodiscard]] virtual bool takes_pasting() const { return false; }
    /// What follows the game's name in the window's title. The topmost scene that has one gives it.
    [[nodiscard]] virtual std::string caption() const { return ""; }

    /// For speech. A scene that does not say otherwise cannot be played by ear.
    [[nodiscard]] virtual Description spoken() const;
    /// Where its focus is, for the scene that replaces it when the language changes.
    [[nodiscard]] virtual std::size_t bookmark() const { return 0; }
    virtual void return_to(std::size_t /*bookmark*/) {}

    std::optional<Request> take_request() { return std::exchange(request_, std::nullopt); }

protected:
    [[nodiscard]] Context& context() const { return context_; }
    [[nodiscard]] Prompts prompts() const { return prompts_in(input_context()); }
    /// For text about another screen, where a pad's buttons have other jobs.
    [[nodiscard]] Prompts prompts_in(InputContext there) const;
    [[nodiscard]] std::string aloud(std::string_view message) const {
        return app::aloud(message, prompts());
    }
    /// Those that can be pressed now.
    [[nodiscard]] std::string aloud(const std::vector<KeyHint>& keys) const;

    void ask(Request request) { request_ = request; }
    /// A callback that makes the request, for use in a menu item.
    std::function<void()> asking(Request request);
    /// Asks to close, with the sound of going back.
    void close();

    void play(const std::optional<Sound>& sound) const;
    void play(const std::vector<Sound>& sounds) const;

private:
    Context& context_;
    std::optional<Request> request_;
};

} // namespace backstep::app
