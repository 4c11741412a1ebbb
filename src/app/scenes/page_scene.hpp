#pragma once

#include "app/scenes/scene.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// A panel with a heading, whose contents a subclass draws, and keys along the bottom.
class PageScene : public Scene {
public:
    void handle(const Input& input) final;
    void draw_interface(Painter& painter) final;

protected:
    /// `opener` closes it again, as Esc does.
    PageScene(Context& context, std::string heading, Point size, Command opener = Command::back)
        : Scene(context), heading_(std::move(heading)), size_(size), opener_(opener) {}

    virtual void draw_page(Painter& painter, Rect inside) = 0;
    /// Any input but what closes the page.
    virtual void respond(const Input& input);
    /// Any keys besides Esc.
    [[nodiscard]] virtual std::vector<KeyHint> keys() const { return {}; }
    virtual void leave() { close(); }
    void set_heading(std::string heading) { heading_ = std::move(heading); }

private:
    std::string heading_;
    Point size_;
    Command opener_;
    KeyHints hints_;
};

} // namespace backstep::app
