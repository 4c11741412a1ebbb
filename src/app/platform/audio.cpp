#include "app/platform/audio.hpp"

#include "app/platform/mixer.hpp"
#include "store/assets.hpp"

#include <algorithm>
#include <utility>

namespace backstep::app {
namespace {

std::string ambience_of(const std::string& place) {
    return place.empty() ? "" : "ambience_" + place;
}

} // namespace

Audio::Audio(const store::Assets& assets, session::Pacing pacing)
    : assets_(assets), worker_(session::Worker::make(pacing)) {}
Audio::~Audio() = default;

void Audio::ask(std::function<void(Mixer&)> job) {
    if (!mixer_) {
        return;
    }
    worker_->add([&mixer = *mixer_, job = std::move(job)] {
        job(mixer);
        SDL_TLSCleanup(); // SDL does this by itself only for threads that it created
        return true;
    });
    worker_->wait({}); // a worker without a thread does it now
}

void Audio::finish() {
    worker_->finish();
}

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
    const bool is_awaited = event.type == SDL_AUDIODEVICEADDED && !mixer_;
    if ((is_lost || is_awaited) && event.adevice.iscapture == 0) {
        // Long enough for the system to choose its new default device.
        constexpr int delay_ticks = 20;
        close_device();
        ticks_until_reopening_ = delay_ticks;
    }
}

void Audio::tick() {
    worker_->wait({});
    if (ticks_until_reopening_ > 0 && --ticks_until_reopening_ == 0 && subsystem_) {
        open_device();
    }
}

void Audio::open_device() {
    if (mixer_) {
        return;
    }
    try {
        mixer_ = std::make_unique<Mixer>(assets_);
    } catch (const SdlError&) {
        return;
    }
    Mixer::set_volumes(music_volume_, sound_volume_);
    start_music();
    start_ambience();
    // Load replacement sounds now, so that a broken one is reported without being played.
    for (const std::string& file : assets_.names("sound/", ".ogg")) {
        const std::string name = std::filesystem::path(file).stem().string();
        if (assets_.is_replaced(file) && !name.starts_with("ambience_") &&
            std::find(tune_names.begin(), tune_names.end(), name) == tune_names.end()) {
            ask([name](Mixer& mixer) { mixer.load(name); });
        }
    }
}

void Audio::set_surroundings(const Surroundings& surroundings) {
    const Surroundings before = std::exchange(surroundings_, surroundings);
    if (before.tune != surroundings.tune) {
        music_seconds_ = 0;
        start_music();
    }
    if (before.place != surroundings.place) {
        start_ambience();
    }
}

void Audio::note_arrival(const std::string& name) {
    if (name == surroundings_.tune) {
        start_music();
    } else if (name == ambience_of(surroundings_.place)) {
        start_ambience();
    } else {
        ask([name](Mixer& mixer) { mixer.forget(name); });
    }
}

void Audio::start_ambience() {
    ask([name = ambience_of(surroundings_.place)](Mixer& mixer) { mixer.loop_ambience(name); });
}

void Audio::start_music() {
    ask([tune = surroundings_.tune, from = music_seconds_](Mixer& mixer) {
        mixer.loop_music(tune, from);
    });
}

void Audio::close() {
    close_device();
    subsystem_.reset();
}

void Audio::close_device() {
    finish();
    if (mixer_) {
        music_seconds_ = mixer_->music_seconds();
    }
    mixer_.reset();
}

void Audio::set_volumes(double music, double sounds) {
    music_volume_ = music;
    sound_volume_ = sounds;
    ask([music, sounds](Mixer& /*mixer*/) { Mixer::set_volumes(music, sounds); });
}

void Audio::play(const Sound& sound) {
    ask([name = sound.name](Mixer& mixer) { mixer.play(name); });
}

} // namespace backstep::app
