// The game in a web page. The page owns the loop, and calls in once for each frame and each event.
#include "app/game/application.hpp"
#include "app/game/start.hpp"
#include "app/platform/desktop.hpp"
#include "app/platform/page.hpp"
#include "app/platform/sdl_host.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "text/tr.hpp"

namespace backstep::web {
namespace {

using namespace app;

/// The modes that a reload returns to, by the names that the page keeps.
constexpr auto modes = std::to_array<std::pair<Screen, std::string_view>>({
    {Screen::puzzle, "puzzle"},
    {Screen::descent, "descent"},
    {Screen::vault, "descent"},
    {Screen::editor, "editor"},
    {Screen::title, "title"},
});

constexpr auto troubles = std::to_array<std::pair<std::string_view, const char*>>({
    {"blocked", tr_later("This browser will not keep your progress. Before you close the page, "
                         "export it under More.")},
    {"insecure", tr_later("Progress is kept only on an https:// page. Before you close this one, "
                          "export it under More.")},
    {"full", tr_later("The browser's storage is full or failing. The game will keep trying, and "
                      "you can export your progress under More.")},
    {"copy", tr_later("The clipboard refused {text}")},
    {"download",
     tr_later(
         "Some sounds, pictures or languages could not be downloaded. The game will keep trying.")},
});

/// A page may not wait, and is called no more often than the screen can show.
class PageHost : public SdlHost {
public:
    using SdlHost::SdlHost;

    std::optional<TimedEvent> next_event(std::optional<RealTime> /*until*/) override {
        return SdlHost::next_event(0);
    }
    Millis frame_length() override { return tick_length / 2; }
};

class PageBrowser : public Browser {
public:
    void copy(const std::string& text) override { page_copy(text.c_str()); }
    std::optional<std::string> take_pasted() override {
        if (!pasted) {
            page_ask_for_paste(tr("Paste a link, a code or a board:").c_str());
        }
        return std::exchange(pasted, std::nullopt);
    }
    void ask_for_file() override { page_ask_for_file(); }
    void download(const std::string& name, const std::string& contents) override {
        page_download(name.c_str(), contents.data(), contents.size());
    }
    [[nodiscard]] bool is_storage_failing() const override {
        return page_is_storage_failing() != 0;
    }

    std::optional<std::string> pasted;
};

class PageVoice : public Voice {
public:
    bool say(const std::string& words, const std::string& language, Timing timing) override {
        page_say(words.c_str(), language.c_str(), timing == Timing::cutting_off ? 1 : 0);
        return true;
    }
};

struct PageGame {
    PageGame(const std::string& site, bool is_touched)
        : game({.data_folder = "/saves", .starts_with_touch = is_touched},
               {SDL_GetKeyFromScancode, os::local_date, os::random_seed,
                session::Pacing::timed_slices, site, &browser, system_locales(),
                [] { return std::make_unique<PageVoice>(); }}) {}

    Desktop desktop{Desktop::Screen::real};
    PageBrowser browser;
    Application game;
    PageHost host{game.display()};
    Loop loop{host, game};
    std::optional<Screen> noted_base;
};

/// It is never destroyed: a page just ends.
std::optional<PageGame>& running() {
    static std::optional<PageGame> page;
    return page;
}

PageGame& woken() {
    ask_for_frame();
    return running().value();
}

std::string read_passed(const char* file) {
    return os::read_file(os::to_path(file), os::largest_own_file);
}

} // namespace

extern "C" {

void game_start(const char* site, const char* mode, int is_touched) {
    Director& director = running().emplace(site, is_touched != 0).game.director();
    for (const auto& [screen, name] : modes) {
        if (name == mode) {
            director.return_to(screen);
            return;
        }
    }
}

void game_step() {
    PageGame& page = running().value();
    page.loop.run_once();
    const Screen base = page.game.director().base_screen();
    if (std::exchange(page.noted_base, base) != base) {
        const auto mode = std::find_if(modes.begin(), modes.end() - 1,
                                       [base](const auto& one) { return one.first == base; });
        page_note_mode(std::string(mode->second).c_str());
    }
}

void game_save() {
    running().value().game.session().wait_until_saved();
}

void game_take_file(const char* file) {
    woken().game.take_file(os::to_path(file));
}

void game_take_paste(const char* file) {
    PageGame& page = woken();
    page.browser.pasted = read_passed(file);
    page.game.director().handle(Press{Command::paste});
}

void game_take_link(const char* file) {
    Application& game = woken().game;
    open_link(read_passed(file), game.context(), game.director());
}

void game_take_asset(const char* file, const char* name) {
    woken().game.add_asset(name, read_passed(file));
}

void game_tell(const char* trouble, const char* detail) {
    for (const auto& [name, sentence] : troubles) {
        if (name == trouble) {
            woken().game.context().notices.warn(tr(sentence, {{"text", detail}}));
        }
    }
}
}

} // namespace backstep::web
