#include "session/language_in_use.hpp"

#include "text/catalogue.hpp"
#include "text/languages.hpp"
#include "text/tr.hpp"

#include <utility>

namespace backstep::session {

LanguageInUse::LanguageInUse(const store::Assets& assets, Notices& notices,
                             std::vector<std::string> system_locales, const std::string& choice)
    : assets_(assets), notices_(notices), system_locales_(std::move(system_locales)) {
    choose(choice);
}

LanguageInUse::~LanguageInUse() {
    if (is_translating_) {
        set_language(english_wording);
    }
}

std::string LanguageInUse::code_for(const std::string& choice) const {
    if (const std::string file = text::catalogue_name(choice);
        !file.empty() && assets_.is_replaced(file)) {
        return choice;
    }
    if (const std::optional<text::KnownLanguage> known = text::language_for(choice)) {
        return std::string(known->code);
    }
    if (!choice.empty()) {
        notices_.warn(tr("The game has no language called {code}.", {{"code", choice}}));
    }
    for (const std::string& locale : system_locales_) {
        if (const std::optional<text::KnownLanguage> known = text::language_for(locale)) {
            return std::string(known->code);
        }
    }
    return std::string(text::english_code);
}

void LanguageInUse::choose(const std::string& choice) {
    code_ = code_for(choice);
    if (std::exchange(is_translating_, false)) {
        set_language(english_wording);
    }
    is_translating_ = assets_.load(text::catalogue_name(code_), [](std::string_view bytes) {
        set_language([catalogue = text::Catalogue(bytes)](const Message& message) {
            return catalogue.wording(message);
        });
    });
}

} // namespace backstep::session
