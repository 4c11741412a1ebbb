#pragma once

#include "core/level.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace backstep::app {

/// Runs one search for a level at a time, on another thread.
class BackgroundSearch {
public:
    BackgroundSearch() = default;
    ~BackgroundSearch() { cancel(); }
    BackgroundSearch(const BackgroundSearch&) = delete;
    BackgroundSearch& operator=(const BackgroundSearch&) = delete;

    /// Gives up any other search for this one, which is like a JourneySearch.
    template <typename Search>
    void start(Search search) {
        cancel();
        is_cancelled_ = false;
        percent_done_ = 0;
        result_ = std::async(std::launch::async, [this, search = std::move(search)]() mutable {
            constexpr int boards_between_checks = 20; // about a millisecond
            while (!is_cancelled_ && !search.advance(boards_between_checks)) {
                percent_done_ = search.percent_done();
            }
            return search.advance(0);
        });
    }

    /// What the last search found, if it ends within the time given.
    [[nodiscard]] std::optional<Level> result(std::chrono::milliseconds patience) const {
        return result_.wait_for(patience) == std::future_status::ready ? result_.get()
                                                                       : std::nullopt;
    }

    [[nodiscard]] int percent_done() const { return percent_done_; }

private:
    void cancel() {
        is_cancelled_ = true;
        if (result_.valid()) {
            result_.wait();
        }
    }

    std::atomic<bool> is_cancelled_ = false;
    std::atomic<int> percent_done_ = 0;
    std::shared_future<std::optional<Level>> result_;
};

} // namespace backstep::app
