#pragma once

#include "app/views/dungeon/storm.hpp"
#include "app/views/effects.hpp"
#include "app/views/figure.hpp"
#include "app/views/room.hpp"
#include "descent/view.hpp"

#include <functional>
#include <map>

namespace backstep::app {

/// A floor as it is shown. Like BoardView, it turns events into motion and sound, works out no rule
/// and has no queue.
class DungeonView {
public:
    explicit DungeonView(const descent::Run& run);

    /// Shows an order's events, which have led to `run`.
    void play(const descent::Run& run, const descent::Events& events, Millis now, Motion motion);
    std::vector<Sound> take_due_sounds(Millis now);

    /// From above, about a point of the canvas. Returns where the map's corner is.
    Point draw(Painter& painter, const Room& room, Rect stage, Motion motion) const;
    /// A foe in sight is drawn again over whatever hides it, and pointed to if it is off the
    /// screen or under what must be kept clear.
    void draw_hidden_foes(Painter& painter, Point origin, Rect kept_clear,
                          const std::function<bool(Point)>& is_hidden) const;

    [[nodiscard]] const descent::View& seen() const { return seen_; }
    [[nodiscard]] const descent::Forecast& forecast() const { return forecast_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }
    [[nodiscard]] const Storm& storm() const { return storm_; }
    [[nodiscard]] const Figure& hero() const { return hero_; }
    /// The monsters to draw, the dying too, each with its record if it still has one.
    [[nodiscard]] std::vector<std::pair<const Figure*, const descent::Monster*>>
    monsters(Millis now) const;
    /// When what the last order set off will have been seen.
    [[nodiscard]] Millis settles_at() const { return settles_at_; }
    /// From 1 down to 0 after the hero is hit.
    [[nodiscard]] double pain(Painter& painter) const { return 1 - painter.follow(pain_); }

private:
    class Choreographer;

    Figure& figure_of(const descent::Who& who);
    /// Brings the figures and the camera into line with what is seen now.
    void follow_seen(Millis now, Motion motion);
    [[nodiscard]] Point origin_for(Painter& painter, Rect stage) const;
    void draw_standing(Painter& painter, Point origin) const;

    descent::View seen_;
    descent::Forecast forecast_;
    Figure hero_;
    std::map<int, Figure> figures_;
    std::vector<Figure> leaving_;
    Effects effects_;
    Storm storm_;
    Glide camera_;
    Span pain_;
    Span arrival_;
    descent::Spot new_chest_;
    Millis chest_appears_ = 0;
    Millis settles_at_ = 0;
};

} // namespace backstep::app
