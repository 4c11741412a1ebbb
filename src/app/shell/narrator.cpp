#include "app/shell/narrator.hpp"

#include "text/spoken_board.hpp"
#include "text/tr.hpp"

#include <utility>

namespace backstep::app {
namespace {

std::string bracketed_aloud(std::string_view name, const Prompts& prompts) {
    // In the order of Direction.
    constexpr std::array arrows{tr_later("Up arrow"), tr_later("Down arrow"),
                                tr_later("Left arrow"), tr_later("Right arrow")};
    for (const Direction way : all_directions) {
        if (name == name_of(way)) {
            return tr(arrows[static_cast<std::size_t>(way)]);
        }
        if (name == "icon." + std::string(name_of(way))) {
            return text::direction_name(way);
        }
    }
    if (name == "move") {
        return tr("Arrows");
    }
    // TRANSLATORS: Spoken in place of the picture in "the [icon.cross] tile".
    return name == "icon.cross" ? tr("marked") : prompts(name).value_or(ButtonPicture{}).label;
}

} // namespace

std::string aloud(std::string_view message, const Prompts& prompts) {
    std::string spelt;
    while (!message.empty()) {
        std::string word(message.substr(0, message.find_first_of(" \n")));
        message.remove_prefix(word.size());
        if (const std::size_t close = word.find(']');
            word.starts_with('[') && close != std::string::npos) {
            word.replace(0, close + 1, bracketed_aloud(word.substr(1, close - 1), prompts));
        }
        const bool needs_space = !word.empty() && !spelt.empty() && !spelt.ends_with('\n');
        spelt.append(needs_space ? " " : "")
            .append(word)
            .append(message.starts_with('\n') ? "\n" : "");
        message.remove_prefix(message.empty() ? 0 : 1);
    }
    std::string words;
    text::add_sentence(words, spelt);
    return words;
}

void Narrator::set_voice(std::unique_ptr<Voice> voice) {
    voice_ = std::move(voice);
    untold_.clear();
    read_screen();
}

void Narrator::tell(std::string_view words) {
    if (is_on()) {
        text::add_sentence(untold_, words);
    }
}

bool Narrator::speak(const Description& screen, std::string language, Voice::Timing timing) {
    const bool has_focus_moved = std::exchange(focus_, screen.focus) != screen.focus;
    if (std::exchange(is_screen_new_, false)) {
        tell(screen.overview);
        tell(screen.focus);
        tell(known_keys_.insert(screen.keys).second ? screen.keys : "");
    } else if (has_focus_moved) {
        tell(screen.focus);
    }
    if (untold_.empty()) {
        return true;
    }
    last_words_ = std::exchange(untold_, "");
    std::replace(language.begin(), language.end(), '_', '-');
    if (!voice_->say(last_words_, language, timing)) {
        voice_.reset();
    }
    return is_on();
}

} // namespace backstep::app
