#include "app/descent/view/storm.hpp"

#include "app/board/room.hpp"
#include "app/draw/shading.hpp"

#include <utility>

namespace backstep::app {
namespace {

constexpr double rain_begins = 0.2;
constexpr double thunder_begins = 0.5;
/// The rain sound fades in and out, so copies that start this far apart sound continuous.
constexpr Millis rain_period = 2250;

/// Each new colour costs the software renderer a stamp, so a fade goes by steps.
double in_steps(double share, int steps) {
    return static_cast<double>(rounded(share * steps)) / steps;
}

void draw_cloud(Painter& painter, Point at, int width, Colour colour) {
    for (const int inset : {0, 1, 2}) {
        const int narrower = inset * inset * width / 12 + inset * 3;
        painter.fill({at.x + narrower, at.y - inset * 4, width - 2 * narrower + inset * 4, 4},
                     colour);
    }
    painter.fill({at.x + 6, at.y + 4, width - 16, 3}, colour);
}

} // namespace

void Storm::update(const descent::Run& seen, Millis now, Motion motion) {
    double wanted = 0;
    for (const descent::Monster& monster : seen.floor.monsters) {
        if (monster.kind->is_king && !seen.is_crowned) {
            // The king's attacks also add to the storm, so it rains even before he is hurt.
            const double wounds =
                1 - static_cast<double>(monster.health) / seen.might(monster).most_health;
            wanted = std::min(1.0, 1.3 * wounds + std::min(0.3, 0.06 * monster.attacks_made));
            wanted = std::max(wanted, to_);
        }
    }
    is_reduced_ = motion.is_reduced;
    if (wanted != to_) {
        from_ = strength(now);
        to_ = wanted;
        change_ = {now, 1500};
    }
}

double Storm::strength(Millis now) const {
    return from_ + (to_ - from_) * change_.share(now);
}

void Storm::strike(Millis time) {
    last_strike_ = time;
    is_thunder_due_ = true;
}

void Storm::add_sounds(Effects& effects, Millis now) {
    if (rain(now) > 0 && now >= next_rain_) {
        effects.add_sound(Sound::rain, now);
        next_rain_ = now + rain_period;
    }
    if (strength(now) >= thunder_begins && now > last_strike_ + 14'000 - 7000 * strength(now)) {
        strike(now);
    }
    if (std::exchange(is_thunder_due_, false)) {
        effects.add_sound(Sound::thunder, last_strike_ + 150);
    }
}

double Storm::flash(Painter& painter) const {
    const Span span = flash_time();
    const double share = painter.animate(span);
    return is_reduced_ || !span.contains(painter.now()) ? 0 : 1 - share;
}

int Storm::rain(Millis now) const {
    return std::max(0, rounded((strength(now) - rain_begins) * 130));
}

Point Storm::drop(Painter& painter, int index, Point size) {
    painter.animate({painter.now() + 2 * tick_length, tick_length});
    const int start = variant_of(1, {index, 0});
    const double fallen = painter.now() * (0.3 + 0.02 * (start % 7));
    return {static_cast<int>(std::fmod(start + size.x * 1e7 - fallen / 4, size.x)),
            static_cast<int>(std::fmod(variant_of(2, {index, 0}) + fallen, size.y))};
}

void Storm::draw_sky(Painter& painter) const {
    painter.animate(change_);
    const double storm = strength(painter.now());
    const auto lit = [&](Colour fair, Colour foul) {
        return mixed(mixed(fair, foul, in_steps(storm, 12)), {214, 220, 255},
                     0.8 * in_steps(flash(painter), 2));
    };
    const Colour high = lit({58, 62, 132}, {10, 10, 24});
    const Colour low = lit({244, 150, 104}, {38, 42, 66});
    const Rect all = painter.bounds();
    constexpr int band = 10;
    for (int y = 0; y < all.height; y += band) {
        painter.fill({0, y, all.width, band},
                     mixed(high, low, static_cast<double>(y) / all.height));
    }
    for (int index = 0; index < 10 + rounded(14 * storm); ++index) {
        const int seed = variant_of(3, {index, 0});
        const int width = 60 + seed % 70;
        const int x =
            (seed / 7 + painter.beat() * (1 + index % 2) / 2) % (all.width + width) - width;
        draw_cloud(painter, {x, seed / 131 % all.height}, width,
                   index % 2 == 0 ? lit({236, 176, 170}, {52, 54, 80})
                                  : lit({164, 120, 164}, {24, 24, 44}));
    }
}

Colour Storm::daylight(Millis now) const {
    return flash_time().contains(now) && !is_reduced_
               ? Colour{}
               : mixed({}, {176, 180, 204}, in_steps(strength(now), 6));
}

void Storm::draw_weather(Painter& painter) const {
    const Rect all = painter.bounds();
    const int drops = rain(painter.now()) * all.width * all.height / 100'000;
    for (int index = 0; index < drops; ++index) {
        const Point at = drop(painter, index, all.size());
        const Colour water = Colour{176, 196, 240}.faded(index % 3 == 0 ? 0.6 : 0.35);
        painter.fill({at.x + 1, at.y - 4, 1, 4}, water);
        painter.fill({at.x, at.y, 1, 4}, water);
    }
}

} // namespace backstep::app
