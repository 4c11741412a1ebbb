#include "app/packs/screens.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "session/editor_session.hpp"
#include "session/pack_library.hpp"
#include "session/pack_play.hpp"
#include "session/puzzle_session.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

const Puzzle& selected_in(const PackLibrary& packs) {
    return packs.puzzles().at(packs.selected);
}

/// What can be done with one puzzle of a pack.
class PackPuzzleScene : public MenuScene {
public:
    explicit PackPuzzleScene(Context& context)
        : MenuScene(context,
                    session::title_in_pack(context.packs().key(),
                                           selected_in(context.packs()).title,
                                           context.packs().selected),
                    200),
          packs_(context.packs()) {
        const auto start = [this, &context] {
            open_selected(packs_, context.puzzles());
            ask(Open{Screen::puzzle});
        };
        const auto edit = [this, &context] {
            make_draft(Puzzle(selected_in(packs_)), context); // a copy, since the pack may grow
            ask(Open{Screen::editor});
        };
        std::vector<MenuItem> items{
            {.label = tr("Play"), .choose = start, .help = tr("A win leads on to the next.")},
            {.label = tr("Edit"), .choose = edit, .help = tr("Open it in the editor.")},
            {.label = tr("Copy its code"),
             .choose = [this, &context] { copy_code(selected_in(packs_), context); },
             .help = tr("To paste to a friend.")},
        };
        if (packs_.key() == session::own_pack_key) {
            items.push_back({.label = tr("Move earlier"),
                             .choose = [this] { move_to(packs_.selected - 1); },
                             .value = [this] { return place(); },
                             .help = tr("Its place in the pack.")});
            items.push_back({.label = tr("Move later"),
                             .choose = [this] { move_to(packs_.selected + 1); },
                             .help = tr("Its place in the pack.")});
            items.push_back({.label = tr("Remove"),
                             .choose = [this] { remove(); },
                             .value = [this] { return asked_at_ ? tr("Again, to be sure") : ""; },
                             .help = tr("Take it out of the pack for good.")});
        }
        set_items(std::move(items));
    }

private:
    [[nodiscard]] std::string place() const {
        return tr("{place} of {all}",
                  {{"place", packs_.selected + 1}, {"all", packs_.puzzles().size()}});
    }

    void move_to(std::size_t index) {
        if (index < packs_.puzzles().size()) { // an index of -1 wraps, and fails this too
            context().editor().swap_own_puzzles(std::exchange(packs_.selected, index), index);
        }
    }

    void remove() {
        // Ignore a confirmation that comes at once, such as the second half of a double click.
        constexpr Millis time_to_read = 500;
        const Millis now = context().now;
        if (now - std::exchange(asked_at_, now).value_or(now) >= time_to_read) {
            context().editor().remove_own_puzzle(packs_.selected);
            packs_.selected -=
                packs_.selected > 0 && packs_.selected == packs_.puzzles().size() ? 1 : 0;
            ask(Close{});
        }
    }

    PackLibrary& packs_;
    std::optional<Millis> asked_at_;
};

} // namespace

ScenePointer make_pack_puzzle_scene(Context& context) {
    return std::make_unique<PackPuzzleScene>(context);
}

} // namespace backstep::app
