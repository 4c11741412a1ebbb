#pragma once

#include "app/scenes/scene.hpp"
#include "app/ui/key_hints.hpp"
#include "app/ui/menu.hpp"

namespace backstep::app {

/// A heading, a menu and the focused item's help, in a panel.
class MenuScene : public Scene {
public:
    void handle(const Input& input) override;
    void draw_interface(Painter& painter) override;

protected:
    MenuScene(Context& context, std::string heading, int width);
    void set_items(std::vector<MenuItem> items, std::size_t rows_allowed = Menu::most_rows);
    /// Closes the menu and hands the command to the scene underneath.
    MenuItem command_item(std::string label, Command command, bool is_possible, std::string help);
    MenuItem screen_item(std::string label, Screen screen, std::string help);
    /// Words above the menu, which may hold prompts and pictures.
    void set_preamble(std::string text) { preamble_ = std::move(text); }
    void set_heading(std::string text) { heading_ = std::move(text); }
    /// For a question that must be answered.
    void forbid_going_back() { can_go_back_ = false; }
    void close_also_with(Command opener) { opener_ = opener; }

private:
    std::string heading_;
    int width_;
    std::string preamble_;
    bool can_go_back_ = true;
    Command opener_ = Command::back;
    std::vector<std::string> helps_;
    Menu menu_;
    KeyHints hints_;
};

} // namespace backstep::app
