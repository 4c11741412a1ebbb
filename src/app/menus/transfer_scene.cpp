// Taking progress to another device, and bringing it from one.
#include "app/menus/screens.hpp"
#include "app/shell/host_services.hpp"
#include "app/shell/menu_scene.hpp"
#include "app/shell/sharing.hpp"
#include "os/files.hpp"
#include "session/session.hpp"
#include "text/tr.hpp"

namespace backstep::app {
namespace {

class TransferScene : public MenuScene {
public:
    explicit TransferScene(Context& context) : MenuScene(context, tr("Your progress"), 230) {
        std::vector<MenuItem> items{
            {.label = tr("Export"),
             .choose = [this] { export_progress(); },
             .help = tr("One file with your stars, runs, puzzles and packs, for another device or "
                        "a browser.")},
            {.label = tr("Import"),
             .choose = [this] { ask_for_file(); },
             .help =
                 tr("Adds such a file to what you have here. The better of two results is kept.")}};
        if (progress::journey_seeds(context.puzzles().records()).size() > 1) {
            items.push_back({.label = tr("Journey"),
                             .value = [this] { return journey_reached(); },
                             .adjust = [this](int by) { switch_journey(by); },
                             .help = tr("Each device began a Journey and Catacombs of its own. "
                                        "Choose which to go on with.")});
        }
        set_items(std::move(items));
    }

private:
    void export_progress() const {
        try {
            const std::string file =
                hand_over("Backstep progress", ".json", context().session.export_progress(),
                          os::largest_own_file, context());
            context().notices.tell(tr("Saved as {file}", {{"file", file}}));
        } catch (const std::exception& error) {
            context().notices.warn(tr("Not saved: {fault}.", {{"fault", message_of(error)}}));
        }
    }

    void ask_for_file() const {
        if (Browser* const browser = context().services.browser) {
            browser->ask_for_file();
        } else {
            context().notices.tell(tr("Drop the file on this window."));
        }
    }

    [[nodiscard]] std::string journey_reached() const {
        const PuzzleSession& puzzles = context().puzzles();
        return tr("Level {number}",
                  {{"number", frontier(puzzles.records(), puzzles.journey_seed())}});
    }

    void switch_journey(int by) const {
        PuzzleSession& puzzles = context().puzzles();
        const std::vector<std::uint64_t> seeds = progress::journey_seeds(puzzles.records());
        const auto now =
            std::find(seeds.begin(), seeds.end(), puzzles.journey_seed()) - seeds.begin();
        puzzles.switch_journey(
            seeds[static_cast<std::size_t>(now + by + std::ssize(seeds)) % seeds.size()]);
    }
};

} // namespace

ScenePointer make_transfer_scene(Context& context) {
    return std::make_unique<TransferScene>(context);
}

} // namespace backstep::app
