// Events in plain words, for the log.
#pragma once

#include "descent/events.hpp"

#include <string>

namespace backstep::descent {

enum class Tone : std::uint8_t { plain, quiet, good, bad };

struct Line {
    std::string text;
    Tone tone = Tone::plain;

    friend bool operator==(const Line&, const Line&) = default;
};

/// Steps and swings have no line.
std::vector<Line> narrate(const Events& events);

/// "a goblin", "an orc", "the king".
std::string with_article(const MonsterKind& kind);

std::string capitalised(std::string text);

/// "1 turn", "3 turns".
std::string counted(int count, std::string_view thing);

} // namespace backstep::descent
