#pragma once

#include "core/level.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <future>
#include <optional>

namespace backstep::app {

/// Makes one Journey level at a time on another thread.
class LevelMaker {
public:
    LevelMaker() = default;
    ~LevelMaker() { cancel(); }
    LevelMaker(const LevelMaker&) = delete;
    LevelMaker& operator=(const LevelMaker&) = delete;

    /// Gives up any other level for this one.
    void start(std::uint64_t seed, int level);
    /// The level last started, if it is ready within the time given.
    [[nodiscard]] std::optional<Level> result(std::chrono::milliseconds patience) const;
    [[nodiscard]] int percent_done() const { return percent_done_; }

private:
    void cancel();

    std::uint64_t seed_ = 0;
    int level_ = 0;
    std::atomic<bool> is_cancelled_ = false;
    std::atomic<int> percent_done_ = 0;
    std::shared_future<std::optional<Level>> result_;
};

} // namespace backstep::app
