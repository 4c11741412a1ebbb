#pragma once

#include "app/platform/sound.hpp"
#include "store/assets.hpp"

#include <memory>

namespace backstep::app {

/// Sounds and music. While it is closed, or if there is no sound device, it does nothing.
class Audio {
public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Starts the music where it left off. Says whether there is a device. `assets` must outlive
    /// it.
    bool open(const store::Assets& assets);
    /// Even a silent mixer keeps a thread busy, so a hidden game closes it.
    void close();

    /// Each from 0 to 1.
    void set_volumes(double music, double sounds);
    /// One that has no file is silent.
    void play(const Sound& sound);
    void set_tune(Tune tune);

private:
    struct Device;

    void start_music();

    std::unique_ptr<Device> device_;
    Tune tune_ = Tune::music;
    double music_volume_ = 1;
    double sound_volume_ = 1;
    double music_seconds_ = 0;
};

} // namespace backstep::app
