#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace backstep::session {

/// How slow work gets done while the game goes on.
enum class Pacing : std::uint8_t {
    threads,
    /// A few slices in each tick, which needs no thread and is the same on every run.
    slices,
    /// The same, but as many as the clock allows, so that a slow device keeps its frame rate.
    timed_slices,
};

/// Does jobs in order, a slice at a time.
class Worker {
public:
    /// Does about a millisecond of work, and says whether the job is finished.
    using Slice = std::function<bool()>;

    static std::unique_ptr<Worker> make(Pacing pacing);

    /// Gives up any job that is not finished.
    virtual ~Worker() = default;

    virtual void add(Slice job) = 0;
    /// Gives the jobs up to that long, and says whether all are finished. Call it in every tick.
    virtual bool wait(std::chrono::milliseconds patience) = 0;
    void finish() {
        while (!wait(std::chrono::seconds(1))) {
        }
    }
    /// When this returns, no slice is running.
    virtual void cancel() = 0;
};

} // namespace backstep::session
