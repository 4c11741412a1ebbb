#pragma once

#include "app/draw/painter.hpp"

#include <backstep/board.hpp>

#include <string_view>
#include <vector>

namespace backstep::app {

/// How animation is played. It never changes what happens.
struct Motion {
    /// Multiplies every duration.
    double pace = 1;
    /// No shakes and no flashes.
    bool is_reduced = false;
};

/// A creature as it is shown: where it is on its way to, and what it is doing. Positions are those
/// of tile centres, from the board's corner.
class Figure {
public:
    /// A blow lands this long after it starts, whatever the art.
    static constexpr Millis time_to_impact = 60;

    /// `kind` is the first part of its sprites' names.
    Figure(std::string_view kind, Point position, Direction facing, int phase = 0);

    [[nodiscard]] Point position(Millis now) const { return glide_.at(now); }
    [[nodiscard]] Point destination() const { return glide_.to; }
    [[nodiscard]] bool is_moving(Millis now) const { return now < glide_.span.end(); }
    [[nodiscard]] bool is_gone(Millis now) const { return now >= fade_out_.end(); }

    /// Sets off from wherever it is shown at `now`. One that is still under way does not wait.
    void walk_to(Point destination, Direction facing, Millis now, Span span);
    /// Is at its destination by then.
    void hurry(Millis now, Millis deadline);
    /// A short push that way and back.
    void nudge(Direction direction, int pixels, Span span);
    void face(Direction facing, Millis start);
    /// `pause` holds the moment of impact.
    void attack(Direction facing, Millis start, Millis pause, double pace);
    void die(Millis start, double pace);
    void celebrate(Millis start, double pace);
    /// Plays its death backward.
    void rise(Span span);
    void flash(Span span) { flash_ = span; }
    void fade_out(Span span) { fade_out_ = span; }

    void draw_shadow(Painter& painter, Point corner) const;
    void draw(Painter& painter, Point corner) const;

private:
    enum class Pose : std::uint8_t { idle, walk, attack, death, victory, rise };

    struct Act {
        Pose pose = Pose::idle;
        Direction facing = Direction::right;
        Millis start = -never;
        double pace = 1;
        /// How long a walk or a rise lasts, or an attack's pause.
        Millis length = 0;
        /// For art that has only side views.
        bool looks_left = false;
    };

    struct Picture {
        const Sprite& sprite;
        int frame;
    };

    void begin(Act act);
    [[nodiscard]] const Sprite& sprite_for(const Art& art, Pose pose, const Act& act) const;
    [[nodiscard]] Picture picture(Painter& painter) const;
    [[nodiscard]] Point feet(Painter& painter, Point corner) const;

    std::string_view kind_;
    int phase_;
    bool is_on_second_foot_ = false;
    Glide glide_;
    Point nudge_offset_;
    Span nudge_;
    Span flash_;
    Span fade_out_{never};
    /// In order of starting. The last that has started is shown.
    std::vector<Act> acts_;
};

} // namespace backstep::app
