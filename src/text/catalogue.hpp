// The messages of one language.
//
// A name's translation may list its forms, as in "Wolf|acc=den Wolf|gen=des Wolfs". A sentence asks
// for one with {target:acc}, or with {target:Acc} to have it begin with a capital.
#pragma once

#include "core/message.hpp"
#include "text/plural_rule.hpp"

#include <map>
#include <unordered_map>

namespace backstep::text {

struct PoEntry;

class Catalogue {
public:
    /// Reads a .po file. Throws NotationError, with the line.
    explicit Catalogue(std::string_view bytes);

    /// As a Language gives it. A message that is missing has its English.
    [[nodiscard]] std::string wording(const Message& message) const;

private:
    void add(const PoEntry& entry);
    /// Takes the forms from the end of a name's translation.
    void take_forms(std::string& name);
    /// What stands for {argument:form}.
    [[nodiscard]] std::string inflected(const Message& message, std::string_view argument,
                                        std::string form) const;

    PluralRule plural_rule_ = parse_plural_rule("n != 1");
    /// By context and English.
    std::unordered_map<std::string, std::vector<std::string>> translations_;
    /// By a translated name and the name of the form.
    std::map<std::pair<std::string, std::string>, std::string> forms_;
};

} // namespace backstep::text
