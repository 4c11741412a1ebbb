#pragma once

#include "app/board/effects.hpp"
#include "app/board/figure.hpp"
#include "descent/run.hpp"

namespace backstep::app {

/// The weather over the king's court, which worsens as he loses health and clears when he dies. It
/// is only decoration, and does not use the run's random numbers.
class Storm {
public:
    void update(const descent::Run& seen, Millis now, Motion motion);
    /// Lightning, and its thunder.
    void strike(Millis time);
    /// Keeps the rain going and the thunder coming.
    void add_sounds(Effects& effects, Millis now);

    /// From 0 for clear weather to 1 for the full storm.
    [[nodiscard]] double strength(Millis now) const;
    /// From 1 down to 0 after lightning. Always 0 with reduced motion.
    [[nodiscard]] double flash(Painter& painter) const;
    /// How many drops fall in a hundred thousand pixels.
    [[nodiscard]] int rain(Millis now) const;
    /// Where a drop is in an area of this size. It asks for the frames that rain needs.
    static Point drop(Painter& painter, int index, Point size);

    void draw_sky(Painter& painter) const;
    /// What is left of the daylight. It changes in a few steps, so that tinted tiles can be reused.
    [[nodiscard]] Colour daylight(Millis now) const;
    /// Rain and lightning, over what has been drawn.
    void draw_weather(Painter& painter) const;

private:
    [[nodiscard]] Span flash_time() const { return {last_strike_, 350}; }
    double from_ = 0;
    double to_ = 0;
    Span change_;
    bool is_reduced_ = false;
    Millis last_strike_ = -never;
    bool is_thunder_due_ = false;
    Millis next_rain_ = 0;
};

} // namespace backstep::app
