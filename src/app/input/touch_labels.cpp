#include "app/input/touch_labels.hpp"

#include "text/tr.hpp"

namespace backstep::app {

std::string touch_label(std::string_view word, InputContext context) {
    static constexpr auto symbols =
        std::to_array<std::pair<std::string_view, const char*>>({{"up", "↑"},
                                                                 {"down", "↓"},
                                                                 {"left", "←"},
                                                                 {"right", "→"},
                                                                 {"previous_page", "←"},
                                                                 {"next_page", "→"},
                                                                 {"skill1", "1"},
                                                                 {"skill2", "2"},
                                                                 {"skill3", "3"},
                                                                 {"skill4", "4"}});
    static constexpr auto names = std::to_array<std::pair<std::string_view, const char*>>({
        {"move", tr_later("Swipe")},       {"strike", tr_later("Strike")},
        {"wait", tr_later("Wait")},        {"back", tr_later("Menu")},
        {"enter", tr_later("Save")},       {"undo", tr_later("Undo")},
        {"redo", tr_later("Redo")},        {"restart", tr_later("Restart")},
        {"preview", tr_later("Preview")},  {"hint", tr_later("Hint")},
        {"shoot", tr_later("Shoot")},      {"explore", tr_later("Explore")},
        {"look", tr_later("Look")},        {"map", tr_later("Map")},
        {"hero", tr_later("Hero")},        {"log", tr_later("Log")},
        {"view", tr_later("View")},        {"ladder", tr_later("Ladder")},
        {"next_brush", tr_later("Brush")}, {"test_play", tr_later("Test play")},
        {"harder", tr_later("Harder")},    {"erase", tr_later("Erase")},
    });
    if (word == "strike" && context == InputContext::editor) {
        return tr("Paint");
    }
    if (word == "pack") {
        return tr_in("what the hero carries", "Bag");
    }
    for (const auto& [name, symbol] : symbols) {
        if (name == word) {
            return symbol;
        }
    }
    for (const auto& [name, label] : names) {
        if (name == word) {
            return tr(label);
        }
    }
    return "";
}

} // namespace backstep::app
