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

private:
    std::string heading_;
    int width_;
    std::vector<std::string> helps_;
    Menu menu_;
    KeyHints hints_;
};

} // namespace backstep::app
