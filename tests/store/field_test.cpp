#include "store/field.hpp"
#include "support/catch.hpp"

namespace backstep::test {

TEST_CASE("JSON with millions of values is refused unparsed, however they are nested") {
    const std::string many(4'000'001, GENERATE(',', '[', '{'));
    CHECK_THROWS_WITH(store::Field::document(R"({"version":1,"slash":"\\","list":)" + many, 1),
                      mentions("more than 4000000 values"));
}

TEST_CASE("Commas and brackets in a JSON string are not counted as values") {
    const std::string text = '"' + std::string(4'000'001, ',');
    CHECK(store::Field::document(R"({"version":1,"title":"\)" + text + "\"}", 1)["title"].text() ==
          text);
}

} // namespace backstep::test
