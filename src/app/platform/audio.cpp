#include "app/platform/audio.hpp"

#include "app/platform/sdl.hpp"
#include "store/assets.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace backstep::app {
namespace {

constexpr int channels = 17;
/// Effects never take this one.
constexpr int ambience_channel = 0;
constexpr std::string_view ambience_prefix = "ambience_";
constexpr int for_ever = -1;

// The mixer can be asked to close a stream, but does not always do so when loading fails.
using Stream = Handle<SDL_RWops, SDL_RWclose>;

using Chunk = Handle<Mix_Chunk, Mix_FreeChunk>;

/// Null if there is no such file.
Chunk decoded(const store::Assets& assets, const std::string& name) {
    Chunk chunk;
    assets.load("sound/" + name + ".ogg", [&chunk](std::string_view bytes) {
        chunk.reset(
            checked(Mix_LoadWAV_RW(Stream(stream_of(bytes)).get(), 0), msg("it is not a sound")));
    });
    return chunk;
}

/// Squared, so that equal steps of a slider sound roughly equal.
int to_mixer_volume(double share) {
    return static_cast<int>(std::lround(MIX_MAX_VOLUME * share * share));
}

} // namespace

struct Audio::Device {
    class Mixer {
    public:
        Mixer() {
            constexpr int frames_in_a_buffer = 1024;
            if (Mix_OpenAudio(44100, AUDIO_S16SYS, 2, frames_in_a_buffer) != 0) {
                throw SdlError(msg("no sound device"));
            }
            Mix_AllocateChannels(channels);
            Mix_ReserveChannels(ambience_channel + 1);
        }
        ~Mixer() {
            Mix_CloseAudio();
            Mix_Quit();
        }
        Mixer(const Mixer&) = delete;
        Mixer& operator=(const Mixer&) = delete;
    };

    struct Effect {
        Chunk chunk;
        Uint64 last_started = 0;
    };

    /// A sound that the worker is decoding.
    struct Coming {
        std::string name;
        Chunk chunk;
    };

    Device(const store::Assets& source, session::Pacing pacing)
        : assets(source), worker(session::Worker::make(pacing)) {}

    Effect& effect(const std::string& name) {
        if (!effects.contains(name)) {
            finish_decoding(); // the mixer's decoders are not known to be safe in two threads
        }
        const auto [entry, is_new] = effects.try_emplace(name);
        Effect& found = entry->second;
        if (is_new) {
            found.chunk = decoded(assets, name);
        }
        return found;
    }

    void start_decoding(const std::string& name) {
        worker->add([this, &job = coming.emplace(Coming{name})] {
            job.chunk = decoded(assets, job.name);
            SDL_TLSCleanup(); // SDL does this by itself only for threads that it created
            return true;
        });
    }

    void finish_decoding() {
        worker->finish();
        std::optional<Coming> done = std::exchange(coming, {});
        if (done && done->name == wanted_ambience) {
            wanted_ambience.clear();
            ambience = std::move(done->chunk);
            Mix_PlayChannel(ambience_channel, ambience.get(), for_ever);
        } else if (done && !done->name.starts_with(ambience_prefix)) {
            effects.try_emplace(done->name, Effect{std::move(done->chunk)});
        }
    }

    const store::Assets& assets;
    Mixer mixer;
    /// Each is decoded ahead, or else when it is first played.
    std::map<std::string, Effect> effects;
    std::size_t prepared = 0;
    /// Empty unless one has yet to start.
    std::string wanted_ambience;
    Chunk ambience;
    std::string music_bytes; // decoded as it plays
    Stream music_stream;
    Handle<Mix_Music, Mix_FreeMusic> music;
    std::optional<Coming> coming;
    /// Last, so that it stops before what it uses is freed.
    std::unique_ptr<session::Worker> worker;
};

Audio::Audio(const store::Assets& assets, session::Pacing pacing)
    : assets_(assets), pacing_(pacing) {}
Audio::~Audio() = default;

void Audio::open() {
    try {
        if (!subsystem_) {
            subsystem_ = std::make_unique<Subsystem>(SDL_INIT_AUDIO, msg("no sound"));
        }
    } catch (const SdlError&) {
        return;
    }
    open_device();
}

