#pragma once

#include "app/shell/page_scene.hpp"

namespace backstep::app {

/// A bar that is shown while a search runs, and a way to cancel.
class ProgressScene : public PageScene {
protected:
    ProgressScene(Context& context, std::string heading, std::string activity)
        : PageScene(context, std::move(heading), {}), activity_(std::move(activity)) {}

    [[nodiscard]] virtual int percent_done() const = 0;

private:
    [[nodiscard]] Description spoken_page() const final { return {activity_}; }
    void respond(const Input& /*input*/) final {}
    [[nodiscard]] std::string way_back() const final;
    [[nodiscard]] Point page_size(const Art& art, Point room) const final;
    void draw_page(Painter& painter, Rect inside) const final;

    std::string activity_;
};

} // namespace backstep::app
