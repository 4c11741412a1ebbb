#pragma once

#include "app/draw/painter.hpp"

#include <deque>
#include <string>

namespace backstep::app {

/// Messages that belong to no screen. Each is shown for long enough to read, one after another.
class Notices {
public:
    void tell(const std::string& message);
    /// Says what went wrong on standard error too. The same fault is not told twice running.
    void warn(const std::string& fault);

    /// Says whether a message has just come up.
    bool tick(Millis now);
    void draw(Painter& painter) const;

private:
    std::deque<std::string> waiting_;
    std::string shown_;
    Span span_;
};

} // namespace backstep::app
