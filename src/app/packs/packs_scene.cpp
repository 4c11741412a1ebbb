#include "app/packs/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "os/files.hpp"
#include "os/program.hpp"
#include "session/editor_session.hpp"
#include "session/notices.hpp"
#include "session/pack_library.hpp"
#include "session/puzzle_session.hpp"
#include "text/puzzle_text.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

class PacksScene : public MenuScene {
public:
    explicit PacksScene(Context& context) : MenuScene(context, tr("Packs"), 230) { list_packs(); }

    void resume() override {
        if (context().packs().list_added() != added_ ||
            context().editor().own_puzzles().size() != own_count_) {
            list_packs();
        }
    }

private:
    void list_packs() {
        std::vector<MenuItem> items{
            pack_item(session::gauntlet_key, tr("Sixty named puzzles, from hard to cruel.")),
            pack_item(session::own_pack_key, tr("What you have saved in the editor.")),
        };
        added_ = context().packs().list_added();
        own_count_ = context().editor().own_puzzles().size();
        for (const std::string& key : added_) {
            items.push_back(
                pack_item(key, tr("Drop a text file on the window to add another pack.")));
        }
        items.push_back({.label = tr("Play from the clipboard"),
                         .choose = asking(Paste{}),
                         .help = tr("A code or a board; Ctrl+V does this anywhere. A pack can be "
                                    "dropped on the window.")});
        if (Browser* const browser = context().services.browser) {
            items.push_back({.label = tr("Open a file…"),
                             .choose = [browser] { browser->ask_for_file(); },
                             .help = tr("A pack, or one puzzle.")});
        }
        items.push_back({.label = tr("Export my puzzles"),
                         .choose = [this] { export_own_pack(); },
                         .help = tr("As a text file to send, and to the clipboard.")});
        if (!added_.empty() || !context().packs().list_removed().empty()) {
            items.push_back(screen_item(tr("Rename or remove packs…"), Screen::manage_packs,
                                        tr("A removed pack can be brought back.")));
        }
        set_items(std::move(items));
    }

    MenuItem pack_item(const std::string& key, std::string help) {
        const auto open = [this, key] {
            try {
                context().packs().open(key);
                ask(Open{Screen::pack});
            } catch (const os::BadInput& error) {
                context().notices.warn(tr_sentence(error));
            }
        };
        return {.label = session::pack_name(key),
                .choose = open,
                .value = constant(progress_in(key)),
                .help = std::move(help)};
    }

    [[nodiscard]] std::string progress_in(const std::string& key) const {
        try {
            const std::vector<Puzzle> puzzles = context().packs().read(key);
            return text::some_of(count_won(context().puzzles().records(), puzzles), puzzles.size());
        } catch (const os::BadInput&) {
            return tr("Unreadable"); // choosing it gives the reason
        }
    }

    void export_own_pack() const {
        const std::vector<Puzzle>& puzzles = context().editor().own_puzzles();
        if (puzzles.empty()) {
            context().notices.tell(
                tr("There is nothing to export until you save a puzzle in the editor."));
            return;
        }
        if (puzzles.size() > most_puzzles) {
            context().notices.warn(tr("Not saved: {fault}.",
                                      {{"fault", msg("it would be larger than a pack may be")}}));
            return;
        }
        const std::string text = format_pack(puzzles);
        const bool is_copied = copy_quietly(text, context());
        try {
            const std::string file = hand_over(session::pack_name(session::own_pack_key), ".txt",
                                               text, os::largest_file, context());
            context().notices.tell(is_copied ? tr("Copied, and saved as {file}", {{"file", file}})
                                             : tr("Saved as {file}", {{"file", file}}));
        } catch (const os::FileError& error) {
            context().notices.warn(
                is_copied ? tr("Copied, but not saved: {fault}.", {{"fault", error.message}})
                          : tr("Not saved: {fault}.", {{"fault", error.message}}));
        }
    }

    std::vector<std::string> added_;
    std::size_t own_count_ = 0;
};

} // namespace

ScenePointer make_packs_scene(Context& context) {
    return std::make_unique<PacksScene>(context);
}

} // namespace backstep::app
