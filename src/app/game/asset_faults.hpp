#pragma once

#include "core/message.hpp"

#include <mutex>
#include <utility>
#include <vector>

namespace backstep::app {

/// Why files could not be used, kept for the main thread, since any thread may load an asset.
class AssetFaults {
public:
    void add(const Message& fault) {
        const std::lock_guard lock(mutex_);
        faults_.push_back(fault);
    }

    std::vector<Message> take() {
        const std::lock_guard lock(mutex_);
        return std::exchange(faults_, {});
    }

private:
    std::mutex mutex_;
    std::vector<Message> faults_;
};

} // namespace backstep::app
