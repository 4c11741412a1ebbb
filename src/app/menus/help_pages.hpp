// Every picture is a real board played by the real rules, so the help cannot contradict them.
#pragma once

#include "app/input/input.hpp"
#include "app/platform/units.hpp"
#include "core/position.hpp"

#include <string>
#include <vector>

namespace backstep::app {

struct HelpPicture {
    /// The top left corner of a board.
    std::vector<std::string> rows;
    /// Played over and over. With none, arrows show where the foes will step.
    std::string_view moves;
    std::string caption;

    [[nodiscard]] Point tiles() const {
        return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    }
    [[nodiscard]] Position board() const;
};

struct HelpPage {
    std::string heading;
    std::vector<HelpPicture> pictures;
    std::string text;
    /// For a page whose text needs its pictures.
    std::string spoken_text;
};

std::vector<HelpPage> help_pages(Pointing pointing);

} // namespace backstep::app
