#pragma once

#include "store/save_folder.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace backstep::app {

/// Writes save files on a thread of its own, in order, so that a slow disk never holds up a frame.
class SaveWriter {
public:
    explicit SaveWriter(const store::SaveFolder& folder);
    /// Waits for what is still to be written.
    ~SaveWriter();
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;

    /// Takes the place of any version of the same file that is still waiting. Files that could not
    /// be written before are tried again with it.
    void write(store::SaveFile file);
    void wait_until_written();

    /// Why writing has begun to fail. A run of failures is reported once.
    std::optional<std::string> take_failure();

private:
    void run();
    void write_next(std::unique_lock<std::mutex>& lock);
    void retry_failed();

    const store::SaveFolder& folder_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<store::SaveFile> waiting_;
    std::deque<store::SaveFile> failed_;
    bool is_writing_ = false;
    bool is_stopping_ = false;
    bool has_reported_ = false;
    std::optional<std::string> failure_;
    std::thread thread_;
};

} // namespace backstep::app
