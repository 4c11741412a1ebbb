#include "text/catalogue.hpp"

#include "core/bad_notation.hpp"
#include "text/po_file.hpp"
#include "text/tr.hpp"

#include <algorithm>

namespace backstep::text {
namespace {

constexpr std::size_t absent = std::string::npos;

std::string key_of(std::string_view context, std::string_view english, std::string_view plural) {
    return std::string(context).append(1, '\0').append(english).append(1, '\0').append(plural);
}

/// Whether every brace is part of an {argument} that the English has too.
bool has_only_known_arguments(std::string_view translation, const PoEntry& entry) {
    const std::string known =
        entry.english + entry.english_plural + (entry.english_plural.empty() ? "" : "{count}");
    for (std::size_t at = 0; (at = translation.find_first_of("{}", at)) != absent;) {
        const std::size_t end = translation.find_first_of("{}", at + 1);
        if (translation[at] != '{' || end == absent || translation[end] != '}') {
            return false;
        }
        const std::string_view opening = translation.substr(at, end - at);
        if (known.find(std::string(opening.substr(0, opening.find(':'))) + "}") == absent) {
            return false;
        }
        at = end + 1;
    }
    return true;
}

} // namespace

Catalogue::Catalogue(std::string_view bytes) {
    for (const PoEntry& entry : parse_po(bytes)) {
        if (!entry.english.empty()) {
            add(entry);
            continue;
        }
        constexpr std::string_view label = "plural=";
        for (const std::string_view header : entry.translations) {
            if (const std::size_t at = header.find(label); at != absent) {
                const std::string_view rule = header.substr(at + label.size());
                plural_rule_ = parse_plural_rule(rule.substr(0, rule.find_first_of(";\n")));
            }
        }
    }
}

void Catalogue::add(const PoEntry& entry) {
    if (entry.is_fuzzy) {
        return;
    }
    std::vector<std::string>& kept =
        translations_[key_of(entry.context, entry.english, entry.english_plural)] =
            entry.translations;
    for (std::string& translation : kept) {
        if (!has_only_known_arguments(translation, entry)) {
            throw BadNotation(msg("the message on line {line} has a brace that its English lacks",
                                  {{"line", entry.line}}));
        }
        if (translation.find('{') == absent) {
            take_forms(translation);
        }
    }
}

void Catalogue::take_forms(std::string& name) {
    const std::string plain = name.substr(0, name.find('|'));
    for (std::size_t bar = 0; (bar = name.rfind('|')) != absent && name.find('=', bar) != absent;
         name.erase(bar)) {
        const std::size_t equals = name.find('=', bar);
        forms_[{plain, name.substr(bar + 1, equals - bar - 1)}] = name.substr(equals + 1);
    }
}

std::string Catalogue::inflected(const Message& message, std::string_view argument,
                                 std::string form) const {
    const bool wants_capital = !form.empty() && form.front() >= 'A' && form.front() <= 'Z';
    if (wants_capital) {
        form.front() = static_cast<char>(form.front() - 'A' + 'a');
    }
    for (const Argument& one : message.arguments) {
        if (const auto found = forms_.find({one.text, form});
            one.name == argument && found != forms_.end()) {
            return wants_capital ? capitalised(found->second) : found->second;
        }
    }
    return std::string("{").append(argument).append("}");
}

std::string Catalogue::wording(const Message& message) const {
    const auto found = translations_.find(
        key_of(message.context != nullptr ? message.context : "", message.english,
               message.english_plural != nullptr ? message.english_plural : ""));
    const auto form = static_cast<std::size_t>(
        message.english_plural != nullptr ? plural_rule_(message.count) : 0);
    if (found == translations_.end() || form >= found->second.size() ||
        found->second[form].empty()) {
        return english_wording(message);
    }
    std::string words = found->second[form];
    // From the end, so that what is put in is not read again.
    for (std::size_t at = words.size(); at > 0 && (at = words.rfind('{', at - 1)) != absent;) {
        const std::string inside = words.substr(at + 1, words.find('}', at) - at - 1);
        if (const std::size_t colon = inside.find(':'); colon != absent) {
            words.replace(at, inside.size() + 2,
                          inflected(message, inside.substr(0, colon), inside.substr(colon + 1)));
        }
    }
    return words;
}

} // namespace backstep::text
