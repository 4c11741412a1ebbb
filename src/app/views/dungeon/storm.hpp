#pragma once

#include "app/views/effects.hpp"
#include "app/views/figure.hpp"
#include "descent/run.hpp"

namespace backstep::app {

/// The weather over the king's court, which worsens as he weakens and clears when he falls. It is
/// only for show, and has no part in the run's dice.
class Storm {
public:
    void follow(const descent::Run& seen, Millis now, Motion motion);
    /// Lightning, and its thunder.
    void strike(Millis time);
    /// Keeps the rain going and the thunder coming.
    void add_sounds(Effects& effects, Millis now);

    /// From 0 for a fair evening to 1.
    [[nodiscard]] double strength(Millis now) const;
    /// From 1 down to 0 after lightning. Always 0 with reduced motion.
    [[nodiscard]] double flash(Painter& painter) const;
    /// How many drops fall in a hundred thousand pixels.
    [[nodiscard]] int rain(Millis now) const;
    /// Where a drop is in an area of this size. It asks for the frames that rain needs.
    static Point drop(Painter& painter, int index, Point size);

    void draw_sky(Painter& painter) const;
    /// Gloom, rain and lightning, over what has been drawn.
    void draw_weather(Painter& painter) const;

private:
    double from_ = 0;
    double to_ = 0;
    Span change_;
    bool is_reduced_ = false;
    Millis last_strike_ = -never;
    bool is_thunder_due_ = false;
    Millis next_rain_ = 0;
};

} // namespace backstep::app
