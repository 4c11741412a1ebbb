#include "app/platform/desktop.hpp"
#include "app/scenes/menu_scene.hpp"
#include "app/scenes/scenes.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"

namespace backstep::app {
namespace {

class PacksScene : public MenuScene {
public:
    explicit PacksScene(Context& context) : MenuScene(context, "Packs", 230) {
        const Library& library = context.library();
        std::vector<MenuItem> items{
            pack_item(gauntlet_key, "Sixty named puzzles, from hard to cruel."),
            pack_item(own_pack_key, "What you have saved in the editor."),
        };
        items.back().value = [&library] { return std::to_string(library.own_puzzles().size()); };
        for (const std::string& key : library.added_packs()) {
            items.push_back(pack_item(key, "Drop a text file on the window to add another pack."));
        }
        items.push_back({.label = "Play from the clipboard",
                         .choose = asking(Paste{}),
                         .help = "A code or a board; Ctrl+V does this anywhere. A pack can be "
                                 "dropped on the window."});
        items.push_back({.label = "Export my puzzles",
                         .choose = [this] { export_own_pack(); },
                         .help = "As a text file to send, and to the clipboard."});
        set_items(std::move(items));
    }

private:
    MenuItem pack_item(const std::string& key, std::string help) {
        const auto open = [this, key] {
            try {
                context().library().open(key);
                ask(Open{Screen::pack});
            } catch (const os::BadInput& error) {
                context().notices.warn(std::string(error.what()) + ".");
            }
        };
        return {.label = pack_name(key), .choose = open, .help = std::move(help)};
    }

    void export_own_pack() const {
        const Library& library = context().library();
        if (library.own_puzzles().empty()) {
            context().notices.tell(
                "There is nothing to export until you save a puzzle in the editor.");
            return;
        }
        const bool is_copied = copy_to_clipboard(format_pack(library.own_puzzles()));
        try {
            context().notices.tell((is_copied ? "Copied, and saved as " : "Saved as ") +
                                   os::to_text(library.export_own_pack()));
        } catch (const os::FileError& error) {
            context().notices.warn(std::string("The game ") + error.what() + ".");
        }
    }
};

} // namespace

ScenePointer make_packs_scene(Context& context) {
    return std::make_unique<PacksScene>(context);
}

} // namespace backstep::app
