#pragma once

#include "app/shell/scene.hpp"
#include "app/ui/menu.hpp"

namespace backstep::app {

/// The stars of a win, and what to do next.
class VictoryPanel {
public:
    /// `appears` is when the panel is first shown.
    VictoryPanel(Context& context, std::function<void(Request)> ask, Millis appears);
    VictoryPanel(const VictoryPanel&) = delete;
    VictoryPanel& operator=(const VictoryPanel&) = delete;
    ~VictoryPanel() = default;

    /// Stops the next level from starting by itself.
    void stop_countdown() { countdown_.reset(); }

    std::optional<Sound> handle(const Input& input);
    /// The countdown waits while the player is still pressing keys that are ignored.
    std::optional<Sound> tick(bool is_input_guarded);
    /// A place near the middle of the board that covers nothing which is to be kept clear.
    [[nodiscard]] Rect area(const Painter& painter) const;
    void draw(Painter& painter, Rect area) const;
    /// The result, as lines of a message.
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::string spoken_focus() const { return menu_.spoken_focus(); }

private:
    [[nodiscard]] Paragraph news(const Art& art) const;
    [[nodiscard]] int summary_height() const { return news_.empty() ? 44 : 58; }
    std::vector<MenuItem> items();
    [[nodiscard]] Millis time_of_star(int star) const;
    void copy_result() const;
    void watch_building();

    Context& context_;
    std::function<void(Request)> ask_;
    Millis appears_;
    int stars_rung_ = 0;
    /// The time until the next level starts by itself. Only Classic has it, as its levels are
    /// short, and a setting turns it off.
    std::optional<Span> countdown_;
    /// When the player was told that watching the level being built shows the answer.
    std::optional<Millis> warned_at_;
    std::string news_;
    Menu menu_;
};

} // namespace backstep::app
