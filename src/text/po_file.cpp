#include "text/po_file.hpp"

#include "core/bad_notation.hpp"
#include "core/text_encoding.hpp"

#include <optional>
#include <utility>

namespace backstep::text {
namespace {

std::string_view without_margins(std::string_view line) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\r")));
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// Nothing unless the text is exactly one string in quotation marks.
std::optional<std::string> unquoted(std::string_view text) {
    if (!text.starts_with('"')) {
        return std::nullopt;
    }
    std::string result;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '"') {
            return at + 1 == text.size() ? std::optional(result) : std::nullopt;
        }
        const bool is_escape = text[at] == '\\' && at + 1 < text.size();
        at += is_escape ? 1 : 0;
        result += is_escape && text[at] == 'n' ? '\n' : text[at];
    }
    return std::nullopt;
}

class PoReader {
public:
    /// Says whether the line made sense.
    bool read(std::string_view line, int number) {
        if (line.empty() || line.starts_with('#')) {
            // The flag of an obsolete entry, whose lines begin with #~, is not the next one's.
            is_next_fuzzy_ = !line.starts_with("#~") &&
                             (is_next_fuzzy_ || (line.starts_with("#,") &&
                                                 line.find("fuzzy") != std::string_view::npos));
            return true;
        }
        const std::size_t quote = std::min(line.find('"'), line.size());
        if (quote > 0) {
            field_ = begin_field(without_margins(line.substr(0, quote)), number);
        }
        const std::optional<std::string> text = unquoted(line.substr(quote));
        if (field_ != nullptr && text) {
            *field_ += *text;
        }
        return field_ != nullptr && text;
    }

    std::vector<PoEntry> entries;

private:
    std::string* begin_field(std::string_view keyword, int number) {
        const bool follows_context = std::exchange(was_context_, keyword == "msgctxt");
        if (was_context_ || (keyword == "msgid" && !follows_context)) {
            entries.push_back({.line = number, .is_fuzzy = std::exchange(is_next_fuzzy_, false)});
        }
        if (entries.empty()) {
            return nullptr;
        }
        PoEntry& entry = entries.back();
        if (keyword == "msgctxt" || keyword == "msgid") {
            return was_context_ ? &entry.context : &entry.english;
        }
        if (keyword == "msgid_plural") {
            return &entry.english_plural;
        }
        const bool is_next_form =
            entry.english_plural.empty()
                ? keyword == "msgstr" && entry.translations.empty()
                : keyword == "msgstr[" + std::to_string(entry.translations.size()) + "]";
        return is_next_form ? &entry.translations.emplace_back() : nullptr;
    }

    /// What a line with no keyword goes on with.
    std::string* field_ = nullptr;
    bool was_context_ = false;
    bool is_next_fuzzy_ = false;
};

} // namespace

std::vector<PoEntry> parse_po(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    PoReader reader;
    int number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        if (!reader.read(without_margins(line), number)) {
            throw BadNotation(
                msg("line {line} is not in the form of a .po file", {{"line", number}}));
        }
        rest.remove_prefix(line.size());
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    }
    return std::move(reader.entries);
}

} // namespace backstep::text
