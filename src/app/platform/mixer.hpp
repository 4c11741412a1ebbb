#pragma once

#include "app/platform/mono_loop.hpp"

#include <map>
#include <optional>
#include <string>

namespace backstep::store {
class Assets;
}

namespace backstep::app {

/// An open sound device, and what it plays. Decoding takes a frame or more, so Audio calls this
/// from a worker. Only one thread may use it at a time.
class Mixer {
public:
    /// Throws SdlError if there is no device. `assets` must outlive it.
    explicit Mixer(const store::Assets& assets) : assets_(assets) {}

    /// Each from 0 to 1. A mixer must be open.
    static void set_volumes(double music, double sounds);

    /// A sound is decoded when it is first needed, and then kept.
    void load(const std::string& sound) { effect(sound); }
    void forget(const std::string& sound) { effects_.erase(sound); }
    void play(const std::string& sound);
    /// Replaces the last. An empty name only stops that.
    void loop_ambience(const std::string& sound);
    void loop_music(const std::string& tune, double from_seconds);
    [[nodiscard]] double music_seconds() const;

private:
    using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;
    // The mixer can be asked to close a stream, but does not always do so when loading fails.
    using Stream = Handle<SDL_RWops, SDL_RWclose>;

    struct Device {
        Device();
        ~Device();
        Device(const Device&) = delete;
        Device& operator=(const Device&) = delete;
    };

    struct Effect {
        Chunk chunk;
        Uint64 last_started = 0;
    };

    /// Null if there is no such file.
    [[nodiscard]] Chunk decoded(const std::string& sound) const;
    Effect& effect(const std::string& sound);

    const store::Assets& assets_;
    Device device_;
    std::map<std::string, Effect> effects_;
    std::optional<MonoLoop> ambience_;
    /// Music is decoded as it plays, so the bytes of a file that is not compiled in are kept.
    std::string music_file_;
    Stream music_stream_;
    Handle<Mix_Music, Mix_FreeMusic> music_;
};

} // namespace backstep::app
