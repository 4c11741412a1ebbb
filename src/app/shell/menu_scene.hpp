#pragma once

#include "app/shell/page_scene.hpp"
#include "app/ui/menu.hpp"

namespace backstep::app {

/// A page with a menu and the focused item's help.
class MenuScene : public PageScene {
public:
    [[nodiscard]] std::size_t bookmark() const override { return menu_.focus(); }
    void return_to(std::size_t bookmark) override { menu_.focus_on(bookmark); }

protected:
    MenuScene(Context& context, std::string heading, int width, Command opener = Command::back)
        : PageScene(context, std::move(heading), {width, 0}, opener), width_(width) {}

    void set_items(std::vector<MenuItem> items, Menu::Touch touch = Menu::Touch::chooses) {
        menu_ = Menu(std::move(items), touch);
    }
    /// Closes the menus and hands the command to the scene underneath them.
    MenuItem command_item(std::string label, Command command, bool is_possible, std::string help);
    MenuItem screen_item(std::string label, Screen screen, std::string help);
    /// Words above the menu, which may hold prompts and pictures.
    void set_preamble(std::string text) { preamble_ = std::move(text); }

    void respond(const Input& input) override { play(menu_.handle(input, context().hotspots)); }
    [[nodiscard]] std::vector<KeyHint> keys() const override { return {menu_.key_hint()}; }

private:
    [[nodiscard]] Description spoken_page() const final {
        return {aloud(preamble_), menu_.spoken_focus()};
    }
    [[nodiscard]] Point page_size(const Art& art, Point room) const final;
    void draw_page(Painter& painter, Rect inside) const final;
    [[nodiscard]] int preamble_height(const Art& art, int width) const;
    /// The height of the longest help text among the items.
    [[nodiscard]] int help_height(const Art& art, int width) const;

    int width_;
    std::string preamble_;
    Menu menu_;
};

} // namespace backstep::app
