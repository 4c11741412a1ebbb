#pragma once

#include "app/scenes/page_scene.hpp"
#include "app/ui/menu.hpp"

namespace backstep::app {

/// A page with a menu and the focused item's help.
class MenuScene : public PageScene {
protected:
    MenuScene(Context& context, std::string heading, int width, Command opener = Command::back)
        : PageScene(context, std::move(heading), {width, 0}, opener), width_(width) {}

    void set_items(std::vector<MenuItem> items) { menu_ = Menu(std::move(items)); }
    /// Closes the menu and hands the command to the scene underneath.
    MenuItem command_item(std::string label, Command command, bool is_possible, std::string help);
    MenuItem screen_item(std::string label, Screen screen, std::string help);
    /// Words above the menu, which may hold prompts and pictures.
    void set_preamble(std::string text) { preamble_ = std::move(text); }

    void respond(const Input& input) override { play(menu_.handle(input)); }
    [[nodiscard]] std::vector<KeyHint> keys() const override { return {menu_.key_hint()}; }

private:
    Point fit_page(const Art& art, int tallest) final;
    void draw_page(Painter& painter, Rect inside) final;

    int width_;
    std::string preamble_;
    Menu menu_;
    int preamble_height_ = 0;
    int help_height_ = 0;
};

} // namespace backstep::app
