#include "app/ui/notices.hpp"

#include "app/ui/panel.hpp"

#include <iostream>

namespace backstep::app {

bool Notices::add(Notice notice) {
    const auto is_same = [&notice](const Notice& other) { return other.text == notice.text; };
    if (is_same(shown_) || std::any_of(waiting_.begin(), waiting_.end(), is_same)) {
        return false;
    }
    waiting_.push_back(std::move(notice));
    if (!shown_.is_fault) {
        span_ = {};
    }
    return true;
}

void Notices::tell(const std::string& message) {
    add({message});
}

void Notices::warn(const std::string& fault) {
    if (add({fault, true})) {
        std::cerr << "backstep: " << fault << '\n';
    }
}

bool Notices::tick(Millis now) {
    if (now < span_.end()) {
        return false;
    }
    shown_ = {};
    if (waiting_.empty()) {
        return false;
    }
    shown_ = std::move(waiting_.front());
    waiting_.pop_front();
    span_ = {now, std::min(12'000.0, 2000 + 50.0 * static_cast<double>(shown_.text.size()))};
    return true;
}

void Notices::draw(Painter& painter) const {
    if (!shown_.text.empty()) {
        const Rect screen = painter.bounds();
        draw_banner(painter,
                    Paragraph(painter.art(), shown_.text, std::min(420, screen.width - 40)),
                    {screen.centre().x, 4});
        painter.beat(); // so that it is taken down even from a still screen
    }
}

} // namespace backstep::app
