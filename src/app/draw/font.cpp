#include "app/draw/font.hpp"

namespace backstep::app {

std::string_view Font::start_within(std::string_view text, int room) const {
    std::string_view fitting;
    for (std::string_view rest = text; !rest.empty();) {
        take_character(rest);
        const std::string_view longer = text.substr(0, text.size() - rest.size());
        if (!fitting.empty() && width(longer) > room) {
            break;
        }
        fitting = longer;
    }
    return fitting;
}

} // namespace backstep::app
