#include "fuzz/readers.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace backstep::test {
namespace {

/// Mostly a digit for a digit, which gets past the syntax and into the checks behind it.
void mutate(std::string& text, Random& random) {
    auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
    const int choice = random.below(10);
    if (const std::size_t digit = text.find_first_of("0123456789", at);
        choice < 5 && digit != std::string::npos) {
        text[digit] = static_cast<char>('0' + random.below(10));
    } else if (choice < 7) {
        text[at] = random.pick(text);
    } else if (choice < 8) {
        text[at] = static_cast<char>(random.below(256));
    } else if (choice < 9) {
        text.insert(at, text.substr(at, static_cast<std::size_t>(random.below(12))));
    } else if (at > 0) {
        text.erase(at, static_cast<std::size_t>(random.below(12)));
    }
}

} // namespace

TEST_CASE("Every reader refuses a binary file with a cause") {
    const std::string picture("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0", 20);
    for (const Reader& reader : readers("data")) {
        CAPTURE(reader.name);
        CHECK_FALSE(reader.read(picture));
    }
}

// scripts/fuzz does this at length, guided by coverage.
TEST_CASE("Every reader either takes damaged input whole or refuses it with a cause") {
    Random random(5, Stream::test);
    for (const Reader& reader : readers("data")) {
        int refused = 0;
        for (int trial = 0; trial < 600; ++trial) {
            std::string text = random.pick(reader.samples);
            CAPTURE(reader.name, trial);
            for (int changes = trial == 0 ? 0 : random.between(1, 3); changes > 0; --changes) {
                mutate(text, random);
            }
            refused += reader.read(text) ? 0 : 1;
            REQUIRE((trial > 0 || refused == 0));
        }
        CHECK(refused > 100);
    }
}

} // namespace backstep::test
