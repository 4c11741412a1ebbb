#pragma once

#include "app/platform/sdl.hpp"

#include <SDL_mixer.h>

#include <vector>

namespace backstep::app {

/// The count of loops that the mixer takes to mean without end.
inline constexpr int for_ever = -1;

/// Loops a sound on a channel of the mixer for as long as it lives. The mixer would hold a copy of
/// the sound for each speaker, so this loops silence there and writes its one copy over that.
class MonoLoop {
public:
    /// `sound` is not needed afterward. The mixer must be open, with 16-bit samples.
    MonoLoop(int channel, const Mix_Chunk& sound);
    ~MonoLoop() { Mix_UnregisterAllEffects(channel_); }
    MonoLoop(const MonoLoop&) = delete;
    MonoLoop& operator=(const MonoLoop&) = delete;

private:
    /// The mixer calls this on its own thread.
    static void write(int channel, void* stream, int bytes, void* loop);

    int channel_;
    std::size_t speakers_;
    std::vector<Sint16> samples_;
    std::size_t next_ = 0;
    std::vector<Uint8> silence_;
    /// Freeing it stops the channel.
    Handle<Mix_Chunk, Mix_FreeChunk> chunk_;
};

} // namespace backstep::app
