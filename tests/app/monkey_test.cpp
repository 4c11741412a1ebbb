// Random input to the whole game. The sanitizers find what it breaks; the checks here find a screen
// with no way out, and a screen or a command that the input never got to.
#include "app/game/screens.hpp"
#include "app/rig.hpp"
#include "app/screenshot/autoplay.hpp"
#include "app/screenshot/screenshot.hpp"
#include "core/share_code.hpp"
#include "support/catch.hpp"

#include <backstep/notation.hpp>

#include <set>

namespace backstep::test {
namespace {

using app::Command;
using app::Point;
using app::Screen;

constexpr std::array common_keys{SDL_SCANCODE_UP,   SDL_SCANCODE_DOWN,  SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE,
                                 SDL_SCANCODE_SPACE};
/// Several screens give these a meaning of their own.
constexpr std::array aid_keys{SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_R, SDL_SCANCODE_TAB,
                              SDL_SCANCODE_H};

struct UnheardVoice : app::Voice {
    bool say(const std::string& words, const std::string& /*language*/,
             Timing /*timing*/) override {
        return !words.empty();
    }
};

class Monkey {
public:
    explicit Monkey(std::uint64_t seed)
        : random_(seed, Stream::test), rig_({"--mute"}, {640, 480}, session::Pacing::slices) {
        rig_.open_voice = [] { return std::make_unique<UnheardVoice>(); };
    }

    /// With no other thread and no clock, a seed gives the same play every time.
    void play(int inputs) {
        for (int count = 0; count < inputs; ++count) {
            // Some stretches begin with the pad alone, since a few commands have no key.
            const bool is_pad_only = count / 80 % 3 == 2 && count % 80 < 20;
            if (count % 80 == 0) {
                find_the_title();
                start_somewhere(count / 80);
                screens_.insert(director().screen());
                if (!is_pad_only) {
                    random_.one_in(3) ? press(random_.pick(aid_keys)) : choose_far_down();
                }
            }
            is_pad_only ? use_the_pad() : do_something();
            screens_.insert(director().screen());
            rig_.wait(random_.one_in(30) ? 1500 : random_.below(40));
            screens_.insert(director().screen());
            if (random_.one_in(16)) {
                rig_.game().draw(0);
            }
        }
    }

    [[nodiscard]] std::string unreached() const {
        std::string names;
        for (const app::ScreenInfo& info : app::all_screens()) {
            names += screens_.contains(info.screen)
                         ? ""
                         : " screen " + std::to_string(static_cast<int>(info.screen));
        }
        for (int command = 0; command <= static_cast<int>(Command::next_page); ++command) {
            names += commands_.contains(static_cast<Command>(command))
                         ? ""
                         : " command " + std::to_string(command);
        }
        return names;
    }

private:
    app::Director& director() { return rig_.game().director(); }

    /// As a lost player would: click the way to the title if it shows, or else back out, or choose.
    void find_the_title() {
        // The way is found by its English words, among rows that need no scrolling.
        rig_.settings().language.clear();
        rig_.settings().text_size = progress::TextSize::normal;
        rig_.settings().keys.clear();
        rig_.settings().buttons.clear();
        rig_.wait(20);
        for (int tries = 0; director().screen() != Screen::title; ++tries) {
            const std::string text = rig_.screen();
            if (tries > 20) {
                FAIL("there is no way out of: " << text);
            }
            if (text.find("Title screen") != std::string::npos) {
                rig_.click_text("Title screen");
            } else if (director().screen() == Screen::editor_menu ||
                       director().screen() == Screen::descent_pause) {
                rig_.press(SDL_SCANCODE_UP); // it scrolls, and the way out is its last row
            } else {
                rig_.press(director().screen() == Screen::level_up ? SDL_SCANCODE_SPACE
                                                                   : SDL_SCANCODE_ESCAPE);
            }
            rig_.wait(director().screen() == Screen::title ? 0 : 3000);
        }
    }

