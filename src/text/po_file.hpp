// The syntax of gettext's .po files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backstep::text {

struct PoEntry {
    /// Where it begins, from 1.
    int line = 0;
    std::string context;
    /// Empty in the file's header.
    std::string english;
    std::string english_plural;
    /// One, or one for each plural form.
    std::vector<std::string> translations;
    /// gettext guessed it, and nobody has checked it.
    bool is_fuzzy = false;
};

/// Throws NotationError, with the line.
std::vector<PoEntry> parse_po(std::string_view bytes);

} // namespace backstep::text
