#include "session/worker.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace backstep::session {
namespace {

class SlicedWorker : public Worker {
public:
    void add(Slice job) override { jobs_.push_back(std::move(job)); }
    void cancel() override { jobs_.clear(); }

    // Counts each slice as a millisecond instead of reading a clock, so that runs are repeatable.
    bool wait(std::chrono::milliseconds patience) override {
        constexpr std::chrono::milliseconds share_of_a_tick(6);
        for (auto left = std::max(patience, share_of_a_tick).count(); left > 0 && !jobs_.empty();
             --left) {
            do_a_slice();
        }
        return jobs_.empty();
    }

protected:
    [[nodiscard]] bool is_idle() const { return jobs_.empty(); }
    void do_a_slice() {
        if (jobs_.front()()) {
            jobs_.pop_front();
        }
    }

private:
    std::deque<Slice> jobs_;
};

class TimedWorker : public SlicedWorker {
public:
    // It never waits long, since nothing else can happen meanwhile. The rest between two spells
    // keeps the ticks that follow a slow frame from making the next one slower.
    bool wait(std::chrono::milliseconds patience) override {
        using Clock = std::chrono::steady_clock;
        constexpr std::chrono::milliseconds spell(6);
        if (!is_idle() && (patience.count() > 0 || Clock::now() >= rested_at_)) {
            const Clock::time_point end = Clock::now() + spell;
            do {
                do_a_slice();
            } while (!is_idle() && Clock::now() < end);
            rested_at_ = Clock::now() + spell;
        }
        return is_idle();
    }

private:
    std::chrono::steady_clock::time_point rested_at_;
};

class ThreadWorker : public Worker {
public:
    ThreadWorker() : thread_([this] { run(); }) {}
    ThreadWorker(const ThreadWorker&) = delete;
    ThreadWorker& operator=(const ThreadWorker&) = delete;

    ~ThreadWorker() override {
        {
            const std::lock_guard lock(mutex_);
            is_stopping_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

    void add(Slice job) override {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
        changed_.notify_all();
    }

    bool wait(std::chrono::milliseconds patience) override {
        std::unique_lock lock(mutex_);
        const auto is_idle = [this] { return jobs_.empty(); };
        return patience.count() == 0 ? is_idle() : changed_.wait_for(lock, patience, is_idle);
    }

    void cancel() override {
        std::unique_lock lock(mutex_);
        is_cancelling_ = true;
        changed_.wait(lock, [this] { return jobs_.empty(); });
        is_cancelling_ = false;
    }

private:
    void run() {
        for (std::unique_lock lock(mutex_); !is_stopping_;) {
            if (jobs_.empty()) {
                changed_.wait(lock);
            } else if (is_cancelling_ || run_slice(lock)) {
                jobs_.pop_front();
                changed_.notify_all();
            }
        }
    }

    bool run_slice(std::unique_lock<std::mutex>& lock) {
        const Slice& job = jobs_.front(); // adding to a deque keeps this reference valid
        lock.unlock();
        const bool is_finished = job();
        lock.lock();
        return is_finished;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Slice> jobs_;
    bool is_cancelling_ = false;
    bool is_stopping_ = false;
    std::thread thread_;
};

} // namespace

std::unique_ptr<Worker> Worker::make(Pacing pacing) {
    if (pacing == Pacing::threads) {
        return std::make_unique<ThreadWorker>();
    }
    if (pacing == Pacing::timed_slices) {
        return std::make_unique<TimedWorker>();
    }
    return std::make_unique<SlicedWorker>();
}

} // namespace backstep::session
