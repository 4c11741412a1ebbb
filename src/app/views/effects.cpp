#include "app/views/effects.hpp"

#include <array>

namespace backstep::app {

void Effects::add_sprite(std::string name, Point place, Millis start, double pace) {
    bursts_.push_back({std::move(name), place, start, pace});
}

void Effects::add_sound(Sound sound, Millis start) {
    cues_.push_back({sound, start});
}

void Effects::shake(int pixels, Span span) {
    shake_pixels_ = pixels;
    shake_ = span;
}

std::vector<Sound> Effects::take_due_sounds(Millis now) {
    constexpr Millis longest_sprite = 3000;
    std::erase_if(bursts_,
                  [now](const Burst& burst) { return now > burst.start + longest_sprite; });
    std::vector<Sound> due;
    for (const Cue& cue : cues_) {
        if (cue.start <= now) {
            due.push_back(cue.sound);
        }
    }
    std::erase_if(cues_, [now](const Cue& cue) { return cue.start <= now; });
    return due;
}

Point Effects::shake_offset(Painter& painter) const {
    static constexpr std::array path{Point{1, -1}, Point{-1, 1}, Point{1, 0}, Point{-1, 0},
                                     Point{0, 1}};
    const double share = painter.follow(shake_);
    if (!shake_.contains(painter.now())) {
        return {};
    }
    return scaled(path[static_cast<std::size_t>(share * path.size()) % path.size()],
                  shake_pixels_ * (1 - share / 2));
}

void Effects::draw(Painter& painter, Point corner) const {
    for (const Cue& cue : cues_) {
        painter.follow({cue.start, 2 * tick_length}); // so that the loop is awake to play it
    }
    for (const Burst& burst : bursts_) {
        const Sprite& sprite = painter.art().sprite(burst.name);
        const Span span{burst.start, sprite.duration() * burst.pace};
        const double share = painter.follow(span);
        if (span.contains(painter.now())) {
            painter.sprite(sprite, corner + burst.place,
                           {sprite.frame_at(share * sprite.duration())});
        }
    }
}

} // namespace backstep::app
