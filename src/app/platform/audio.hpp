#pragma once

#include "app/platform/sound.hpp"
#include "session/worker.hpp"

#include <memory>

union SDL_Event;

namespace backstep::store {
class Assets;
}

namespace backstep::app {

class Mixer;
class Subsystem;

/// Sounds and music. While it is closed, or if there is no sound device, it does nothing.
class Audio {
public:
    /// `assets` must outlive it.
    Audio(const store::Assets& assets, session::Pacing pacing);
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Starts the music where it left off.
    void open();
    /// Even a silent mixer keeps a thread busy, so a hidden game closes it.
    void close();

    /// Notes that a sound device has come or gone.
    void handle(const SDL_Event& event);
    /// Opens the device again after such an event.
    void tick();

    /// Each from 0 to 1.
    void set_volumes(double music, double sounds);
    /// A sound that has no file is silent.
    void play(const Sound& sound);
    /// Waits until all that has been asked for has begun to play.
    void finish();
    /// A sound, a tune or an ambience now has a file, where it had none.
    void note_arrival(const std::string& name);
    /// Changes the tune and the ambience, if they differ.
    void set_surroundings(const Surroundings& surroundings);

private:
    /// Has the worker do it, unless there is no mixer.
    void ask(std::function<void(Mixer&)> job);
    void open_device();
    void close_device();
    void start_music();
    void start_ambience();

    const store::Assets& assets_;
    /// Kept running even without a device, so that SDL reports when one is attached.
    std::unique_ptr<Subsystem> subsystem_;
    int ticks_until_reopening_ = 0;
    std::unique_ptr<Mixer> mixer_;
    Surroundings surroundings_{.tune = "music"};
    double music_volume_ = 1;
    double sound_volume_ = 1;
    double music_seconds_ = 0;
    /// Last, so that it stops before the mixer closes.
    std::unique_ptr<session::Worker> worker_;
};

} // namespace backstep::app
