#include "app/platform/level_maker.hpp"

#include "core/journey.hpp"

namespace backstep::app {

void LevelMaker::start(std::uint64_t seed, int level) {
    if (seed == seed_ && level == level_) {
        return;
    }
    cancel();
    seed_ = seed;
    level_ = level;
    is_cancelled_ = false;
    percent_done_ = 0;
    result_ = std::async(std::launch::async, [this, seed, level]() -> std::optional<Level> {
        constexpr int boards_between_checks = 20; // about a millisecond
        JourneySearch search(seed, level);
        while (!is_cancelled_ && !search.advance(boards_between_checks)) {
            percent_done_ = search.percent_done();
        }
        return search.advance(0);
    });
}

std::optional<Level> LevelMaker::result(std::chrono::milliseconds patience) const {
    return result_.wait_for(patience) == std::future_status::ready ? result_.get() : std::nullopt;
}

void LevelMaker::cancel() {
    is_cancelled_ = true;
    if (result_.valid()) {
        result_.wait();
    }
}

} // namespace backstep::app
