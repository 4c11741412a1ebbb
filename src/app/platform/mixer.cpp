#include "app/platform/mixer.hpp"

#include "store/assets.hpp"

#include <algorithm>
#include <cmath>

namespace backstep::app {
namespace {

constexpr int channels = 17;
/// Effects never take this one.
constexpr int ambience_channel = 0;

/// Squared, so that equal steps of a slider sound roughly equal.
int to_mixer_volume(double share) {
    return static_cast<int>(std::lround(MIX_MAX_VOLUME * share * share));
}

} // namespace

Mixer::Device::Device() {
    constexpr int frames_in_a_buffer = 1024;
    if (Mix_OpenAudio(44100, AUDIO_S16SYS, 2, frames_in_a_buffer) != 0) {
        throw SdlError(msg("no sound device"));
    }
    Mix_AllocateChannels(channels);
    Mix_ReserveChannels(ambience_channel + 1);
}

Mixer::Device::~Device() {
    Mix_CloseAudio();
    Mix_Quit();
}

void Mixer::set_volumes(double music, double sounds) {
    Mix_VolumeMusic(to_mixer_volume(music));
    Mix_Volume(-1, to_mixer_volume(sounds));
}

Mixer::Chunk Mixer::decoded(const std::string& sound) const {
    Chunk chunk;
    assets_.load("sound/" + sound + ".ogg", [&chunk](std::string_view bytes) {
        chunk.reset(
            checked(Mix_LoadWAV_RW(Stream(stream_of(bytes)).get(), 0), msg("it is not a sound")));
    });
    return chunk;
}

Mixer::Effect& Mixer::effect(const std::string& sound) {
    const auto [entry, is_new] = effects_.try_emplace(sound);
    if (is_new) {
        entry->second.chunk = decoded(sound);
    }
    return entry->second;
}

void Mixer::play(const std::string& sound) {
    // Copies of a sound that start together add up until they clip.
    constexpr Uint64 least_gap_ms = 45;
    Effect& found = effect(sound);
    const Uint64 now = SDL_GetTicks64() + least_gap_ms;
    if (found.chunk && now - found.last_started >= least_gap_ms) {
        found.last_started = now;
        // With every channel busy the new sound is dropped: cutting an old one short would click.
        Mix_PlayChannel(-1, found.chunk.get(), 0);
    }
}

void Mixer::loop_ambience(const std::string& sound) {
    ambience_.reset(); // which also stops it
    if (const Chunk chunk = sound.empty() ? nullptr : decoded(sound)) {
        ambience_.emplace(ambience_channel, *chunk);
    }
}

void Mixer::loop_music(const std::string& tune, double from_seconds) {
    music_.reset();
    const std::string name = "sound/" + tune + ".ogg";
    assets_.load(name, [&](std::string_view bytes) {
        const bool is_compiled_in = assets_.built_in(name).value_or("").data() == bytes.data();
        music_file_ = is_compiled_in ? "" : bytes;
        music_stream_.reset(stream_of(is_compiled_in ? bytes : music_file_));
        music_.reset(checked(Mix_LoadMUSType_RW(music_stream_.get(), MUS_OGG, 0),
                             msg("it is not Ogg Vorbis")));
    });
    constexpr int fade_ms = 600;
    Mix_FadeInMusicPos(music_.get(), for_ever, fade_ms, from_seconds);
}

double Mixer::music_seconds() const {
    return music_ ? std::max(0.0, Mix_GetMusicPosition(music_.get())) : 0;
}

} // namespace backstep::app
