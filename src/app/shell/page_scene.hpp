#pragma once

#include "app/shell/scene.hpp"
#include "app/ui/key_hints.hpp"

namespace backstep::app {

/// A panel with a heading, whose contents a subclass draws, and keys along the bottom.
class PageScene : public Scene {
public:
    void handle(const Input& input) override;
    void draw_interface(Painter& painter) const final;
    [[nodiscard]] Description spoken() const final;
    [[nodiscard]] Point least_size() const override {
        return size_.x <= widest_narrow_page ? narrow_screen : wide_screen;
    }

protected:
    /// `opener` is the command that opens the page. Like Esc, it also closes it.
    PageScene(Context& context, std::string heading, Point size, Command opener = Command::back)
        : Scene(context), heading_(std::move(heading)), size_(size), opener_(opener) {}

    /// For a page whose size depends on its words. `room` is the most that the window allows.
    [[nodiscard]] virtual Point page_size(const Art& /*art*/, Point /*room*/) const {
        return size_;
    }
    /// The usual size, widened and then made taller until the text fits. `height_for` gives the
    /// text's height at a width.
    [[nodiscard]] Point size_for_text(Point room, const std::function<int(int)>& height_for) const;
    /// Larger text has left the screen short, so the page may get less height than it asks for.
    [[nodiscard]] bool is_cramped() const;
    virtual void draw_page(Painter& painter, Rect inside) const = 0;
    /// Without the heading and the keys.
    [[nodiscard]] virtual Description spoken_page() const;
    /// Handles any input other than the keys that close the page.
    virtual void respond(const Input& input);
    /// Any keys besides Esc.
    [[nodiscard]] virtual std::vector<KeyHint> keys() const { return {}; }
    /// The key hint for Esc. If it is empty, Esc does not close the page.
    [[nodiscard]] virtual std::string way_back() const;
    virtual void leave() { close(); }
    void set_heading(std::string heading) { heading_ = std::move(heading); }

private:
    [[nodiscard]] std::vector<KeyHint> all_keys() const;

    static constexpr int widest_narrow_page = 240;

    std::string heading_;
    Point size_;
    Command opener_;
};

/// Pages that are turned one by one.
class BookScene : public PageScene {
public:
    [[nodiscard]] bool has_pictures() const override { return true; }

protected:
    BookScene(Context& context, std::vector<std::string> headings, Point size)
        : PageScene(context, headings.front(), size), headings_(std::move(headings)) {}

    [[nodiscard]] std::size_t page() const { return page_; }
    virtual void draw_leaf(Painter& painter, Rect inside) const = 0;
    virtual void begin_page() {}
    [[nodiscard]] virtual std::string spoken_leaf() const;

private:
    void draw_page(Painter& painter, Rect inside) const final;
    [[nodiscard]] Description spoken_page() const final;
    void respond(const Input& input) final;
    [[nodiscard]] std::vector<KeyHint> keys() const final;
    [[nodiscard]] bool is_last() const { return page_ + 1 == headings_.size(); }

    std::vector<std::string> headings_;
    std::size_t page_ = 0;
};

/// The `heading` of each page.
template <typename Pages>
std::vector<std::string> headings_of(const Pages& pages) {
    std::vector<std::string> headings;
    headings.reserve(pages.size());
    for (const auto& page : pages) {
        headings.emplace_back(page.heading);
    }
    return headings;
}

} // namespace backstep::app
