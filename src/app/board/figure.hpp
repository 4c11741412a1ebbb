#pragma once

#include "app/draw/painter.hpp"

#include <backstep/board.hpp>

#include <string_view>
#include <vector>

namespace backstep::app {

/// A creature as it is shown: its movement and its pose. Positions are tile centres, measured from
/// the board's corner.
class Figure {
public:
    /// A blow lands this long after it starts, whatever the art.
    static constexpr Millis time_to_impact = 60;

    /// `kind` is the prefix of its sprite names.
    Figure(std::string_view kind, Point position, Direction facing, int phase = 0);

    [[nodiscard]] Point position(Millis now) const { return glide_at(now).at(now); }
    /// Returns the current position, and requests frames while the figure moves.
    Point animated_position(Painter& painter) const {
        painter.animate(glide_at(painter.now()).span);
        return position(painter.now());
    }
    [[nodiscard]] Point destination() const { return glide_.to; }
    [[nodiscard]] bool is_moving(Millis now) const { return now < glide_.span.end(); }
    [[nodiscard]] bool is_gone(Millis now) const { return now >= fade_out_.end(); }

    /// Walks from where it is shown at `now`. If it is already moving, the walk starts at once
    /// instead of at `span.start`.
    void walk_to(Point destination, Direction facing, Millis now, Span span);
    /// Adds a second walk, from where the current one ends.
    void walk_on(Point destination, Direction facing, Span span);
    /// Slides without walking, from where it is shown at `now`.
    void slide_to(Point destination, Millis now, Span span);
    /// Speeds up the current walk so that it ends by `deadline`.
    void hurry(Millis now, Millis deadline);
    /// A short push that way and back.
    void nudge(Direction direction, int pixels, Span span);
    void face(Direction facing, Millis start);
    /// `pause` is how long the animation freezes at the moment of impact.
    void attack(Direction facing, Millis start, Millis pause, double pace);
    /// Uses the attack pose if the art has no shooting pose.
    void shoot(Direction facing, Millis start, double pace);
    /// Holds a raised weapon until it next does something.
    void wind_up(Direction facing, Millis start);
    /// Turns the current walk into a jump of this height.
    void leap(int height) { hop_height_ = height; }
    void die(Millis start, double pace);
    void celebrate(Millis start, double pace);
    /// Plays its death backward.
    void rise(Span span);
    /// From then on it is drawn as another kind.
    void become(std::string_view kind, Millis time);
    /// Sinks out of sight into the tile that it is on.
    void sink(Span span) { sink_ = fade_out_ = span; }
    void flash(Span span) { flash_ = span; }
    void fade_out(Span span) { fade_out_ = span; }

    void draw_shadow(Painter& painter, Point corner) const;
    /// `rim` is the colour of its outline in high contrast.
    void draw(Painter& painter, Point corner, Colour rim = {}) const;

    struct Picture {
        const Sprite& sprite;
        int frame;
    };

    /// The figure as seen by a viewer who looks toward `gaze`. The view from above looks up.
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
    [[nodiscard]] const Glide& glide_at(Millis now) const {
        return now < glide_.span.start ? first_glide_ : glide_;
    }
    [[nodiscard]] const Sprite& sprite_for(const Painter& painter, Pose pose, Act act,
                                           Direction gaze) const;
    [[nodiscard]] Point feet(Painter& painter, Point corner) const;

    std::string_view kind_;
    std::string_view former_kind_;
    Millis changes_kind_at_ = -never;
    int phase_;
    int hop_height_ = 0;
    bool is_on_second_foot_ = false;
    Glide glide_;
    /// The same as `glide_`, unless that follows this one.
    Glide first_glide_;
    Point nudge_offset_;
    Span nudge_;
    Span flash_;
    Span fade_out_{never};
    Span sink_{never};
    /// In order of starting. The last that has started is shown.
    std::vector<Act> acts_;
};

} // namespace backstep::app