    /// Random play would never get deep, so some stretches begin where a player might have saved.
    void start_somewhere(int stretch) {
        using app::Moment;
        constexpr std::array depths{Moment::level_up, Moment::vault, Moment::offer, Moment::fight,
                                    Moment::end};
        const std::string seed = std::to_string(random_.below(1000));
        const auto open = [this](std::initializer_list<Screen> screens) {
            for (const Screen screen : screens) {
                director().carry_out(app::Open{screen});
            }
        };
        const int round = stretch / 10;
        switch (stretch % 10) {
        case 0:
            rig_.relaunch(round % 2 == 0 ? os::Arguments{"--mute"}
                                         : os::Arguments{"--mute", "--descent", "--seed", seed});
            break;
        case 1:
            rig_.relaunch({"--mute", "--level", "12", "--seed", seed});
            rig_.wait_for_title("turn 0");
            rig_.settings().preview = false;
            round % 2 == 0 ? rig_.play_shortest_win() : press(SDL_SCANCODE_ESCAPE);
            rig_.wait(1000);
            break;
        case 2:
            rig_.game().session().editor().change_draft({"Mine", parse_board(sample_board)});
            open({Screen::editor, round % 3 == 0 ? Screen::save_draft : Screen::editor_menu});
            if (round % 6 == 0) {
                press_button(SDL_CONTROLLER_BUTTON_X); // only a pad has a button for erasing
            } else if (round % 3 == 1) {
                rig_.wait(100);
                rig_.click_text("Watch the solution");
            }
            break;
        case 3:
            rig_.game().session().editor().change_draft({"", parse_board(sample_board)});
            rig_.game().session().editor().keep_draft("Mine");
            app::stage_scene(rig_.game(), "pack");
            open({Screen::title, Screen::packs});
            if (round % 2 == 0) {
                rig_.drop(files_.write("Sam.txt", easy_board + "\n" + other_board));
                open({Screen::title, Screen::packs, Screen::manage_packs});
                rig_.press(SDL_SCANCODE_SPACE);
            }
            break;
        case 4:
        case 5:
            rig_.game().session().descent().choose_seed(random_.next());
            autoplay_until(
                rig_.game().session().descent(),
                depths[static_cast<std::size_t>(2 * round + stretch % 2) % depths.size()]);
            open({Screen::descent});
            rig_.wait(1000);
            rig_.press(stretch % 4 == 0 ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_UP);
            break;
        case 6: start_in_a_menu(round); break;
        case 7:
            if (round % 3 == 0) {
                rig_.relaunch({"--mute", "--daily", "2026-12-25"});
                rig_.wait_for_title("Daily");
                rig_.settings().preview = false;
                rig_.game().session().puzzles().restart();
                open({Screen::puzzle});
                rig_.play_shortest_win();
                open({Screen::calendar});
                break;
            }
            rig_.relaunch({"--mute", "--level", "51"});
            rig_.wait_for_title("turn 0");
            rig_.game().session().puzzles().skip();
            open({Screen::level_map});
            break;
        case 8: start_in_the_castle(round); break;
        default: director().carry_out(app::Play{{progress::Mode::journey, random_.next(), 100}});
        }
    }

    /// Each time one row further from its end, so that no page behind it is left to luck.
    void start_in_a_menu(int round) {
        const Screen menu =
            std::array{Screen::settings, Screen::creation, Screen::more, Screen::descent_more,
                       Screen::aids}[static_cast<std::size_t>(round % 5)];
        if (menu == Screen::creation) {
            autoplay_until(rig_.game().session().descent(), app::Moment::any);
        } else if (menu == Screen::aids) {
            rig_.relaunch({"--mute", "--board", sample_board});
        }
        director().carry_out(app::Open{menu});
        rig_.play(std::string(static_cast<std::size_t>(1 + round / 5 % 5), 'U') + "A");
    }

    void start_in_the_castle(int round) {
        if (round % 4 == 0) {
            rig_.relaunch({"--mute", "--catacombs", "17"});
            rig_.wait_for_title("turn 0");
            director().carry_out(app::Open{Screen::catacomb_map});
            return;
        }
        // A wing's last room leads to its closing, or to the ending.
        const castle::RoomId last{round % 4 == 1 ? castle::finale.wing
                                                 : random_.below(castle::finale.wing),
                                  castle::main_rooms - 1};
        director().carry_out(app::Play{progress::castle_id(
            campaign(), round % 4 == 3 ? random_.pick(castle::all_rooms()) : last)});
        screens_.insert(director().screen());
        if (round % 4 != 3) {
            rig_.settings().preview = false;
            rig_.game().session().puzzles().restart();
            director().carry_out(app::Open{Screen::puzzle});
            rig_.play_shortest_win();
            rig_.wait(1000);
            rig_.press(SDL_SCANCODE_SPACE);
        }
    }

    Point somewhere() {
        const Point size = rig_.game().display().size();
        const int x = random_.between(-20, size.x + 20);
        return {x, random_.between(-20, size.y + 20)};
    }

    void press(SDL_Scancode key, Uint16 modifiers = KMOD_NONE) {
        send(key_event(key, modifiers, random_.one_in(12)));
    }

    std::string all_that_shows() {
        std::string shown = rig_.screen() + rig_.title() + app::clipboard_text();
        for (const app::DrawnSprite& sprite : rig_.frame().sprites) {
            shown += sprite.name + std::to_string(sprite.at.x) + "," + std::to_string(sprite.at.y);
        }
        return shown;
    }

    /// A command counts only once the game has been seen to answer it.
    void send(const SDL_Event& event) {
        screens_.insert(director().screen());
        app::Controls controls = rig_.game().context().controls;
        const std::optional<app::Input> input =
            controls.translate(event, director().input_context());
        const auto* press = input ? std::get_if<app::Press>(&*input) : nullptr;
        const bool is_new = press != nullptr && !commands_.contains(press->command);
        const std::string before = is_new ? all_that_shows() : "";
        rig_.game().handle(event);
        if (is_new && all_that_shows() != before) {
            commands_.insert(press->command);
        }
    }

