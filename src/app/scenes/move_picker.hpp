#pragma once

#include "app/scenes/scene.hpp"
#include "app/ui/key_hints.hpp"

#include <backstep/step.hpp>

namespace backstep::app {

/// The move that a player is weighing on a board: the one under the mouse, or the one that the
/// preview shows until its key is pressed again.
class MovePicker {
public:
    explicit MovePicker(Context& context) : context_(context) {}

    void point_at(Point position) { pointer_ = position; }
    [[nodiscard]] std::optional<Tile> hovered_tile(const Board& board) const;
    [[nodiscard]] std::optional<Action> hovered_action(const Board& board) const;

    /// Says whether this press only shows the move. One that `is_playable` denies is never shown.
    bool previews(Action action, bool is_playable);
    void forget_preview() { previewed_.reset(); }
    /// Returns what to tell the player.
    std::string switch_preview();

    /// Says whether it drew a preview.
    bool draw(Painter& painter, const Board& board) const;
    /// What the previewed key would do, or nothing.
    [[nodiscard]] std::string describe(const Board& board) const;
    [[nodiscard]] KeyHint preview_key(bool is_enabled) const;

private:
    Context& context_;
    std::optional<Point> pointer_;
    std::optional<Action> previewed_;
};

} // namespace backstep::app
