// Messages in the player's language. tools/text/extract.py finds every call of these, and of `msg`,
// so give them string literals. Change the language only while no other thread may use it.
//
// {name} is an argument. [name] is a button or an icon, wherever a Paragraph is given prompts.
#pragma once

#include "core/message.hpp"

namespace backstep {

/// The language is English until this is called.
void set_language(Language language);

std::string tr(const Message& message);
std::string tr(const char* english, MessageArguments arguments = {});
std::string tr_n(const char* one, const char* many, std::int64_t count,
                 MessageArguments arguments = {});
std::string tr_in(const char* context, const char* english, MessageArguments arguments = {});

/// Marks a literal in a table, for `tr` to be called on later.
constexpr const char* tr_later(const char* english) {
    return english;
}

/// The same, for `tr_in`.
constexpr const char* tr_later_in(const char* /*context*/, const char* english) {
    return english;
}

/// Text from Descent's tables or the Castle's, or a title from the Gauntlet. It takes no arguments.
std::string tr_data(const std::string& english);

/// A list of whole phrases, such as "reach 3, lasts 2 turns".
std::string tr_list(const std::vector<std::string>& items);

/// For a name that begins a line.
std::string capitalised(std::string_view text);

/// An exception's message, ended as a sentence.
std::string tr_sentence(const std::exception& error);

} // namespace backstep