    std::string some_text() {
        const Board board = random_board(random_, 4);
        std::string text =
            random_.pick(std::array{format_board(board), format_code(board),
                                    "Café\n" + format_board(board) + "\n\n" + sample_board});
        if (random_.one_in(3)) {
            text[static_cast<std::size_t>(random_.below(static_cast<int>(text.size())))] =
                static_cast<char>(random_.between(1, 255));
        }
        return text;
    }

    void press_button(int button) {
        SDL_Event event{};
        event.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = static_cast<Uint8>(button)};
        send(event);
    }

    void use_the_pad() {
        if (!random_.one_in(3)) {
            press_button(random_.below(SDL_CONTROLLER_BUTTON_MAX));
            return;
        }
        SDL_Event event{};
        event.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                       .axis = static_cast<Uint8>(random_.below(SDL_CONTROLLER_AXIS_MAX))};
        event.caxis.value = static_cast<Sint16>(random_.between(-32768, 32767));
        send(event);
    }

    void do_something_rare() {
        SDL_Event event{};
        switch (random_.below(17)) {
        case 12: press(SDL_SCANCODE_F2); break;
        case 13: rig_.swipe(random_.pick(all_directions), random_.between(10, 200)); break;
        case 14:
        case 15: rig_.tap(somewhere()); break;
        case 16:
            rig_.touch(random_.pick(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}),
                       somewhere());
            break;
        case 0: {
            const int width = random_.between(640, 1000);
            SDL_SetWindowSize(rig_.game().display().window(), width, random_.between(480, 700));
            rig_.pump();
            break;
        }
        case 1:
            SDL_SetClipboardText(some_text().c_str());
            press(SDL_SCANCODE_V, KMOD_CTRL);
            break;
        case 2:
            rig_.drop(files_.write(random_.one_in(5) ? "goblin.png" : "dropped.txt", some_text()));
            break;
        case 3:
            press(random_.pick(std::array{SDL_SCANCODE_C, SDL_SCANCODE_Z, SDL_SCANCODE_Y}),
                  KMOD_CTRL);
            break;
        case 4:
            rig_.game().handle(window_event(random_.pick(std::array{
                SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_MINIMIZED,
                SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_LEAVE})));
            break;
        case 5: event.type = SDL_RENDER_DEVICE_RESET; break;
        case 6:
        case 7:
            event.text = {.type = SDL_TEXTINPUT};
            SDL_strlcpy(event.text.text, random_.pick(std::array{"a", "é", " ", "{", "語", "#"}),
                        sizeof event.text.text);
            break;
        default: event.wheel = {.type = SDL_MOUSEWHEEL, .y = random_.between(-3, 3)};
        }
        rig_.game().handle(event);
    }

    /// Steps at random would seldom get far down a menu.
    void choose_far_down() {
        for (int down = random_.below(12); down > 0; --down) {
            press(SDL_SCANCODE_DOWN);
        }
        press(SDL_SCANCODE_SPACE);
        screens_.insert(director().screen());
    }

    void do_something() {
        const int choice = random_.below(100);
        if (choice < 4) {
            choose_far_down();
        } else if (choice < 44) {
            press(random_.pick(common_keys));
        } else if (choice < 50) {
            press(random_.pick(aid_keys));
        } else if (choice < 57) {
            press(SDL_SCANCODE_ESCAPE);
        } else if (choice < 72) {
            press(static_cast<SDL_Scancode>(random_.between(SDL_SCANCODE_A, SDL_SCANCODE_TAB)));
        } else if (choice < 80) {
            rig_.click(somewhere());
        } else if (choice < 88) {
            const Point point = somewhere();
            rig_.move_mouse(point, random_.one_in(4) ? SDL_BUTTON_LMASK : 0);
        } else if (choice < 96) {
            use_the_pad();
        } else {
            do_something_rare();
        }
    }

    Random random_;
    Rig rig_;
    TempFolder files_;
    std::set<Screen> screens_;
    std::set<Command> commands_;
};

} // namespace

TEST_CASE("Random input reaches every screen and command and finds no dead end") {
    Monkey monkey(1);
    monkey.play(20'000);
    INFO(monkey.unreached());
    CHECK(monkey.unreached().empty());
}

// In ten parts, so that they can share the cores, and since a data folder that grows slows the
// game.
TEST_CASE("A million random inputs do no harm", "[.slow]") {
    for (unsigned part = 1; part <= 10; ++part) {
        DYNAMIC_SECTION(part) {
            Monkey monkey(1 + part);
            monkey.play(100'000);
            INFO(monkey.unreached());
            CHECK(monkey.unreached().empty());
        }
    }
}

} // namespace backstep::test
