#include "app/scenes/sharing.hpp"

#include "app/platform/desktop.hpp"
#include "core/share_code.hpp"
#include "os/program.hpp"
#include "store/board_source.hpp"

namespace backstep::app {

void copy_code(const Board& board, Notices& notices) {
    if (board.goblins.empty()) {
        notices.tell("A puzzle needs a goblin before it has a code.");
        return;
    }
    const std::string code = format_code(board);
    notices.tell((copy_to_clipboard(code) ? "Copied " : "The clipboard refused ") + code);
}

std::vector<Puzzle> paste_puzzles(Notices& notices) {
    try {
        return store::read_pasted_text(clipboard_text());
    } catch (const os::BadInput& error) {
        notices.tell(std::string(error.what()) + ".");
        return {};
    }
}

void make_draft(const Puzzle& puzzle, Library& library, Notices& notices) {
    if (const std::optional<std::string> title = library.open_draft(puzzle)) {
        notices.tell("The board that was in the editor is now " + *title + " in My puzzles.");
    }
}

} // namespace backstep::app