void Audio::handle(const SDL_Event& event) {
    const bool is_lost = event.type == SDL_AUDIODEVICEREMOVED;
    const bool is_awaited = event.type == SDL_AUDIODEVICEADDED && !device_;
    if ((is_lost || is_awaited) && event.adevice.iscapture == 0) {
        // Long enough for the system to choose its new default device.
        constexpr int delay_ticks = 20;
        close_device();
        ticks_until_reopening_ = delay_ticks;
    }
}

void Audio::tick() {
    if (ticks_until_reopening_ > 0 && --ticks_until_reopening_ == 0 && subsystem_) {
        open_device();
    }
}

void Audio::open_device() {
    if (device_) {
        return;
    }
    try {
        device_ = std::make_unique<Device>(assets_, pacing_);
    } catch (const SdlError&) {
        return;
    }
    // Load replacement sounds now, so that a broken one is reported without being played.
    for (const std::string& file : assets_.names("sound/", ".ogg")) {
        const std::string name = std::filesystem::path(file).stem().string();
        if (assets_.is_replaced(file) && !name.starts_with(ambience_prefix) &&
            std::find(tune_names.begin(), tune_names.end(), name) == tune_names.end()) {
            device_->effect(name);
        }
    }
    start_music();
    change_ambience();
}

void Audio::set_surroundings(const Surroundings& surroundings) {
    const Surroundings before = std::exchange(surroundings_, surroundings);
    if (before.tune != surroundings.tune) {
        music_seconds_ = 0;
        if (device_) {
            start_music();
        }
    }
    if (before.place != surroundings.place && device_) {
        change_ambience();
    }
}

void Audio::note_arrival(const std::string& name) {
    if (!device_) {
        return;
    }
    if (name == surroundings_.tune) {
        start_music();
    } else if (name == std::string(ambience_prefix) + surroundings_.place) {
        change_ambience();
    } else {
        device_->effects.erase(name);
    }
}

void Audio::change_ambience() {
    device_->ambience.reset(); // which also stops it
    device_->wanted_ambience =
        surroundings_.place.empty() ? "" : std::string(ambience_prefix) + surroundings_.place;
}

void Audio::start_music() {
    device_->finish_decoding();
    device_->music.reset();
    device_->assets.load("sound/" + surroundings_.tune + ".ogg", [this](std::string_view bytes) {
        device_->music_bytes = bytes;
        device_->music_stream.reset(stream_of(device_->music_bytes));
        device_->music.reset(checked(Mix_LoadMUSType_RW(device_->music_stream.get(), MUS_OGG, 0),
                                     msg("it is not Ogg Vorbis")));
    });
    set_volumes(music_volume_, sound_volume_);
    constexpr int fade_ms = 600;
    Mix_FadeInMusicPos(device_->music.get(), for_ever, fade_ms, music_seconds_);
}

void Audio::close() {
    close_device();
    subsystem_.reset();
}

void Audio::close_device() {
    if (device_ && device_->music) {
        music_seconds_ = std::max(0.0, Mix_GetMusicPosition(device_->music.get()));
    }
    device_.reset();
}

void Audio::set_volumes(double music, double sounds) {
    music_volume_ = music;
    sound_volume_ = sounds;
    if (device_) {
        Mix_VolumeMusic(to_mixer_volume(music));
        Mix_Volume(-1, to_mixer_volume(sounds));
    }
}

void Audio::decode_ahead() {
    if (!device_ || !device_->worker->wait({})) {
        return;
    }
    device_->finish_decoding();
    const std::size_t wanted =
        surroundings_.tune == "descent" ? sound_names.size() : Sound::first_of_descent;
    if (!device_->wanted_ambience.empty()) {
        device_->start_decoding(device_->wanted_ambience);
    } else if (device_->prepared < wanted) {
        device_->start_decoding(std::string(sound_names[device_->prepared++]));
    }
}

void Audio::finish_decoding() {
    if (device_) {
        device_->finish_decoding();
    }
}

void Audio::play(const Sound& sound) {
    if (!device_) {
        return;
    }
    // Copies of a sound that start together add up until they clip.
    constexpr Uint64 least_gap_ms = 45;
    Device::Effect& effect = device_->effect(sound.name);
    const Uint64 now = SDL_GetTicks64() + least_gap_ms;
    if (effect.chunk && now - effect.last_started >= least_gap_ms) {
        effect.last_started = now;
        // With every channel busy the new sound is dropped: cutting an old one short would click.
        Mix_PlayChannel(-1, effect.chunk.get(), 0);
    }
}

} // namespace backstep::app
