#include "app/platform/mono_loop.hpp"

#include <algorithm>
#include <span>

namespace backstep::app {
namespace {

std::size_t speaker_count() {
    int speakers = 1;
    Mix_QuerySpec(nullptr, nullptr, &speakers);
    return static_cast<std::size_t>(speakers);
}

std::span<Sint16> samples_at(void* start, std::size_t bytes) {
    return {static_cast<Sint16*>(start), bytes / sizeof(Sint16)};
}

/// The first two speakers are the front left and right.
std::span<Sint16> front_of(std::span<Sint16> frames, std::size_t speakers) {
    return frames.first(std::min<std::size_t>(speakers, 2));
}

} // namespace

MonoLoop::MonoLoop(int channel, const Mix_Chunk& sound)
    : channel_(channel), speakers_(speaker_count()), silence_(1024 * speakers_ * sizeof(Sint16)),
      chunk_(Mix_QuickLoad_RAW(silence_.data(), static_cast<Uint32>(silence_.size()))) {
    std::span<Sint16> rest = samples_at(sound.abuf, sound.alen);
    samples_.reserve(rest.size() / speakers_);
    for (; rest.size() >= speakers_; rest = rest.subspan(speakers_)) {
        const std::span<Sint16> front = front_of(rest, speakers_);
        samples_.push_back(static_cast<Sint16>((front.front() + front.back()) / 2));
    }
    if (!samples_.empty() && Mix_PlayChannel(channel, chunk_.get(), for_ever) == channel) {
        Mix_RegisterEffect(channel, write, nullptr, this);
    }
}

void MonoLoop::write(int /*channel*/, void* stream, int bytes, void* loop) {
    MonoLoop& self = *static_cast<MonoLoop*>(loop);
    for (std::span<Sint16> rest = samples_at(stream, static_cast<std::size_t>(bytes));
         rest.size() >= self.speakers_; rest = rest.subspan(self.speakers_)) {
        const std::span<Sint16> front = front_of(rest, self.speakers_);
        std::fill(front.begin(), front.end(), self.samples_[self.next_]);
        self.next_ = (self.next_ + 1) % self.samples_.size();
    }
}

} // namespace backstep::app
