#include "text/languages.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace backstep::text {
namespace {

/// "PT" from "pt_BR".
std::u32string language_part(std::string_view locale) {
    std::u32string part = to_utf32(locale.substr(0, locale.find_first_of("_-.@")));
    std::transform(part.begin(), part.end(), part.begin(), to_capital);
    return part;
}

} // namespace

std::optional<KnownLanguage> language_for(std::string_view locale) {
    for (const KnownLanguage& language : languages) {
        if (language_part(language.code) == language_part(locale)) {
            return language;
        }
    }
    return std::nullopt;
}

std::string catalogue_name(std::string_view code) {
    constexpr std::size_t longest = 20;
    const bool is_plain = std::all_of(code.begin(), code.end(), [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
               byte == '-';
    });
    return is_plain && code.size() <= longest ? std::string("po/").append(code).append(".po") : "";
}

} // namespace backstep::text
