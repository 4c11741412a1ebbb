#include "app/draw/sprite.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace backstep::app {

Millis Sprite::start_of(int frame) const {
    const auto frames = std::min<std::ptrdiff_t>(frame, std::ssize(spec.durations_ms));
    return std::accumulate(spec.durations_ms.begin(), spec.durations_ms.begin() + frames, 0.0);
}

int Sprite::frame_at(Millis elapsed) const {
    if (spec.durations_ms.empty()) {
        return 0;
    }
    Millis left = spec.loops ? std::fmod(elapsed, duration()) : elapsed;
    int frame = 0;
    for (const int length : spec.durations_ms) {
        left -= length;
        frame += left >= 0 ? 1 : 0;
    }
    return std::min(frame, frame_count() - 1);
}

Image cut_out(const Sprite& sprite, int zoom, int frame) {
    Image image(sprite.size() * zoom);
    for (const store::Layer& layer : sprite.layers(frame)) {
        const auto& cutout = std::get<store::Cutout>(layer);
        const SDL_Rect from{cutout.x, cutout.y, cutout.width, cutout.height};
        SDL_Rect to{cutout.frame_x * zoom, cutout.frame_y * zoom, from.w * zoom, from.h * zoom};
        SDL_BlitScaled(sprite.sheet->image()->surface(), &from, image.surface(), &to);
    }
    const auto width = static_cast<std::size_t>(image.size().x);
    for (auto rest = image.pixels(); sprite.spec.mirrored && !rest.empty();
         rest = rest.subspan(width)) {
        std::reverse(rest.begin(), rest.begin() + image.size().x);
    }
    return image;
}

} // namespace backstep::app
