#include "support/catch.hpp"
#include "text/catalogue.hpp"
#include "text/languages.hpp"

namespace backstep::test {
namespace {

const std::string russian = R"po(# A comment
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} turn"
msgid_plural "{count} turns"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Нет"

msgctxt "data"
msgid "witch"
msgstr "ведьма|acc=ведьму|a=а"

#, fuzzy
msgid "Undo"
msgstr "Угадано"

msgid "Redo"
msgstr ""

msgid "You hit the {target}.\n\"Ow\""
msgstr ""
"{target:Acc} бьют, и {target} убит{target:a}.\n"
"\"Ой\""
)po";

std::string in_language(const std::string& file, const Message& message) {
    const text::Catalogue catalogue(file);
    return fill_in(message, [&](const Message& one) { return catalogue.wording(one); });
}

} // namespace

TEST_CASE("A count takes the plural form that the file's rule gives") {
    for (const auto& [count, words] : std::map<int, std::string>{{0, "0 ходов"},
                                                                 {1, "1 ход"},
                                                                 {3, "3 хода"},
                                                                 {11, "11 ходов"},
                                                                 {21, "21 ход"},
                                                                 {112, "112 ходов"},
                                                                 {122, "122 хода"}}) {
        CHECK(in_language(russian, msg_n("{count} turn", "{count} turns", count)) == words);
    }
}

TEST_CASE("A sentence takes the forms of a name, and any other text as it is") {
    const std::string witch = in_language(russian, {.english = "witch", .context = "data"});
    const auto hit = [](const std::string& name) {
        return in_language(russian, msg("You hit the {target}.\n\"Ow\"", {{"target", name}}));
    };
    CHECK(hit(witch) == "Ведьму бьют, и ведьма убита.\n\"Ой\"");
    CHECK(hit("{x:y}").starts_with("{x:y} бьют, и {x:y} "));
}

TEST_CASE("A message that is missing, empty, fuzzy or in another context stays in English") {
    for (const char* english : {"Hint", "Redo", "Undo", "witch", "Gone"}) {
        CHECK(in_language(russian, msg(english)) == english);
    }
}

TEST_CASE("A .po file reads the same with a byte-order mark and any line ends") {
    const std::string line_end = GENERATE("\r\n", "\r", " \n");
    std::string file = "\xEF\xBB\xBF";
    for (const char byte : russian) {
        file += byte == '\n' ? line_end : std::string(1, byte);
    }
    CHECK(in_language(file, msg_n("{count} turn", "{count} turns", 2)) == "2 хода");
}

TEST_CASE("A mistake in a .po file is refused with its line") {
    for (const std::string last :
         {"msgstr \"open", "msgstr \"a\" b", "msgstr[0] \"a\"", "stray", "msgstr “a”"}) {
        CHECK_THROWS_WITH(text::Catalogue("\nmsgid \"{n} up\"\n" + last), mentions("line 3"));
    }
    for (const std::string words : {"{m}", "{n", "n}", "{}", "{{n}}", "{count}"}) {
        CHECK_THROWS_WITH(text::Catalogue("\nmsgid \"{n} up\"\nmsgstr \"" + words + "\""),
                          mentions("line 2") && mentions("brace"));
    }
    for (const std::string& rule :
         {std::string("n +"), std::string("(n"), std::string("n ? 1"), std::string(5000, '(')}) {
        CHECK_THROWS_WITH(text::parse_plural_rule(rule), mentions("plurals"));
    }
    CHECK(text::parse_plural_rule("n % 0")(7) == 0);
}

TEST_CASE("A locale gives its language, however it is written") {
    for (const char* locale : {"pt", "pt_BR", "PT-br", "pt_PT.UTF-8"}) {
        CHECK(text::language_for(locale).value().code == "pt_BR");
    }
    for (const char* locale : {"", "C", "zz_ZZ", "den"}) {
        CHECK_FALSE(text::language_for(locale));
    }
    CHECK(text::catalogue_name("../de").empty());
}

} // namespace backstep::test
