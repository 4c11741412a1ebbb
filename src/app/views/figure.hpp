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
    /// The same, and asks for frames while it moves.
    Point follow(Painter& painter) const {
        painter.follow(glide_.span);
        return position(painter.now());
    }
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
    /// As an attack, for art that has no pose of its own for it.
    void shoot(Direction facing, Millis start, double pace);
    /// Holds a raised weapon until it next does something.
    void wind_up(Direction facing, Millis start);
    /// Makes the walk that it is on a jump.
    void leap(int height) { hop_height_ = height; }
    void die(Millis start, double pace);
    void celebrate(Millis start, double pace);
    /// Plays its death backward.
    void rise(Span span);
    void flash(Span span) { flash_ = span; }
    void fade_out(Span span) { fade_out_ = span; }

    void draw_shadow(Painter& painter, Point corner) const;
    void draw(Painter& painter, Point corner) const;

    struct Picture {
        const Sprite& sprite;
        int frame;
    };

    /// As seen by someone who looks that way. The usual view looks up the screen.
    [[nodiscard]] Picture picture(Painter& painter, Direction gaze = Direction::up) const;
    [[nodiscard]] bool is_flashing(Painter& painter) const;
    [[nodiscard]] bool is_winding_up() const { return acts_.back().pose == Pose::windup; }
    [[nodiscard]] Direction facing() const { return acts_.back().facing; }

private:
    enum class Pose : std::uint8_t { idle, walk, attack, death, victory, rise, shoot, windup };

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

    void begin(Act act);
    [[nodiscard]] const Sprite& sprite_for(const Art& art, Pose pose, Act act,
                                           Direction gaze) const;
    [[nodiscard]] Point feet(Painter& painter, Point corner) const;

    std::string_view kind_;
    int phase_;
    int hop_height_ = 0;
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
