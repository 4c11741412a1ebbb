
#include "core/date.hpp"
#include "core/utf8.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <backstep/notation.hpp>

namespace backstep::test {
namespace {

std::string with_line_ends(const std::string& line_end) {
    std::string text;
    for (const char symbol : sample_board) {
        text += symbol == '/' ? line_end : std::string(1, symbol);
    }
    return text + line_end;
}

} // namespace

TEST_CASE("Boards and moves survive being written and read") {
    Random random(4, Stream::test);
    for (int round = 0; round < 500; ++round) {
        const Board board = random_board(random);
        REQUIRE(parse_board(format_board(board)) == board);
    }
    CHECK(format_moves(parse_moves("UDLRA")) == "UDLRA");
}

TEST_CASE("Rows may be separated by any line end") {
    CHECK(parse_board(with_line_ends(GENERATE("\n", "\r\n", "\r"))) == parse_board(sample_board));
}

TEST_CASE("A bad board is refused with its fault and its place") {
    const auto fault = [](const std::string& text, const std::string& part) {
        CHECK_THROWS_WITH(parse_board(text), mentions(part));
    };
    fault("", "empty");
    fault(">....g/...../....../....../....../......", "row 2 has 5 tiles");
    fault(">....g/....../....../....../......", "5 rows");
    fault(sample_board + "/......", "7 rows");
    fault(">....g/....../..x.../....../....../......", "row 3, column 3 holds 'x'");
    fault(">....g/....../.é..../....../....../......", "row 3, column 2 holds U+00E9");
    fault(">....g/....../....../...v../....../......", "row 4, column 4 holds a second warrior");
    fault(".....g/....../....../....../....../......", "no warrior");
    fault(">...../....../....../....../....../......", "no goblin");
    CHECK_THROWS_WITH(parse_moves("UDx"), mentions("move 3 is 'x'"));
}

TEST_CASE("Dates are read strictly") {
    CHECK(format_date(parse_date("2024-02-29")) == "2024-02-29");
    CHECK(format_date(parse_date("0001-01-01")) == "0001-01-01");
    CHECK(day_of_week(parse_date("2026-12-25")) == 4);
    CHECK_THROWS_WITH(parse_date("2026-02-29"), mentions("no day 2026-02-29"));
    CHECK_THROWS_WITH(parse_date("0000-01-01"), mentions("no day"));
    CHECK_THROWS_WITH(parse_date("2026-1-5"), mentions("YYYY-MM-DD"));
}

TEST_CASE("UTF-8 is decoded and bad bytes are replaced one by one") {
    for (const char32_t character : {U'a', U'é', U'Σ', U'…', U'\U0001F5E1'}) {
        const std::string bytes = to_utf8(character);
        std::string_view text = bytes;
        CHECK((take_character(text) == character && text.empty()));
    }
    for (std::string_view text : {"\x80z", "\xC3z", "\xC0\xAF", "\xED\xA0\x80", "\xFF", "\xE2"}) {
        const std::size_t size = text.size();
        CHECK((take_character(text) == replacement_character && text.size() == size - 1));
    }
}

} // namespace backstep::test
