#include "app/platform/save_writer.hpp"

#include "os/files.hpp"

#include <algorithm>
#include <utility>

namespace backstep::app {

SaveWriter::SaveWriter(const store::SaveFolder& folder)
    : folder_(folder), thread_([this] { run(); }) {}

SaveWriter::~SaveWriter() {
    {
        const std::lock_guard lock(mutex_);
        retry_failed();
        is_stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void SaveWriter::write(store::SaveFile file) {
    const std::lock_guard lock(mutex_);
    retry_failed();
    std::erase_if(waiting_, [&file](const store::SaveFile& old) { return old.name == file.name; });
    waiting_.push_back(std::move(file));
    changed_.notify_all();
}

void SaveWriter::wait_until_written() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty() && !is_writing_; });
}

std::optional<std::string> SaveWriter::take_failure() {
    const std::lock_guard lock(mutex_);
    return std::exchange(failure_, std::nullopt);
}

void SaveWriter::retry_failed() {
    // They go first, so that a newer version that is waiting is written after them.
    waiting_.insert(waiting_.begin(), failed_.begin(), failed_.end());
    failed_.clear();
}

void SaveWriter::run() {
    std::unique_lock lock(mutex_);
    while (!is_stopping_ || !waiting_.empty()) {
        if (waiting_.empty()) {
            changed_.wait(lock);
        } else {
            write_next(lock);
            changed_.notify_all();
        }
    }
}

void SaveWriter::write_next(std::unique_lock<std::mutex>& lock) {
    store::SaveFile file = std::move(waiting_.front());
    waiting_.pop_front();
    is_writing_ = true;
    lock.unlock();
    std::optional<std::string> failure;
    try {
        folder_.write(file);
    } catch (const os::FileError& error) {
        failure = error.what();
    }
    lock.lock();
    is_writing_ = false;

    if (failure) {
        if (!std::exchange(has_reported_, true)) {
            failure_ = failure;
        }
        const auto is_newer = [&file](const auto& other) { return other.name == file.name; };
        if (std::none_of(waiting_.begin(), waiting_.end(), is_newer)) {
            failed_.push_back(std::move(file));
        }
    } else if (failed_.empty() && waiting_.empty()) {
        has_reported_ = false;
    }
}

} // namespace backstep::app
