#pragma once

#include "app/shell/page_scene.hpp"
#include "text/tr.hpp"

namespace backstep::app {

/// Asks for a short name, which can be typed or chosen from a keyboard on screen.
class NamingScene : public PageScene {
public:
    [[nodiscard]] InputContext input_context() const final { return InputContext::typing; }
    [[nodiscard]] bool takes_pasting() const final { return true; }

protected:
    NamingScene(Context& context, std::string heading, std::string suggestion);

    /// What has been typed, as a title.
    [[nodiscard]] std::string name() const;
    /// The line under the name.
    [[nodiscard]] virtual std::string remark() const = 0;
    [[nodiscard]] virtual std::string accept_label() const;
    /// The name is never empty.
    virtual void accept(const std::string& name) = 0;

private:
    [[nodiscard]] Description spoken_page() const final {
        return {remark(), tr_list({typed_, label_of(focus_)})};
    }
    void respond(const Input& input) final;
    void draw_page(Painter& painter, Rect inside) const final;
    [[nodiscard]] std::vector<KeyHint> keys() const final;
    [[nodiscard]] std::string way_back() const final;
    [[nodiscard]] Point page_size(const Art& art, Point room) const final;

    void handle_press(const Press& press);
    void type(const std::string& text);
    [[nodiscard]] std::string label_of(int key) const;

    std::string typed_;
    /// The suggestion is shown as selected, and the first letter typed replaces it.
    bool is_untouched_ = true;
    bool is_typing_ = false;
    int focus_;
};

} // namespace backstep::app
