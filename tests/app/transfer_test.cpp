// Links, a browser's ways of copying and saving, and taking progress to another device.
#include "app/descent_rig.hpp"
#include "app/game/start.hpp"
#include "core/link.hpp"
#include "core/share_code.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "store/progress_file.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

struct FakeBrowser : app::Browser {
    void copy(const std::string& text) override { clipboard = text; }
    std::optional<std::string> take_pasted() override { return clipboard; }
    void ask_for_file() override { ++files_asked_for; }
    void download(const std::string& name, const std::string& contents) override {
        downloads[name] = contents;
    }
    [[nodiscard]] bool is_storage_failing() const override { return is_failing; }

    std::string clipboard;
    std::map<std::string, std::string> downloads;
    int files_asked_for = 0;
    bool is_failing = false;
};

void follow_link(Rig& rig, const std::string& fragment) {
    app::open_link(fragment, rig.game().context(), rig.game().director());
    rig.wait(50);
}

store::ProgressFile progress_in(Rig& rig) {
    return store::parse_progress_file(rig.game().session().export_progress(), tables());
}

} // namespace

TEST_CASE("A link opens its puzzle or today's, and a bad one says why") {
    Rig rig({"--mute"});
    const std::string code = format_code(parse_board(sample_board));
    follow_link(rig, code + "&title=%5Bundo%5D%20%7Bx%7D%3Cb%3E");
    CHECK(rig.puzzle().level.board == Position(parse_board(sample_board)));
    CHECK_THAT(rig.screen(), mentions("[undo] {x}<b>"));
    follow_link(rig, code.substr(0, code.size() - 1) + "0");
    CHECK_THAT(rig.screen(), mentions("The link") && mentions("[undo] {x}<b>"));
    follow_link(rig, "daily");
    rig.wait_for_title("turn 0");
    CHECK(rig.puzzle().id == progress::daily_id(rig.today));
}

TEST_CASE("With a site's address a copied puzzle is a link, which pastes as the same puzzle") {
    FakeBrowser browser;
    Rig rig;
    rig.site = "https://example.org/backstep/";
    rig.browser = GENERATE(false, true) ? &browser : nullptr;
    rig.relaunch({"--board", "Hold still!\n" + sample_board, "--mute"});
    rig.press(SDL_SCANCODE_C, KMOD_LCTRL);
    CHECK((rig.browser != nullptr ? browser.clipboard : app::clipboard_text()) ==
          rig.site + "#BKS1-044M-FNB3-CPB2-K2HR&title=Hold%20still%21");
    follow_link(rig, format_code(parse_board(easy_board)));
    rig.press(SDL_SCANCODE_V, KMOD_LCTRL);
    CHECK(rig.puzzle().origin.title == "Hold still!");
}

TEST_CASE("In a browser files are downloaded and chosen, and failing storage shows") {
    FakeBrowser browser;
    Rig rig;
    rig.browser = &browser;
    rig.relaunch({"--mute"});
    CHECK_THAT(rig.screen(), !mentions("Quit") && !mentions("Not saving"));
    rig.choose({"More", "Your progress", "Export", "Import"});
    CHECK(browser.downloads.at("Backstep progress.json") == rig.game().session().export_progress());
    CHECK(browser.files_asked_for == 1);
    browser.is_failing = true;
    CHECK_THAT(rig.screen(), mentions("Not saving"));
}

TEST_CASE("Progress that is exported and dropped on another copy is added to its own") {
    Rig rig({"--room", "1-1", "--mute"});
    rig.play_shortest_win();
    rig.paste("One\n" + easy_board + "\nTwo\n" + other_board);
    rig.game().director().carry_out(app::Open{app::Screen::transfer});
    rig.choose({"Export"});
    const TempFolder post;
    const auto file =
        post.write("renamed (1).txt", rig.data().read("exports/Backstep progress.json"));
    rig.quit();
    std::filesystem::remove_all(rig.data().path());

    rig.relaunch({"--room", "1-2", "--mute"});
    rig.play_shortest_win();
    rig.drop(file);
    CHECK_THAT(rig.screen(), mentions("added to yours"));
    CHECK(rig.game().session().puzzles().castle_progress().all_wins() == 2);
    CHECK(rig.game().session().packs().list_added().size() == 1);
    const store::ProgressFile once = progress_in(rig);
    rig.relaunch({os::to_text(file), "--mute"});
    CHECK(progress_in(rig) == once);
}

TEST_CASE("A progress file that is damaged or too new is refused, and changes nothing") {
    Rig rig({"--room", "1-1", "--mute"});
    rig.play_shortest_win();
    const store::ProgressFile before = progress_in(rig);
    std::string text = os::read_file(data_path("progress-v1.json"));
    const bool is_newer = GENERATE(false, true);
    is_newer ? text.replace(text.find("\"version\": 1"), 12, "\"version\": 9")
             : text.erase(text.size() / 2);
    const TempFolder post;
    rig.drop(post.write("progress.json", text));
    CHECK_THAT(rig.screen(), mentions("progress.json cannot be used"));
    CHECK(progress_in(rig) == before);
}

} // namespace backstep::test
