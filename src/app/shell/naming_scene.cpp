#include "app/shell/naming_scene.hpp"

#include "app/draw/theme.hpp"
#include "app/ui/panel.hpp"
#include "core/title.hpp"
#include "core/utf8.hpp"
#include "text/tr.hpp"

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
constexpr int keyboard_width = columns * key_size.x;
constexpr int page_height = 40 + (letter_rows + 1) * key_size.y;

std::string text_of(int key) {
    const std::string all = std::string(letters) + " \b\n";
    return all.substr(static_cast<std::size_t>(key), 1);
}

/// From the keyboard's corner.
Rect area_of_key(int key) {
    const Point size{key < space_key ? key_size.x : keyboard_width / 3, key_size.y};
    return Rect::at({key % columns * size.x, key / columns * size.y}, size);
}

/// The key beyond this one's edge, or the same one if there is none.
int key_beside(int key, Direction direction) {
    const Rect area = area_of_key(key);
    const Point reach = area.size() / 2 + key_size / 2;
    const Point way = offset_of(direction);
    for (int other = 0; other <= save_key; ++other) {
        if (area_of_key(other).contains(area.centre() + Point{way.x * reach.x, way.y * reach.y})) {
            return other;
        }
    }
    return key;
}

} // namespace

NamingScene::NamingScene(Context& context, std::string heading, std::string suggestion)
    : PageScene(context, std::move(heading), {keyboard_width, page_height}),
      typed_(std::move(suggestion)), focus_(save_key) {}

std::string NamingScene::name() const {
    return make_title(typed_);
}

std::string NamingScene::accept_label() const {
    return tr("Save");
}

std::string NamingScene::way_back() const {
    return tr("[back] Cancel");
}

Point NamingScene::page_size(const Art& art, Point /*room*/) const {
    return {std::max(keyboard_width, art.font(Face::text).width(remark())), page_height};
}

void NamingScene::respond(const Input& input) {
    if (const auto* typed = std::get_if<Typed>(&input)) {
        // Space chooses the key in focus until the player starts to type.
        if (is_typing_ || typed->text != " ") {
            is_typing_ = true;
            type(typed->text);
        }
    } else if (const auto* press = std::get_if<Press>(&input)) {
        handle_press(*press);
    } else if (const auto* pointer = std::get_if<PointerMoved>(&input)) {
        const std::optional<Hotspot> key = context().hotspots.at(Hotspot::cell, pointer->position);
        focus_ = key ? key->index : focus_;
    } else if (const auto* click = std::get_if<Clicked>(&input)) {
        if (const std::optional<Hotspot> key =
                context().hotspots.at(Hotspot::cell, click->position)) {
            type(text_of(key->index));
        }
    }
}

void NamingScene::draw_page(Painter& painter, Rect inside) const {
    inside = inside.centred({keyboard_width, inside.height});
    painter.nine_slice("panel.inset", Rect::at(inside.corner(), {keyboard_width, 19}));
    const Point start = inside.corner() + Point{6, 3};
    std::string_view shown = typed_;
    while (painter.width(shown) > keyboard_width - 14) {
        take_character(shown); // drop from the start, to keep the end visible
    }
    if (is_untouched_) {
        painter.fill(Rect::at(start - Point{1, 0}, {painter.width(shown) + 2, 13}),
                     theme::gold.faded(0.25));
    }
    const int end = start.x + painter.text(shown, start, {theme::text});
    if (painter.beat() / 3 % 2 == 0) {
        painter.fill({end + 1, start.y + 1, 1, 11}, theme::gold);
    }
    painter.text(remark(), {inside.centre().x, inside.y + 22}, {theme::quiet, Align::centre});

    const Point corner = inside.corner() + Point{0, 40};
    for (int key = 0; key <= save_key; ++key) {
        const Rect area = Rect::at(corner + area_of_key(key).corner(), area_of_key(key).size());
        painter.hotspots().add({Hotspot::cell, area, key});
        painter.nine_slice(key == focus_ ? "button.focus" : "button", area);
        painter.text(label_of(key), {area.centre().x, area.y + 2},
                     {key == focus_ ? theme::gold : theme::text, Align::centre});
    }
}

std::vector<KeyHint> NamingScene::keys() const {
    if (is_typing_) {
        return {{tr("[enter] Save")}};
    }
    return {{tr("[strike] Choose")}, {tr("[erase] Erase")}, {tr("[enter] Save")}};
}

void NamingScene::handle_press(const Press& press) {
    if (const std::optional<Direction> direction = direction_of(press.command)) {
        is_typing_ = false;
        focus_ = key_beside(focus_, *direction);
        play(Sound::menu_move);
    } else if (is_press(press, Command::strike) && !is_typing_) {
        type(text_of(focus_));
    } else if (press.command == Command::erase) {
        type("\b");
    }
}

void NamingScene::type(const std::string& text) {
    constexpr std::size_t longest = 40;
    if (text == "\n") {
        name().empty() ? play(Sound::bump) : accept(name());
        return;
    }
    if (std::exchange(is_untouched_, false)) {
        typed_.clear();
    }
    const bool is_spare_space = text == " " && (typed_.empty() || typed_.ends_with(' '));
    if (text == "\b") {
        drop_last_character(typed_);
    } else if (!is_spare_space && to_utf32(typed_ + text).size() <= longest) {
        typed_ += text;
    }
    play(Sound::preview);
}

std::string NamingScene::label_of(int key) const {
    if (key == save_key) {
        return accept_label();
    }
    return key < space_key ? text_of(key) : (key == erase_key ? tr("Erase") : tr("Space"));
}

} // namespace backstep::app
