#pragma once

#include <deque>
#include <string>
#include <vector>

namespace backstep::session {

/// A queue of messages that belong to no screen. Each is shown for long enough to read, but a new
/// message replaces the one shown at once unless that is an error.
class Notices {
public:
    void tell(const std::string& message);
    /// The same, but it waits until every other message has had its time.
    void tell_in_turn(const std::string& message);
    /// Shows an error, and prints it to standard error, unless it is already shown or queued.
    void warn(const std::string& fault);

    /// Says whether a message has just come up.
    bool tick(double now_ms);
    /// Empty if there is none.
    [[nodiscard]] const std::string& shown() const { return shown_.text; }
    /// The latest 50, oldest first.
    [[nodiscard]] const std::deque<std::string>& past() const { return past_; }
    /// Those that have been given since the last call, whether or not they have come up.
    std::vector<std::string> take_fresh();

private:
    struct Notice {
        std::string text;
        bool is_fault = false;
    };

    /// Queues a notice and returns true, unless the same text is already shown or queued.
    bool add(Notice notice);
    void remember(const std::string& text);

    std::deque<Notice> waiting_;
    std::deque<Notice> patient_;
    std::deque<std::string> past_;
    std::ptrdiff_t fresh_ = 0;
    Notice shown_;
    double shown_until_ms_ = 0;
};

} // namespace backstep::session
