#include "app/ui/notices.hpp"

#include "app/ui/panel.hpp"

#include <iostream>

namespace backstep::app {

void Notices::tell(const std::string& message) {
    if (message != shown_ &&
        std::find(waiting_.begin(), waiting_.end(), message) == waiting_.end()) {
        waiting_.push_back(message);
    }
}

void Notices::warn(const std::string& fault) {
    const std::size_t before = waiting_.size();
    tell(fault);
    if (waiting_.size() > before) {
        std::cerr << "backstep: " << fault << '\n';
    }
}

bool Notices::tick(Millis now) {
    if (now < span_.end()) {
        return false;
    }
    shown_.clear();
    if (waiting_.empty()) {
        return false;
    }
    shown_ = std::move(waiting_.front());
    waiting_.pop_front();
    span_ = {now, std::min(12'000.0, 2000 + 50.0 * static_cast<double>(shown_.size()))};
    return true;
}

void Notices::draw(Painter& painter) const {
    if (!shown_.empty()) {
        const Rect screen = painter.bounds();
        draw_banner(painter, Paragraph(painter.art(), shown_, std::min(420, screen.width - 40)),
                    {screen.centre().x, 4});
        painter.beat(); // so that it is taken down even from a still screen
    }
}

} // namespace backstep::app
