#include "app/shell/sharing.hpp"

#include "app/platform/desktop.hpp"
#include "app/shell/host_services.hpp"
#include "core/link.hpp"
#include "core/title.hpp"
#include "os/paths.hpp"
#include "os/program.hpp"
#include "session/session.hpp"
#include "store/board_source.hpp"
#include "text/tr.hpp"

namespace backstep::app {

void copy_code(const Puzzle& puzzle, const Context& context) {
    const std::string& site = context.services.site;
    if (puzzle.board.foes().empty()) {
        context.notices.tell(tr("A puzzle needs a foe before it has a code."));
    } else if (site.empty()) {
        copy_text(format_titled_code(puzzle), context);
    } else if (const std::string link = format_link(site, puzzle); copy_quietly(link, context)) {
        context.notices.tell(tr("Copied a link that opens this puzzle in a browser."));
    } else {
        copy_text(link, context);
    }
}

bool copy_quietly(const std::string& text, const Context& context) {
    if (context.services.browser == nullptr) {
        return copy_to_clipboard(text);
    }
    context.services.browser->copy(text);
    return true;
}

void copy_text(const std::string& text, const Context& context) {
    context.notices.tell(copy_quietly(text, context)
                             ? tr("Copied {text}", {{"text", text}})
                             : tr("The clipboard refused {text}", {{"text", text}}));
}

std::string hand_over(const std::string& stem, const std::string& extension,
                      const std::string& contents, std::size_t largest, const Context& context) {
    if (contents.size() > largest) {
        throw os::FileError(os::FileError::writing, os::to_path(stem + extension),
                            os::larger_than(largest));
    }
    if (context.services.browser == nullptr) {
        return os::to_text(context.session.keep_export(stem, extension, contents));
    }
    context.services.browser->download(stem + extension, contents);
    return stem + extension;
}

std::vector<Puzzle> paste_puzzles(const Context& context) {
    Browser* const browser = context.services.browser;
    const std::optional<std::string> text =
        browser != nullptr ? browser->take_pasted() : clipboard_text();
    try {
        return text ? store::read_pack_text(tr("The clipboard"), *text) : std::vector<Puzzle>();
    } catch (const os::BadInput& error) {
        context.notices.tell(tr_sentence(error));
        return {};
    }
}

void tell_of_shortened_titles(const std::vector<Puzzle>& puzzles, Notices& notices) {
    if (std::any_of(puzzles.begin(), puzzles.end(),
                    [](const Puzzle& puzzle) { return was_shortened(puzzle.title); })) {
        notices.warn(tr("A title may have {most} characters. Any longer one was cut short.",
                        {{"most", longest_title}}));
    }
}

void make_draft(const Puzzle& puzzle, const Context& context) {
    if (const std::optional<EditorSession::Kept> kept = context.editor().replace_draft(puzzle)) {
        context.notices.tell(
            kept->title.empty()
                ? tr("Undo brings back the board that was in the editor, even after quitting.")
                : tr("The board that was in the editor is now {title} in My puzzles.",
                     {{"title", kept->title}}));
    }
}

} // namespace backstep::app
