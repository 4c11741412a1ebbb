#pragma once

#include "app/views/effects.hpp"
#include "app/views/figure.hpp"
#include "app/views/room.hpp"
#include "progress/history.hpp"

#include <optional>

namespace backstep::app {

/// How a goblin stands to keep an eye on the warrior.
Direction facing_toward(Tile from, Tile to);

/// A board as it is shown. It turns events into motion and sound and works out no rule itself.
/// There is no queue: a turn that comes early sends each figure on from wherever it has got to.
class BoardView {
public:
    /// `hero` is the first part of his sprites' names, and must outlive the view.
    BoardView(const progress::Position& position, std::uint64_t look,
              std::string_view hero = "warrior");

    /// Shows a position at once.
    void show(const progress::Position& position);
    /// Shows a turn that was played from the position now shown.
    void play(const Turn& turn, Millis now, Motion motion);
    /// Shows that turn backward, ending on the position it was played from.
    void unplay(const Turn& turn, const progress::Position& before, Millis now, Motion motion);

    std::vector<Sound> take_due_sounds(Millis now);

    /// The board in its room.
    void draw(Painter& painter, const Room& room, Point corner, Motion motion) const;
    /// Only the top left tiles, with no walls: a picture for a page of help.
    void draw_cutting(Painter& painter, Point corner, Point tiles) const;

private:
    class Choreographer;

    struct Bones {
        Tile tile;
        Span appears;
    };
    struct Death {
        Tile killer;
        Millis time;
    };

    Figure& goblin_at(Tile tile);
    /// If not, the marker is drawn over the stone that he faces, not under it.
    [[nodiscard]] bool faces_floor() const;
    void draw_ground(Painter& painter, Point corner) const;
    void draw_standing(Painter& painter, Point corner) const;
    void draw_marker(Painter& painter, Point corner) const;
    void draw_overlay(Painter& painter, Point corner) const;

    std::uint64_t look_;
    std::string_view hero_;
    Board board_;
    Figure warrior_;
    std::vector<Figure> goblins_;
    std::vector<Figure> dying_;
    std::vector<Bones> bones_;
    std::optional<Death> death_;
    bool has_won_ = false;
    Effects effects_;
};

} // namespace backstep::app
