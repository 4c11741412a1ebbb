#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace backstep::text {

struct KnownLanguage {
    std::string_view code;
    /// In that language.
    std::string_view name;
};

inline constexpr std::string_view english_code = "en";

inline constexpr auto languages = std::to_array<KnownLanguage>({
    {english_code, "English"},
    {"de", "Deutsch"},
    {"es", "Español"},
    {"fr", "Français"},
    {"pt_BR", "Português"},
    {"ru", "Русский"},
});

/// The game's language for a locale such as "de", "pt-br" or "fr_CA.UTF-8", if it has one.
std::optional<KnownLanguage> language_for(std::string_view locale);

/// The name of a language's file among the assets. Empty for a code that could not name a file.
std::string catalogue_name(std::string_view code);

} // namespace backstep::text
