#include "app/board/figure.hpp"

#include "app/input/input.hpp"
#include "app/ui/layout.hpp"

#include <array>
#include <string>
#include <utility>

namespace backstep::app {
namespace {

// In the order of Pose. Rising is a death played backward.
constexpr auto pose_names = std::to_array<std::string_view>(
    {"idle", "walk", "attack", "death", "victory", "death", "shoot", "windup"});

Direction as_seen(Direction facing, Direction gaze) {
    if (facing == gaze || facing == opposite(gaze)) {
        return facing == gaze ? Direction::up : Direction::down;
    }
    const bool is_clockwise =
        column_change(gaze) * row_change(facing) > row_change(gaze) * column_change(facing);
    return is_clockwise ? Direction::right : Direction::left;
}

} // namespace

Figure::Figure(std::string_view kind, Point position, Direction facing, int phase)
    : kind_(kind), phase_(phase), glide_{position, position}, first_glide_(glide_),
      acts_{{.facing = facing, .looks_left = facing == Direction::left}} {}

void Figure::begin(Act act) {
    const bool is_sideways = column_change(act.facing) != 0;
    act.looks_left = is_sideways ? act.facing == Direction::left : acts_.back().looks_left;
    while (acts_.size() > 1 && acts_.back().start >= act.start) {
        acts_.pop_back();
    }
    if (constexpr std::size_t most_pending = 4; acts_.size() > most_pending) {
        acts_.erase(acts_.begin());
    }
    acts_.push_back(act);
}

void Figure::walk_to(Point destination, Direction facing, Millis now, Span span) {
    span.start = is_moving(now) ? now : span.start;
    first_glide_ = glide_ = {position(now), destination, span};
    is_on_second_foot_ = !is_on_second_foot_;
    hop_height_ = 2;
    begin({Pose::walk, facing, span.start, 1, span.length});
}

void Figure::walk_on(Point destination, Direction facing, Span span) {
    first_glide_ = std::exchange(glide_, {glide_.to, destination, span});
    hop_height_ = 2;
    begin({Pose::walk, facing, span.start, 1, span.length});
}

void Figure::slide_to(Point destination, Millis now, Span span) {
    first_glide_ = {position(now), glide_.to, {now, std::max(1.0, span.start - now)}};
    glide_ = {glide_.to, destination, span};
}

void Figure::become(std::string_view kind, Millis time) {
    former_kind_ = std::exchange(kind_, kind);
    changes_kind_at_ = time;
}

void Figure::hurry(Millis now, Millis deadline) {
    if (is_moving(deadline)) {
        first_glide_ = glide_ = {position(now), glide_.to, {now, deadline - now}};
    }
}

void Figure::nudge(Direction direction, int pixels, Span span) {
    nudge_offset_ = offset_of(direction) * pixels;
    nudge_ = span;
}

void Figure::face(Direction facing, Millis start) {
    begin({Pose::idle, facing, start});
}

void Figure::attack(Direction facing, Millis start, Millis pause, double pace) {
    begin({Pose::attack, facing, start, pace, pause});
    nudge(facing, 3, {start, 2 * time_to_impact * pace + pause});
}

void Figure::shoot(Direction facing, Millis start, double pace) {
    begin({Pose::shoot, facing, start, pace});
}

void Figure::wind_up(Direction facing, Millis start) {
    begin({Pose::windup, facing, start});
}

void Figure::die(Millis start, double pace) {
    begin({Pose::death, acts_.back().facing, start, pace});
}

void Figure::celebrate(Millis start, double pace) {
    begin({Pose::victory, acts_.back().facing, start, pace});
}

void Figure::rise(Span span) {
    begin({Pose::rise, acts_.back().facing, span.start, 1, span.length});
}

const Sprite& Figure::sprite_for(const Painter& painter, Pose pose, Act act, Direction gaze) const {
    const Art& art = painter.art();
    const std::string_view own_kind = painter.now() < changes_kind_at_ ? former_kind_ : kind_;
    const auto name_for = [&](std::string_view kind, Pose shown) {
        std::string name(kind);
        name.append(".").append(pose_names[static_cast<std::size_t>(shown)]);
        return name.append(".").append(name_of(as_seen(act.facing, gaze)));
    };
    std::string name = name_for(own_kind, pose);
    if (!art.has(name)) {
        // A monster that was added to the tables may lack some poses, or have no art at all.
        const Pose plainer = pose == Pose::shoot ? Pose::attack : Pose::idle;
        name = art.has(name_for(own_kind, plainer)) ? name_for(own_kind, plainer)
                                                    : name_for("goblin", plainer);
    }
    return art.sprite(act.looks_left && art.has(name + ".left") ? name + ".left" : name);
}

Figure::Picture Figure::picture(Painter& painter, Direction gaze) const {
    const Millis now = painter.now();
    const Act* act = &acts_.front();
    for (const Act& later : acts_) {
        painter.animate({later.start, 0.001});
        act = later.start <= now ? &later : act;
    }
    const Sprite& sprite = sprite_for(painter, act->pose, *act, gaze);
    const Span own_time{act->start, act->length};
    const Span sprite_time{act->start, sprite.duration() * act->pace + act->length};
    const Millis elapsed = (now - act->start) / act->pace;

    if (act->pose == Pose::walk && own_time.contains(now)) {
        const double cycle = (painter.animate(own_time) + (is_on_second_foot_ ? 1 : 0)) / 2;
        return {sprite, sprite.frame_at(cycle * sprite.duration())};
    }
    if (act->pose == Pose::rise && own_time.contains(now)) {
        return {sprite, sprite.frame_at((1 - painter.animate(own_time)) * sprite.duration())};
    }
    if ((act->pose == Pose::attack || act->pose == Pose::shoot) &&
        painter.animate(sprite_time) < 1) {
        const Millis impact = sprite.start_of(sprite.spec.impact);
        const Millis past_impact =
            std::max(0.0, elapsed - time_to_impact - act->length / act->pace);
        return {sprite,
                sprite.frame_at(impact * std::min(1.0, elapsed / time_to_impact) + past_impact)};
    }
    if (act->pose == Pose::death || act->pose == Pose::victory) {
        const bool is_idling = painter.animate(sprite_time) >= 1 && sprite.spec.loops;
        return {sprite, is_idling ? painter.idle_frame(sprite, phase_) : sprite.frame_at(elapsed)};
    }
    const Sprite& idle =
        act->pose == Pose::windup ? sprite : sprite_for(painter, Pose::idle, *act, gaze);
    return {idle, painter.idle_frame(idle, phase_)};
}

Point Figure::feet(Painter& painter, Point corner) const {
    return corner + position(painter.now()) + feet_from_centre +
           scaled(nudge_offset_, arc(painter.animate(nudge_)));
}

void Figure::draw_shadow(Painter& painter, Point corner) const {
    painter.sprite("shadow", feet(painter, corner) - Point{0, 1},
                   {.tint = Colour{}.faded(1 - fade_out_.share(painter.now()))});
}

void Figure::draw(Painter& painter, Point corner, Colour rim) const {
    const Point ground = feet(painter, corner);
    const int hop = rounded(hop_height_ * arc(painter.animate(glide_at(painter.now()).span)));
    const auto [sprite, frame] = picture(painter);
    if (const double sunk = painter.animate(sink_); sunk > 0) {
        const auto light = static_cast<std::uint8_t>(255 - 190 * sunk);
        painter.sprite(
            sprite, ground + Point{0, rounded(tile_size * sunk * sunk)},
            {frame, {light, light, light}, false, ground.y - feet_from_centre.y + pit_rim});
        return;
    }
    painter.rim(sprite, ground - Point{0, hop}, frame, rim.faded(1 - painter.animate(fade_out_)));
    painter.sprite(sprite, ground - Point{0, hop},
                   {frame, Colour{}.faded(1 - painter.animate(fade_out_)), is_flashing(painter)});
}

bool Figure::is_flashing(Painter& painter) const {
    painter.animate(flash_);
    return flash_.contains(painter.now());
}

} // namespace backstep::app
