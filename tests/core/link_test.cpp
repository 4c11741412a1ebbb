#include "core/link.hpp"
#include "core/title.hpp"
#include "core/utf8.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace backstep::test {

TEST_CASE("A link with any title reads back as the same puzzle, alone or in a message") {
    Random random(19, Stream::test);
    const std::vector<std::string> parts{
        "a",  "Z", " ", "%", "&title=", "#", ";", "é", "Ж", "<b>", ".", "BKS1-044M-FNB3-CPB2-K2HR",
        "🙂", ")", "\""};
    for (int trial = 0; trial < 300; ++trial) {
        std::string title;
        for (int count = random.below(8); count > 0; --count) {
            title += random.pick(parts);
        }
        const Puzzle puzzle{make_title(title), random_position(random)};
        const std::string link = format_link("https://example.org/a-game/index.html", puzzle);
        CAPTURE(link);
        CHECK(parse_pack(link) == std::vector{puzzle});
        const std::vector<Puzzle> in_prose = parse_pack("Try this (" + link + "). It is hard.");
        REQUIRE(in_prose.size() == 1);
        CHECK(in_prose.front().board == puzzle.board);
        CHECK((puzzle.title.empty() || in_prose.front().title == puzzle.title));
    }
}

} // namespace backstep::test
