#include "core/pack.hpp"
#include "core/share_code.hpp"
#include "core/utf8.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

const std::string rows = ">#...g\n......\n.g....\n......\n....#.\n.g#...\n";
const std::string other = "....../.v..../....../...g../....../......";
const std::string clean =
    "Café ; the first\n" + rows + "\nThe Knight's Tour\n" + other + "\n\n" + rows;

std::vector<Puzzle> clean_puzzles() {
    return {{"Café", parse_board(sample_board)},
            {"The Knight's Tour", parse_board(other)},
            {"", parse_board(sample_board)}};
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string as_utf16(std::string_view text, bool is_big_endian) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t unit = take_character(text);
        const std::string pair{static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
        bytes += is_big_endian ? std::string(pair.rbegin(), pair.rend()) : pair;
    }
    return bytes;
}

} // namespace

TEST_CASE("A pack reads the same however it was typed or saved") {
    const std::string mark = "\xEF\xBB\xBF";
    const std::vector<std::string> forms{
        clean,
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        mark + clean,
        as_utf16(mark + replaced(clean, "\n", "\r\n"), false),
        as_utf16(mark + clean, true),
        as_utf16(clean, false),
        replaced(clean, "é", "\xE9"),
        replaced(replaced(clean, "é", "\xE9"), "...", "\x85"),
        clean.substr(0, clean.size() - 1),
        "\n\n" + replaced(clean, "\n", "\n\n"),
        replaced(clean, "\n\n", "\n"),
        replaced(clean, ".g....\n", ".g....\n\n"),
        "  " + replaced(clean, "\n", " \n\t"),
        replaced(clean, ".", ". "),
        replaced(clean, ".", "\t."),
        replaced(replaced(clean, ".", "\u00A0."), "The K", "The\u00A0K"),
        replaced(replaced(clean, ".g", ".G"), ".v", ".V"),
        replaced(clean, "...", "…"),
        "```text\n" + clean + "```\n",
        replaced(clean, rows, "```\n" + rows + "```\n"),
        replaced(clean, other, "`" + other + "`"),
        replaced(clean, other, "'" + other + "'"),
        replaced(clean, other, format_code(parse_board(other))),
        "My puzzles, 2026\n" + clean,
        "# Puzzles for Sam\n\nSome that I liked.\n=========\n\n" + clean,
        replaced(clean, "The Knight's", "## Harder\n\n### The Knight's"),
        format_pack(clean_puzzles()),
    };
    for (const std::string& form : forms) {
        CAPTURE(form);
        CHECK(parse_pack(form) == clean_puzzles());
    }
}

TEST_CASE("A heading that stands apart is not the first title") {
    CHECK(parse_pack("Good ones\n\n" + rows + "\nSecond\n" + rows).front().title.empty());
}

TEST_CASE("Titles that are close to tiles stay titles") {
    for (const char* title :
         {"Go...", "Egg", "V", "#1", "7.", "Ambush", "Wait...", "a/b", "../../x"}) {
        CAPTURE(title);
        if (is_usable_title(title)) {
            CHECK(parse_pack(std::string(rows).append(title).append("\n").append(rows))
                      .back()
                      .title == title);
        } else {
            CHECK(std::string(title) == "../../x"); // mostly tiles, so it is reported as a row
        }
    }
    for (const char* title : {"", "......", "a;b", "# one", "---", "BKS1 is great", " x"}) {
        CHECK_FALSE(is_usable_title(title));
    }
}

TEST_CASE("A damaged board is reported with its line and cause wherever it stands") {
    const std::string code = format_code(parse_board(other));
    struct Fault {
        std::string board;
        int line;
        std::string cause;
    };
    const std::vector<Fault> faults{
        {replaced(rows, ".g....", ".g..."), 3, "row 3 has 5 tiles"},
        {replaced(rows, ">#...g", ">#...g."), 1, "row 1 has 7 tiles"},
        {replaced(rows, "....#.\n", ""), 1, "the board has 5 rows"},
        {rows + "......\n", 1, "the board has 7 rows"},
        {replaced(rows, "....#.", "..v.#."), 1, "row 5, column 3 holds a second warrior"},
        {replaced(rows, ">", "."), 1, "the board has no warrior"},
        {replaced(rows, "g", "."), 1, "the board has no goblin"},
        {replaced(rows, ">", "W"), 1, "row 1, column 1 holds 'W'"},
        {replaced(rows, ".g#...", "xgxoo."), 6, "row 6, column 1 holds 'x'"},
        {other.substr(7) + "\n", 1, "the board has 5 rows"},
        {replaced(other, ".", "_") + "\n", 1, "row 1, column 1 holds '_'"},
        {replaced(other, "/", "") + "\n", 1, "row 1 has 36 tiles"},
        {code.substr(0, 22) + "\n", 1, "the share code is too short"},
        {"X" + code.substr(1) + "\n", 1, "the share code is damaged"},
        {code.substr(5) + "\n", 1, "the share code is damaged"},
    };
    for (const Fault& fault : faults) {
        for (const std::string& after : {std::string(), "\n" + rows, "Ambush\n" + rows, other}) {
            CAPTURE(fault.board, after);
            const auto expected = [&fault](int lines_before) {
                return mentions("line " + std::to_string(lines_before + fault.line) + ": " +
                                fault.cause);
            };
            CHECK_THROWS_WITH(parse_pack(fault.board + after), expected(0));
            CHECK_THROWS_WITH(
                parse_pack(std::string(rows).append("\nSecond\n").append(fault.board + after)),
                expected(8));
        }
    }
    CHECK_THROWS_WITH(parse_pack("_X__O_\n______\n______\n" + rows), mentions("holds '_'"));
    CHECK_THROWS_WITH(parse_pack(rows + "Lost its board\nNext\n" + rows), mentions("line 7"));
    CHECK_THROWS_WITH(parse_pack("; Backstep pack, format 2\n" + rows), mentions("newer version"));
    CHECK_THROWS_WITH(parse_pack(std::string("PK\3\4\0\0", 6)), mentions("not a text file"));
}

TEST_CASE("No change to one character of a pack loses a board in silence") {
    const std::string pack =
        "One\n" + rows + "\n" + other + "\n" + format_code(parse_board(other)) + "\n" + rows;
    for (std::size_t index = 0; index < pack.size(); ++index) {
        for (const std::string to : {"", "x", "7", ".", "g", "/", "\n", " ", "-"}) {
            const std::string changed = std::string(pack).replace(index, 1, to);
            CAPTURE(changed);
            try {
                const std::vector<Puzzle> puzzles = parse_pack(changed);
                REQUIRE(puzzles.size() == 4);
            } catch (const NotationError& error) {
                REQUIRE_THAT(error.what(), mentions("line "));
            }
        }
    }
}

TEST_CASE("A pack may hold 100000 boards and no more") {
    std::string pack;
    for (std::size_t count = 0; count < most_puzzles; ++count) {
        pack += other + "\n";
    }
    CHECK(parse_pack(pack).size() == 100'000);
    CHECK_THROWS_WITH(parse_pack(pack + other), mentions("line 100001: a pack may hold at most"));
}

} // namespace backstep::test
