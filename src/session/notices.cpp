#include "session/notices.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

namespace backstep::session {

bool Notices::add(Notice notice) {
    const auto is_same = [&notice](const Notice& other) { return other.text == notice.text; };
    if (is_same(shown_) || std::any_of(waiting_.begin(), waiting_.end(), is_same)) {
        return false;
    }
    remember(notice.text);
    waiting_.push_back(std::move(notice));
    if (!shown_.is_fault) {
        shown_until_ms_ = 0;
    }
    return true;
}

void Notices::tell(const std::string& message) {
    add({message});
}

void Notices::tell_in_turn(const std::string& message) {
    remember(message);
    patient_.push_back({message});
}

void Notices::remember(const std::string& text) {
    constexpr std::size_t most = 50;
    past_.push_back(text);
    if (past_.size() > most) {
        past_.pop_front();
    }
    fresh_ = std::min(fresh_ + 1, std::ssize(past_));
}

std::vector<std::string> Notices::take_fresh() {
    return {past_.end() - std::exchange(fresh_, 0), past_.end()};
}

void Notices::warn(const std::string& fault) {
    if (add({fault, true})) {
        std::cerr << "backstep: " << fault << '\n';
    }
}

bool Notices::tick(double now_ms) {
    if (now_ms < shown_until_ms_) {
        return false;
    }
    shown_ = {};
    std::deque<Notice>& queue = waiting_.empty() ? patient_ : waiting_;
    if (queue.empty()) {
        return false;
    }
    shown_ = std::move(queue.front());
    queue.pop_front();
    shown_until_ms_ =
        now_ms + std::min(12'000.0, 2000 + 50.0 * static_cast<double>(shown_.text.size()));
    return true;
}

} // namespace backstep::session
