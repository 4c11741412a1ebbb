// What the game does to hold each picture and sound only once.
#include "app/game/art_loader.hpp"
#include "app/platform/mono_loop.hpp"
#include "app/rig.hpp"
#include "support/catch.hpp"

#include <future>

namespace backstep::test {
namespace {

/// Keeps the first buffers that the mixer sends to the device.
class MixerTap {
public:
    explicit MixerTap(std::size_t samples) : wanted_(samples) { Mix_SetPostMix(take, this); }
    ~MixerTap() { Mix_SetPostMix(nullptr, nullptr); }
    MixerTap(const MixerTap&) = delete;
    MixerTap& operator=(const MixerTap&) = delete;

    std::vector<Sint16> heard() { return done_.get_future().get(); }

private:
    static void take(void* tap, Uint8* stream, int bytes) {
        MixerTap& self = *static_cast<MixerTap*>(tap);
        if (self.samples_.size() < self.wanted_) {
            const auto* first = static_cast<const Sint16*>(static_cast<void*>(stream));
            self.samples_.insert(self.samples_.end(), first, first + bytes / 2);
            if (self.samples_.size() >= self.wanted_) {
                self.done_.set_value(self.samples_);
            }
        }
    }

    std::size_t wanted_;
    std::vector<Sint16> samples_;
    std::promise<std::vector<Sint16>> done_;
};

} // namespace

TEST_CASE("A sheet whose pixels are freed is drawn from its texture, and made again without one") {
    Rig rig({"--mute"}, {640, 480});
    app::Display& display = rig.game().display();
    const app::Rect whole{0, 0, 300, 300};
    const app::Colour green{0, 200, 0};
    int times_made = 0;
    const app::Sheet sheet([&] {
        ++times_made;
        app::Image image(whole.size());
        std::fill(image.pixels().begin(), image.pixels().end(), green);
        return image;
    });
    const auto drawn_colour = [&] {
        display.clear();
        display.blit(sheet, whole, whole, {});
        return app::Colour(display.capture().pixel(whole.centre()));
    };
    CHECK(drawn_colour() == green);
    display.make_texture(sheet.silhouette());
    sheet.free_pixels();
    CHECK_FALSE(sheet.is_made());
    CHECK_FALSE(sheet.silhouette().is_made());
    CHECK(drawn_colour() == green);
    CHECK(times_made == 1);

    display.forget_textures();
    CHECK(drawn_colour() == green);
    CHECK(times_made == 2);
}

TEST_CASE("A place's pixels are freed once they are spare, and come back the same") {
    Rig rig({"--mute"}, {640, 480});
    app::Display& display = rig.game().display();
    app::ArtLoader loader(rig.game().context().assets, session::Pacing::threads,
                          [] { return false; });
    loader.finish_starting();
    loader.ask_for({"battlements", false, {"pikeman.idle.down"}}, display);
    loader.finish(display);
    const app::Art art = loader.art();
    const app::Sprite& hall = art.sprite("hall");
    const std::shared_ptr<const app::Image> before = hall.sheet->image();
    while (loader.make_a_large_texture(display)) {
    }

    loader.free_spare_pixels(display);
    CHECK_FALSE(hall.sheet->is_made());
    CHECK_FALSE(hall.source->is_made());
    CHECK_FALSE(art.sprite("warrior.idle.down").sheet->is_made());
    CHECK(art.sprite("pikeman.idle.down").sheet->is_made()); // asked for, and not yet drawn

    loader.ask_for({"battlements", false, {}}, display);
    loader.finish(display);
    CHECK_FALSE(hall.sheet->is_made()); // the next room has its texture
    CHECK(same_pixels(*hall.sheet->image(), *before));
}

TEST_CASE("A mono loop plays the mean of a sound's sides from the front speakers, without a gap") {
    const Rig rig({"--mute"});
    const app::Subsystem audio(SDL_INIT_AUDIO, msg("no sound"));
    const int speakers = GENERATE(1, 2, 6);
    REQUIRE(Mix_OpenAudioDevice(44100, AUDIO_S16SYS, speakers, 256, nullptr, 0) == 0);
    constexpr int length = 701;
    const auto width = static_cast<std::size_t>(speakers);
    std::vector<Sint16> sound(length * width);
    for (std::size_t frame = 0; frame < length; ++frame) {
        sound[frame * width] = static_cast<Sint16>(speakers == 1 ? frame + 1 : 2 * frame + 2);
    }
    std::vector<Sint16> heard;
    {
        const Mix_Chunk chunk{0, static_cast<Uint8*>(static_cast<void*>(sound.data())),
                              static_cast<Uint32>(2 * sound.size()), MIX_MAX_VOLUME};
        const app::MonoLoop loop(0, chunk);
        heard = MixerTap(3 * sound.size()).heard();
    }
    CHECK(Mix_Playing(0) == 0);
    Mix_CloseAudio();

    std::vector<Sint16> expected(heard.size());
    for (std::size_t place = 0; place < heard.size(); ++place) {
        const std::size_t frame = static_cast<std::size_t>(heard[0] - 1) + place / width;
        expected[place] = static_cast<Sint16>(place % width < 2 ? frame % length + 1 : 0);
    }
    CHECK(heard == expected);
}

} // namespace backstep::test
