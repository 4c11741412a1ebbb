#include "app/draw/theme.hpp"
#include "app/menus/screens.hpp"
#include "app/shell/page_scene.hpp"
#include "session/notices.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

/// The notices since the game started, one to a page and the newest first.
class NoticesScene : public BookScene {
public:
    NoticesScene(Context& context, std::vector<std::string> notices)
        : BookScene(context, std::vector(notices.size(), tr("Notices")), {240, 56}),
          notices_(std::move(notices)) {}

    [[nodiscard]] bool has_pictures() const override { return false; }

private:
    [[nodiscard]] std::string spoken_leaf() const override { return notices_[page()]; }

    [[nodiscard]] Point page_size(const Art& art, Point room) const override {
        return size_for_text(
            room, [&](int width) { return Paragraph(art, notices_[page()], width).size().y; });
    }

    void draw_leaf(Painter& painter, Rect inside) const override {
        const Paragraph words(painter.art(), notices_[page()], inside.width);
        words.draw(painter, inside.centre() - Point{0, words.size().y / 2}, theme::text,
                   Align::centre);
    }

    std::vector<std::string> notices_;
};

} // namespace

ScenePointer make_notices_scene(Context& context) {
    const std::deque<std::string>& past = context.notices.past();
    return std::make_unique<NoticesScene>(
        context, past.empty()
                     ? std::vector{tr("There have been no notices since the game started.")}
                     : std::vector(past.rbegin(), past.rend()));
}

} // namespace backstep::app
