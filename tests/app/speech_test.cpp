#include "app/tour.hpp"
#include "support/catch.hpp"

namespace backstep::test {
namespace {

using Timing = app::Voice::Timing;

struct Listener {
    std::string words;
    std::string language;
    std::vector<Timing> timings;
    bool has_voice = true;
};

class FakeVoice : public app::Voice {
public:
    explicit FakeVoice(Listener& listener) : listener_(listener) {}

    bool say(const std::string& words, const std::string& language, Timing timing) override {
        listener_.words += (listener_.words.empty() ? "" : " ") + words;
        listener_.language = language;
        listener_.timings.push_back(timing);
        return listener_.has_voice;
    }

private:
    Listener& listener_;
};

class SpeakingRig : public Listener, public Rig {
public:
    explicit SpeakingRig(const os::Arguments& arguments)
        : Rig({"--mute"}, {1280, 720}, session::Pacing::slices) {
        open_voice = [this] { return std::make_unique<FakeVoice>(*this); };
        relaunch(arguments);
    }

    std::string heard() { return std::exchange(words, ""); }
    std::string answer_to(SDL_Scancode key) {
        words.clear();
        timings.clear();
        press(key);
        return heard();
    }
};

} // namespace

TEST_CASE("F2 turns speech on and off, and each key's words cut off the last") {
    SpeakingRig rig({});
    CHECK(rig.heard().empty());
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_F2), mentions("Speech is on") &&
                                                   mentions("The Castle. Eight wings") &&
                                                   mentions("Item 1 of 6"));
    const std::string next = rig.answer_to(SDL_SCANCODE_DOWN);
    CHECK(next.starts_with("Puzzles… The Journey"));
    CHECK(rig.timings == std::vector{Timing::cutting_off});
    CHECK(rig.answer_to(SDL_SCANCODE_J) == next);
    rig.wait(5000);
    CHECK(rig.heard().empty());
    rig.relaunch({"--language", "pt"});
    CHECK(rig.language == "pt-BR");
    CHECK_FALSE(rig.answer_to(SDL_SCANCODE_F2).empty());
    CHECK(rig.answer_to(SDL_SCANCODE_DOWN).empty());
}

TEST_CASE("The board, a row and a tile are read on request, and take no turn") {
    SpeakingRig rig({"--board", "[undo] me\n" + sample_board, "--speak"});
    const std::string board =
        "You are on A1, facing right. Goblin on F1, B3, B6. Pillar on B1, E5, C6.";
    CHECK_THAT(rig.heard(), mentions("[undo] me") && mentions("Par, 7") && mentions(board) &&
                                mentions("M reads the board"));
    CHECK(rig.answer_to(SDL_SCANCODE_M) ==
          board + " The board is six by six, with A1 at the top left.");
    CHECK(rig.answer_to(SDL_SCANCODE_V) ==
          "Row 1. You are on A1, facing right. Pillar on B1. Goblin on F1.");
    CHECK(rig.answer_to(SDL_SCANCODE_V) == "Row 2 is empty.");
    rig.press(SDL_SCANCODE_E);
    CHECK(rig.answer_to(SDL_SCANCODE_UP) == "Wall.");
    CHECK(rig.answer_to(SDL_SCANCODE_DOWN) == "A2 is empty.");
    rig.play("D");
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_RIGHT),
               mentions("Goblin on B3. A goblin takes") && mentions("it steps up"));
    CHECK(rig.answer_to(SDL_SCANCODE_SPACE) == "Row 3. Goblin on B3.");
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK(rig.turns() == 0);
    CHECK(rig.answer_to(SDL_SCANCODE_DOWN).starts_with("Goblin B3 to A3. "));
    CHECK(rig.answer_to(SDL_SCANCODE_Z) == "Turn 0. " + board);
}

TEST_CASE(
    "A preview, a hint, a death and a win are spoken, and what follows by itself waits its turn") {
    SpeakingRig rig({"--board", easy_board, "--speak"});
    rig.press(SDL_SCANCODE_TAB);
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_RIGHT),
               mentions("Preview. Goblin on D3 kills you.") && mentions("Right arrow again"));
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_RIGHT),
               mentions("Goblin on D3 kills you.") && !mentions("Preview"));
    rig.wait(3000);
    CHECK_THAT(rig.heard(), mentions("You are on B3") && mentions("Back at the start"));
    CHECK(rig.timings == std::vector{Timing::cutting_off, Timing::afterward});
    CHECK(rig.answer_to(SDL_SCANCODE_TAB) == "Preview is off.");
    rig.choose_in_menu({"Help"});
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_SPACE),
               mentions("H again says more") && !mentions("Par"));
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_H),
               mentions("The ringed foe is on D3, and the marked tile is C3."));
    rig.play("A");
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_SPACE),
               mentions("Goblin on C3 slain. Victory. 2 turns, with help. 1 star.") &&
                   mentions("Achievement"));
}

TEST_CASE("By ear the map is a list, and a room's advice and the keys are told once") {
    SpeakingRig rig({"--speak"});
    rig.play("A");
    CHECK(rig.answer_to(SDL_SCANCODE_DOWN) == "Nothing is open that way.");
    CHECK(rig.answer_to(SDL_SCANCODE_RIGHT).starts_with("1-2: Patience. Not won yet."));
    rig.play("A");
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_SPACE), mentions("passes a turn") && mentions("M reads"));
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_SPACE), !mentions("passes a turn"));
    rig.press(SDL_SCANCODE_ESCAPE);
    CHECK_THAT(rig.answer_to(SDL_SCANCODE_ESCAPE),
               mentions("You are on D4") && !mentions("M reads"));
}

TEST_CASE("Every screen outside Descent and the editor is spoken, with no markup") {
    SpeakingRig rig({});
    tour_every_screen(rig,
                      [&](std::string_view where) {
                          rig.game().context().narrator.read_screen();
                          rig.heard();
                          rig.game().handle(window_event(SDL_WINDOWEVENT_LEAVE));
                          const std::string words = rig.heard();
                          CAPTURE(where, words);
                          CHECK((words.size() > 20 && to_utf32(words).find_first_of(U"[]{}←→\n") ==
                                                          std::u32string::npos));
                          const app::Screen screen = rig.top_screen();
                          CHECK((screen >= app::Screen::creation || screen == app::Screen::editor ||
                                 words.find("not spoken") == std::string::npos));
                      },
                      {"--speak"});
}

TEST_CASE("With no voice the screen says so") {
    Rig silent({"--speak"});
    silent.wait(50);
    CHECK_THAT(silent.screen(), mentions("no voice answers"));
}

TEST_CASE("A voice that stops is noticed") {
    SpeakingRig rig({"--speak"});
    rig.has_voice = false;
    rig.press(SDL_SCANCODE_DOWN);
    rig.wait(50);
    CHECK_THAT(rig.screen(), mentions("no voice answers"));
}

} // namespace backstep::test
