#include "app/scenes/menu_scene.hpp"
#include "app/scenes/scenes.hpp"
#include "app/scenes/sharing.hpp"

namespace backstep::app {
namespace {

const Puzzle& selected_in(Library& library) {
    const Pack& pack = library.pack();
    return pack.puzzles.at(library.selected);
}

/// What can be done with one puzzle of a pack.
class PackPuzzleScene : public MenuScene {
public:
    explicit PackPuzzleScene(Context& context)
        : MenuScene(context, selected_in(context.library()).title, 200) {
        Library& library = context.library();
        const auto start = [this] {
            this->context().session.open_selected();
            ask(Open{Screen::puzzle});
        };
        const auto edit = [this, &library] {
            make_draft(selected_in(library), library, this->context().notices);
            ask(Open{Screen::editor});
        };
        std::vector<MenuItem> items{
            {.label = "Play", .choose = start, .help = "A win leads on to the next."},
            {.label = "Edit", .choose = edit, .help = "Open it in the editor."},
            {.label = "Copy its code",
             .choose = [&] { copy_code(selected_in(library).board, context.notices); },
             .help = "To paste to a friend."},
        };
        if (library.pack().key == own_pack_key) {
            items.push_back({.label = "Move earlier",
                             .choose = [&library] { library.move_selected(-1); },
                             .value = [&library] { return place_in(library); },
                             .help = "Its place in the pack."});
            items.push_back({.label = "Move later",
                             .choose = [&library] { library.move_selected(1); },
                             .help = "Its place in the pack."});
            items.push_back({.label = "Remove",
                             .choose = [this] { remove(); },
                             .value = [this] { return asked_at_ ? "Again, to be sure" : ""; },
                             .help = "Take it out of the pack for good."});
        }
        set_items(std::move(items));
    }

private:
    static std::string place_in(const Library& library) {
        return std::to_string(library.selected + 1) + " of " +
               std::to_string(library.own_puzzles().size());
    }

    void remove() {
        // The second half of a double click is no answer.
        constexpr Millis time_to_read = 500;
        const Millis now = context().now;
        if (now - std::exchange(asked_at_, now).value_or(now) >= time_to_read) {
            context().library().remove_selected();
            ask(Close{});
        }
    }

    std::optional<Millis> asked_at_;
};

} // namespace

ScenePointer make_pack_puzzle_scene(Context& context) {
    return std::make_unique<PackPuzzleScene>(context);
}

} // namespace backstep::app
