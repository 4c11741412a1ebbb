#include "app/draw/theme.hpp"
#include "app/scenes/page_scene.hpp"
#include "app/scenes/scenes.hpp"
#include "app/ui/panel.hpp"
#include "core/utf8.hpp"

namespace backstep::app {
namespace {

// A keyboard on screen, for a gamepad or a mouse. Under the letters come three wide keys.
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                     "abcdefghijklmnopqrstuvwxyz"
                                     "0123456789'!?";
constexpr int columns = 13;
constexpr int letter_rows = 5;
constexpr int space_key = columns * letter_rows;
constexpr int erase_key = space_key + 1;
constexpr int save_key = space_key + 2;
constexpr Point key_size{18, 18};
constexpr int width = columns * key_size.x;

/// Asks for a title, and keeps the editor's draft under it.
class NamingScene : public PageScene {
public:
    explicit NamingScene(Context& context)
        : PageScene(context, "Save", {width, 40 + (letter_rows + 1) * key_size.y}),
          title_(context.library().drafts().current().title) {
        if (const Library& library = context.library(); title_.empty()) {
            title_ = library.free_title("Puzzle", library.own_puzzles().size() + 1);
        }
    }

    [[nodiscard]] InputContext input_context() const override { return InputContext::typing; }
    [[nodiscard]] bool takes_pasting() const override { return true; }

private:
    void respond(const Input& input) override {
        if (const auto* typed = std::get_if<Typed>(&input)) {
            // Space chooses the key in focus until the player starts to type.
            if (is_typing_ || typed->text != " ") {
                is_typing_ = true;
                type(typed->text);
            }
        } else if (const auto* press = std::get_if<Press>(&input)) {
            handle_press(*press);
        } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
            focus_ = key_at(pointer->position).value_or(focus_);
        } else if (const auto* click = std::get_if<Clicked>(&input)) {
            if (const std::optional<int> key = key_at(click->position)) {
                type(text_of(*key));
            }
        }
    }

    void draw_page(Painter& painter, Rect inside) override {
        painter.nine_slice("panel.inset", Rect::at(inside.corner(), {width, 19}));
        const Point start = inside.corner() + Point{6, 3};
        std::string_view shown = title_;
        constexpr std::size_t more_than_fits = 256; // a pack's title may be any length
        shown.remove_prefix(shown.size() - std::min(shown.size(), more_than_fits));
        while (painter.width(shown) > width - 14) {
            take_character(shown); // the end is where the typing goes on
        }
        if (is_untouched_) {
            painter.fill(Rect::at(start - Point{1, 0}, {painter.width(shown) + 2, 13}),
                         theme::gold.faded(0.25));
        }
        const int end = start.x + painter.text(shown, start, {theme::text});
        if (painter.beat() / 4 % 2 == 0) {
            painter.fill({end + 1, start.y + 1, 1, 11}, theme::gold);
        }
        painter.text(remark(), {inside.centre().x, inside.y + 22}, {theme::quiet, Align::centre});

        corner_ = inside.corner() + Point{0, 40};
        for (int key = 0; key <= save_key; ++key) {
            const Rect area = area_of(key);
            painter.nine_slice(key == focus_ ? "button.focus" : "button", area);
            painter.text(label_of(key), {area.centre().x, area.y + 2},
                         {key == focus_ ? theme::gold : theme::text, Align::centre});
        }
    }

    [[nodiscard]] std::vector<KeyHint> keys() const override {
        if (is_typing_) {
            return {{"{enter} Save"}};
        }
        return {{"{strike} Choose"}, {"{erase} Erase"}, {"{enter} Save"}};
    }
    [[nodiscard]] std::string way_back() const override { return "Cancel"; }

    void handle_press(const Press& press) {
        if (const std::optional<Direction> direction = direction_of(press.command)) {
            is_typing_ = false;
            // To the key that is beyond this one's edge.
            const Rect area = area_of(focus_);
            const Point reach = area.size() / 2 + key_size / 2;
            const Point way = offset_of(*direction);
            focus_ =
                key_at(area.centre() + Point{way.x * reach.x, way.y * reach.y}).value_or(focus_);
            play(Sound::menu_move);
        } else if (is_press(press, Command::strike) && !is_typing_) {
            type(text_of(focus_));
        } else if (press.command == Command::preview) {
            type("\b");
        }
    }

    void type(const std::string& text) {
        constexpr std::size_t longest = 40;
        if (text == "\n") {
            save();
            return;
        }
        if (std::exchange(is_untouched_, false)) {
            title_.clear();
        }
        if (text == "\b") {
            drop_last_character(title_);
        } else if (title_.size() + text.size() <= longest &&
                   !(text == " " && trimmed() != title_) && !(text == " " && title_.empty())) {
            title_ += text;
        }
        play(Sound::preview);
    }

    void save() {
        if (!is_usable_title(trimmed())) {
            play(Sound::bump);
            return;
        }
        context().library().keep_draft(trimmed());
        context().notices.tell("Saved in My puzzles, under Packs.");
        ask(Open{Screen::editor});
    }

    [[nodiscard]] std::string trimmed() const {
        return title_.substr(0, title_.find_last_not_of(' ') + 1);
    }

    [[nodiscard]] bool is_taken() const { return context().library().has_own_puzzle(trimmed()); }

    [[nodiscard]] std::string remark() const {
        if (!title_.empty() && !is_usable_title(trimmed())) {
            return "A title cannot hold ; or look like tiles.";
        }
        return is_taken() ? "This replaces your puzzle of that title."
                          : "Type a title, or choose its letters.";
    }

    static std::string text_of(int key) {
        const std::string all = std::string(letters) + " \b\n";
        return all.substr(static_cast<std::size_t>(key), 1);
    }

    [[nodiscard]] std::string label_of(int key) const {
        if (key == save_key) {
            return is_taken() ? "Replace" : "Save";
        }
        return key < space_key ? text_of(key) : (key == erase_key ? "Erase" : "Space");
    }

    [[nodiscard]] Rect area_of(int key) const {
        const Point size{key < space_key ? key_size.x : width / 3, key_size.y};
        return Rect::at(corner_ + Point{key % columns * size.x, key / columns * size.y}, size);
    }

    [[nodiscard]] std::optional<int> key_at(Point point) const {
        for (int key = 0; key <= save_key; ++key) {
            if (area_of(key).contains(point)) {
                return key;
            }
        }
        return std::nullopt;
    }

    std::string title_;
    /// The title is shown as selected, and the first letter typed replaces it.
    bool is_untouched_ = true;
    bool is_typing_ = false;
    int focus_ = save_key;
    Point corner_;
};

} // namespace

ScenePointer make_naming_scene(Context& context) {
    return std::make_unique<NamingScene>(context);
}

} // namespace backstep::app
