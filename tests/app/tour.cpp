#include "app/tour.hpp"

#include "app/screenshot/screenshot.hpp"
#include "support/pseudo_language.hpp"

namespace backstep::test {

std::vector<std::string> text_faults(Rig& rig, bool may_be_english) {
    const app::FrameLog frame = rig.frame();
    std::vector<std::string> faults(frame.texts.empty() ? 1 : 0, "there is no text");
    const auto note = [&faults](bool is_so, const char* fault, const std::string& text) {
        if (is_so) {
            faults.push_back(fault + text);
        }
    };
    for (const std::string& text : frame.shortened) {
        note(true, "cut short: ", text);
    }
    const app::Rect window = app::Rect::at({}, rig.game().display().size());
    for (auto text = frame.texts.begin(); text != frame.texts.end(); ++text) {
        const app::Rect area = text->area;
        const app::Rect panel = text->panel.value_or(window);
        note(area.overlap(window) != area.overlap(area), "off the screen: ", text->text);
        note(area.x < panel.x || area.right() > panel.right() || area.bottom() > panel.bottom(),
             "off its panel: ", text->text);
        note(!may_be_english && has_english(text->text), "not translated: ", text->text);
        for (auto other = frame.texts.begin(); other != text; ++other) {
            note(area.overlap(other->area) != 0, "overlapping: ", text->text + " / " + other->text);
        }
    }
    for (const app::DrawnText& text : frame.world_texts) {
        note(!may_be_english && has_english(text.text), "not translated: ", text.text);
    }
    return faults;
}

void wait_out_notices(Rig& rig) {
    // These two would end meanwhile.
    const bool is_searching =
        rig.top_screen() == app::Screen::waiting || rig.top_screen() == app::Screen::harder;
    while (!is_searching && !rig.game().context().notices.shown().empty()) {
        rig.wait(1000);
    }
}

void tour_every_screen(Rig& rig, const std::function<void(std::string_view)>& check,
                       const os::Arguments& arguments) {
    const auto start = [&](const char* option, const char* value) {
        os::Arguments all = arguments;
        all.insert(all.end(), {option, value, "--mute"});
        rig.relaunch(all);
    };
    start("--daily", "2026-12-23");
    rig.game().session().descent().choose_seed(3);
    rig.wait_until([&rig] { return rig.game().director().screen() == app::Screen::puzzle; });
    for (const SDL_Scancode key : {SDL_SCANCODE_TAB, SDL_SCANCODE_SPACE, SDL_SCANCODE_TAB,
                                   SDL_SCANCODE_L, SDL_SCANCODE_H, SDL_SCANCODE_H}) {
        rig.press(key);
        check("an aid");
    }
    const std::map<std::string_view, std::string> tours{{"how-to-play", std::string(12, 'R')},
                                                        {"castle", "RRRRDD"},
                                                        {"ending", "R"},
                                                        {"introduction", "RR"},
                                                        {"creation", "RRRRRRDDDDD"},
                                                        {"hero-sheet", "DDDDD"},
                                                        {"title", "DDDDDD"},
                                                        {"pack", "RRRRR"},
                                                        {"map", "R"},
                                                        {"puzzles", "DDDDD"},
                                                        {"more", "DDDDD"},
                                                        {"settings", std::string(15, 'D')},
                                                        {"keys", "DDDU"},
                                                        {"gamepad", std::string(22, 'D')},
                                                        {"pause", "DDDDDDD"},
                                                        {"help-menu", "DDDD"},
                                                        {"puzzle-menu", "DDDD"},
                                                        {"calendar", "LLUUUU"},
                                                        {"statistics", std::string(31, 'R')}};
    for (const std::string_view name : app::scene_names()) {
        rig.settings().four_way_view = false;
        rig.game().director().carry_out(app::Open{app::Screen::title});
        app::stage_scene(rig.game(), name);
        rig.wait(name == "waiting" || name == "harder" ? 0 : 1300);
        check(name);
        for (const char move : tours.contains(name) ? tours.at(name) : "") {
            rig.play({move});
            check(name);
        }
        if (name == "four-way") {
            rig.settings().four_way_view = false;
            rig.press(SDL_SCANCODE_L);
            check("look");
        }
    }
    rig.game().director().carry_out(app::Open{app::Screen::puzzle});
    rig.play_shortest_win();
    rig.wait(1300);
    check("victory");
    rig.game().director().carry_out(app::Open{app::Screen::title});
    check("title after a win");
    for (const char* level : {"1", "2", "3", "6"}) {
        start("--level", level);
        check(level);
    }
    // Each wing's tales, and its room with the longest title and each room that has advice.
    for (int wing = 0; wing < castle::wing_count; ++wing) {
        const std::vector<castle::Room>& rooms = campaign().wing(wing).rooms;
        const auto longest =
            std::max_element(rooms.begin(), rooms.end(), [](const auto& a, const auto& b) {
                return a.title.size() < b.title.size();
            });
        for (auto room = rooms.begin(); room != rooms.end(); ++room) {
            if (room == longest || !room->advice.empty()) {
                rig.game().director().carry_out(app::Play{progress::castle_id(
                    campaign(), {wing, static_cast<int>(room - rooms.begin())})});
                check(room->title);
                rig.game().director().carry_out(app::Open{app::Screen::puzzle});
                check(room->title);
            }
        }
        rig.game().director().carry_out(app::Open{app::Screen::wing_closing});
        check("a closing");
    }
}

} // namespace backstep::test
