#pragma once

#include "app/input/input.hpp"
#include "app/platform/voice.hpp"

#include <set>

namespace backstep::app {

/// A screen in words, as plain text.
struct Description {
    /// It is spoken when the screen opens.
    std::string overview;
    /// It is spoken whenever it changes.
    std::string focus;
    /// They are spoken the first time, and on request.
    std::string keys;
};

/// One of the game's messages as plain text, with its [buttons] named and its pictures left out.
std::string aloud(std::string_view message, const Prompts& prompts);

/// Gathers what is to be said after one input or tick, so that no part of it cuts off another.
class Narrator {
public:
    /// Null turns it off.
    void set_voice(std::unique_ptr<Voice> voice);
    [[nodiscard]] bool is_on() const { return voice_ != nullptr; }

    /// Tells of something that has happened.
    void tell(std::string_view words);
    /// The screen will be described as if it had just opened.
    void begin_screen() { is_screen_new_ = true; }
    /// The same, with its keys.
    void read_screen() {
        known_keys_.clear();
        begin_screen();
    }
    /// For a return to a screen with a command, whose answer should not have to wait.
    void skip_overview() { is_screen_new_ = false; }
    void repeat() { tell(last_words_); }

    /// Says what is new. Returns false, and is then off, if the voice has gone.
    bool speak(const Description& screen, std::string language, Voice::Timing timing);

private:
    std::unique_ptr<Voice> voice_;
    std::string untold_;
    std::string focus_;
    std::string last_words_;
    std::set<std::string> known_keys_;
    bool is_screen_new_ = true;
};

} // namespace backstep::app
