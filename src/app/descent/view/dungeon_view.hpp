#pragma once

#include "app/board/effects.hpp"
#include "app/board/figure.hpp"
#include "app/board/room.hpp"
#include "app/descent/view/storm.hpp"
#include "descent/view.hpp"

#include <functional>
#include <map>

namespace backstep::app {

/// A floor as it is shown. Like BoardView, it turns events into motion and sound, applies no rules
/// and does not queue turns.
class DungeonView {
public:
    explicit DungeonView(const descent::Run& run);

    /// Shows an order's events, which have led to `run`.
    void play(const descent::Run& run, const descent::Events& events, Millis now, Motion motion);
    std::vector<Sound> take_due_sounds(Millis now);

    /// Draws the floor from above, centred in `stage`. Returns where the map's corner is.
    Point draw(Painter& painter, const Room& room, Rect stage, Motion motion) const;
    /// Draws each foe in sight again over whatever hides it, or a pointer to it if it is off the
    /// screen or inside `kept_clear`.
    void draw_hidden_foes(Painter& painter, Point origin, Rect kept_clear,
                          const std::function<bool(Point)>& is_hidden) const;

    [[nodiscard]] const descent::View& seen() const { return seen_; }
    /// What is seen, but with each changed tile as it was until the animation reaches it.
    [[nodiscard]] descent::Run shown(Painter& painter) const;
    [[nodiscard]] const descent::Forecast& forecast() const { return forecast_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }
    [[nodiscard]] const Storm& storm() const { return storm_; }
    [[nodiscard]] const Figure& hero() const { return hero_; }
    /// The figures to draw, each with its Monster. That is null for one that is dying.
    [[nodiscard]] std::vector<std::pair<const Figure*, const descent::Monster*>>
    monsters(Millis now) const;
    /// When the animations of the last order end.
    [[nodiscard]] Millis settles_at() const { return settles_at_; }
    /// Whether a new floor has only begun to fade in.
    [[nodiscard]] bool is_dark(Millis now) const { return arrival_.share(now) < 0.15; }
    /// From 1 down to 0 after the hero is hit.
    [[nodiscard]] double pain(Painter& painter) const { return 1 - painter.animate(pain_); }

private:
    class Choreographer;

    Figure& figure_of(const descent::Who& who);
    /// Brings the figures and the camera into line with what is seen now.
    void follow_seen(Millis now, Motion motion);
    [[nodiscard]] Point origin_for(Painter& painter, Rect stage) const;
    void draw_standing(Painter& painter, const descent::Run& shown, Point origin) const;

    struct FormerCell {
        descent::Spot spot;
        descent::Cell cell;
        Millis until;
    };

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
    std::vector<FormerCell> former_cells_;
    Millis settles_at_ = 0;
};

/// A sprite from each sheet that the floor's fights will need.
std::vector<std::string> sprites_of_floor(const descent::Run& run);

} // namespace backstep::app
