#include "core/pack.hpp"
#include "core/utf8.hpp"
#include "descent/bot.hpp"
#include "os/files.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/pseudo_language.hpp"
#include "text/descent_log.hpp"
#include "text/descent_text.hpp"
#include "text/tr.hpp"

#include <set>

namespace backstep::test {

TEST_CASE("A message takes named arguments and a plural, and an argument stays text") {
    CHECK(tr("{b}, {a}", {{"a", 1}, {"b", "{a} %s"}}) == "{a} %s, 1");
    CHECK(tr_n("{count} turn", "{count} turns", 1) == "1 turn");
    CHECK(tr_n("{count} turn", "{count} turns", 0) == "0 turns");
    CHECK(tr_data("A {brace} in a table") == "A {brace} in a table");
}

TEST_CASE("The pseudo-language is 40% longer and has no English but its arguments and buttons") {
    const std::string english = "He faces the gold tile, and turns only by stepping on";
    CHECK(to_utf32(pseudo_translated(english)).size() == (english.size() * 7 + 2) / 5);
    CHECK_FALSE(has_english(pseudo_translated(english)));
    CHECK_THAT(pseudo_translated("Press [undo] for {name}"),
               mentions(" [undo] ") && mentions("{name}"));
    CHECK(has_english("ñó Level"));
}

TEST_CASE("A fault is in English for programs and in the player's language on screen") {
    const PseudoLanguage pseudo;
    try {
        parse_pack("Title\n>....g\n.....\n......\n");
        FAIL("it was not refused");
    } catch (const std::exception& error) {
        CHECK(error.what() == std::string("line 3: row 2 has 5 tiles, but a row has 6"));
        CHECK_FALSE(has_english(tr_sentence(error)));
    }
}

TEST_CASE(
    "Every line that a run logs is a message, and every word from the tables is in the template") {
    const std::string all_messages = os::read_file("../assets/po/backstep.pot");
    std::set<std::string> from_tables;
    const PseudoLanguage restores_english;
    set_language([&from_tables](const Message& message) {
        if (message.context != nullptr && message.context == std::string("data")) {
            from_tables.insert(message.english);
        }
        return pseudo_translated(english_wording(message));
    });
    using Kind = descent::LogLine::Kind;
    std::set<Kind> kinds;
    const auto check = [&kinds](const descent::LogLine& line) {
        const std::string words = text::log_text(line, tables()).text;
        CAPTURE(words);
        REQUIRE((!words.empty() && !has_english(words)));
        kinds.insert(line.kind);
    };
    // Lines that the bot may never cause.
    for (const Kind kind : {Kind::run_began, Kind::took_hold, Kind::departed, Kind::shot_in_vain,
                            Kind::blow_in_vain}) {
        check({.kind = kind, .actor = "goblin", .subject = "knife"});
    }
    for (const descent::HeroClass& hero_class : tables().classes) {
        descent::Run run = start_as_bot(tables(), 1, hero_class);
        descent::Bot bot(descent::BotStyle::careful);
        for (descent::Events events; run.fate == descent::Fate::playing; events.clear()) {
            act(run, bot.decide(descent::View(run)), events);
            for (const descent::LogLine& line : log_lines_of(events, tables())) {
                check(line);
            }
        }
    }
    CHECK(kinds.size() == static_cast<std::size_t>(Kind::saved_text));
    for (const std::string& english : from_tables) {
        CAPTURE(english);
        CHECK(all_messages.find(english.substr(english.rfind('"') + 1) + "\"\n") !=
              std::string::npos);
    }
}

} // namespace backstep::test
