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

    /// Starts the music where it left off. Says whether there is a device.
    bool open(const store::Assets& assets);
    /// Even a silent mixer keeps a thread busy, so a hidden game closes it.
    void close();

    /// Each from 0 to 1.
    void set_volumes(double music, double sounds);
    void play(Sound sound);

private:
    struct Device;

    std::unique_ptr<Device> device_;
    double music_volume_ = 1;
    double sound_volume_ = 1;
    double music_seconds_ = 0;
};

} // namespace backstep::app
