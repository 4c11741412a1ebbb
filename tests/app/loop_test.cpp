#include "app/rig.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

#include <deque>

namespace backstep::test {
namespace {

using app::RealTime;

/// A clock that only moves when the loop sleeps, and events at set times.
class FakeHost : public app::Host {
public:
    explicit FakeHost(double frames_a_second) : frame_length_(1000 / frames_a_second) {}

    void at(RealTime when, const SDL_Event& event) { script_.push_back({event, when}); }
    RealTime now() override { return time; }
    app::Millis frame_length() override { return frame_length_; }

    std::optional<app::TimedEvent> next_event(std::optional<RealTime> until) override {
        if (script_.empty() || (until && script_.front().time > std::max(*until, time))) {
            const RealTime tick = latest_wake + 1;
            time = until.value() > time ? (*until + latest_wake) / tick * tick : time;
            return std::nullopt;
        }
        const app::TimedEvent next = script_.front();
        script_.pop_front();
        time = std::max(time, next.time);
        return next;
    }

    RealTime lateness() override { return latest_wake; }
    void nap() override { ++time; }

    RealTime time = 0;
    /// A wait may end this much late.
    RealTime latest_wake = 0;

private:
    app::Millis frame_length_;
    std::deque<app::TimedEvent> script_;
};

/// Stands between the loop and the game, and notes what it sees.
class Recorder : public app::LoopClient {
public:
    Recorder(Rig& rig, FakeHost& host) : rig_(rig), host_(host) {}

    bool handle(const SDL_Event& event) override { return rig_.game().handle(event); }
    [[nodiscard]] bool is_hidden() const override { return rig_.game().is_hidden(); }

    void tick() override {
        rig_.game().tick();
        titles.push_back(rig_.title());
        if (titles.size() % 9 == 0) {
            pictures.push_back(rig_.game().capture());
        }
    }

    app::Millis draw(app::Millis ahead) override {
        frame_times.push_back(host_.time);
        return rig_.game().draw(ahead);
    }

    std::vector<std::string> titles; // one for each tick
    std::vector<app::Image> pictures;
    std::vector<RealTime> frame_times;

private:
    Rig& rig_;
    FakeHost& host_;
};

struct Recording {
    std::vector<std::string> titles;
    std::vector<app::Image> pictures;
    std::size_t frames;
};

/// A death, the restart, and a win. A stall comes in the middle of the death.
Recording record(double frames_a_second, RealTime stall) {
    Rig rig({"--board", sample_board, "--mute"}, {640, 480});
    FakeHost host(frames_a_second);
    Recorder recorder(rig, host);
    app::Loop loop(host, recorder);
    const auto script = [&host](const std::string& moves, RealTime time) {
        for (const Action action : parse_moves(moves)) {
            host.at(time += 70, key_event(key_for(action)));
        }
    };
    script("DD", 0);
    while (host.time < 300) {
        loop.run_once();
    }
    const RealTime before_stall = host.time;
    host.time += stall;
    loop.run_once();
    // The player's hands wait for the game: the rest of the input is timed from where it now is.
    const RealTime planned_sleep = static_cast<RealTime>(1000 / frames_a_second);
    const RealTime lost =
        stall == 0 ? 0 : host.time - before_stall - planned_sleep - app::Loop::longest_backlog;
    script("DADADUA", 1700 + lost);
    constexpr std::size_t ticks = 190;
    while (recorder.titles.size() < ticks) {
        loop.run_once();
    }
    recorder.titles.resize(ticks);
    return {recorder.titles, std::move(recorder.pictures), recorder.frame_times.size()};
}

} // namespace

TEST_CASE("The same input gives the same game and animation at any frame rate and across a stall") {
    const Recording usual = record(60, 0);
    REQUIRE(usual.titles[20] == "Backstep - Custom - slain");
    REQUIRE(usual.titles[100] == "Backstep - Custom - turn 0");
    REQUIRE(usual.titles.back() == "Backstep - Custom - won");

    for (const auto& [rate, stall] : {std::pair(30, 0), {144, 0}, {60, 5000}}) {
        CAPTURE(rate, stall);
        const Recording other = record(rate, stall);
        CHECK(other.titles == usual.titles);
        CHECK((rate == 60 || (other.frames > usual.frames) == (rate > 60)));
        for (std::size_t index = 0; index < 21; ++index) {
            CAPTURE(index);
            CHECK(same_pixels(other.pictures.at(index), usual.pictures.at(index)));
        }
    }
}

TEST_CASE("A key press shows on the board in the very next frame") {
    const Action action = GENERATE(Action::down, Action::attack, Action::up);
    Rig rig({"--board", sample_board, "--mute"});
    const auto board_row = [&rig] { return rig.pixel_row(rig.pixel_of(0, 0) - app::Point{48, 0}); };
    rig.wait(500);
    const std::string before = board_row();
    rig.press(key_for(action));
    CHECK(board_row() != before);
}

TEST_CASE("A board at rest draws a few frames a second and a key wakes it at once") {
    Rig rig({"--board", sample_board, "--mute"}, {640, 480});
    FakeHost host(60);
    Recorder recorder(rig, host);
    host.at(3040, key_event(SDL_SCANCODE_DOWN));
    for (app::Loop loop(host, recorder); host.time < 3100;) {
        loop.run_once();
    }
    const auto frames_between = [&recorder](RealTime first, RealTime last) {
        return std::count_if(recorder.frame_times.begin(), recorder.frame_times.end(),
                             [=](RealTime time) { return time >= first && time < last; });
    };
    CHECK(frames_between(1000, 3000) == 8);
    CHECK(frames_between(3040, 3041) == 1);
    CHECK(frames_between(3041, 3100) == 3);
}

TEST_CASE("A minimised window draws nothing and sleeps until it is restored") {
    Rig rig({"--board", sample_board}, {640, 480});
    FakeHost host(60);
    Recorder recorder(rig, host);
    host.at(50, window_event(SDL_WINDOWEVENT_MINIMIZED));
    host.at(60'000, window_event(SDL_WINDOWEVENT_RESTORED));
    int wakes = 0;
    for (app::Loop loop(host, recorder); host.time < 60'000; ++wakes) {
        loop.run_once();
        CHECK((SDL_WasInit(SDL_INIT_AUDIO) == 0) == rig.game().is_hidden());
    }
    CHECK(wakes < 10);
    CHECK(recorder.titles.size() == 3);
    CHECK(recorder.frame_times.back() == 60'000);
    CHECK(*(recorder.frame_times.end() - 2) < 50);
}

TEST_CASE("Frames come on time where a wait can end a whole timer tick late") {
    const auto frame_times = [](RealTime lateness) {
        Rig rig({"--board", sample_board, "--mute"}, {640, 480});
        FakeHost host(50);
        host.latest_wake = lateness;
        Recorder recorder(rig, host);
        for (app::Loop loop(host, recorder); host.time < 1000;) {
            loop.run_once();
        }
        return recorder.frame_times;
    };
    CHECK(frame_times(15) == frame_times(0));
}

} // namespace backstep::test
