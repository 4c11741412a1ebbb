// It has the operators that the rules of real languages use, with the precedence that C gives them.
#include "text/plural_rule.hpp"

#include "core/bad_notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace backstep::text {
namespace {

using Count = std::int64_t;

struct Operator {
    std::string_view symbol;
    int precedence;
    std::function<Count(Count, Count)> apply;
};

class RuleReader {
public:
    explicit RuleReader(std::string_view text) : rest_(text) {
        constexpr std::size_t longest = 400; // which also bounds the depth of the calls below
        require(text.size() <= longest);
    }

    PluralRule whole() {
        PluralRule rule = choice();
        require(take("") && rest_.empty());
        return rule;
    }

private:
    static void require(bool is_so) {
        if (!is_so) {
            throw BadNotation(msg("its rule for plurals cannot be read"));
        }
    }

    bool take(std::string_view symbol) {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ')));
        const bool is_next = rest_.starts_with(symbol);
        rest_.remove_prefix(is_next ? symbol.size() : 0);
        return is_next;
    }

    PluralRule choice() {
        PluralRule test = operation(1);
        if (!take("?")) {
            return test;
        }
        const PluralRule if_so = choice();
        require(take(":"));
        return [test, if_so, if_not = choice()](Count n) {
            return test(n) != 0 ? if_so(n) : if_not(n);
        };
    }

    PluralRule operation(int least_precedence) {
        static const std::array<Operator, 9> operators{{
            {"||", 1, std::logical_or<>()},
            {"&&", 2, std::logical_and<>()},
            {"==", 3, std::equal_to<>()},
            {"!=", 3, std::not_equal_to<>()},
            {"<=", 4, std::less_equal<>()},
            {">=", 4, std::greater_equal<>()},
            {"<", 4, std::less<>()},
            {">", 4, std::greater<>()},
            {"%", 5, [](Count a, Count b) { return b > 0 ? a % b : 0; }},
        }};
        for (PluralRule left = operand();;) {
            const auto found =
                std::find_if(operators.begin(), operators.end(), [&](const Operator& one) {
                    return one.precedence >= least_precedence && take(one.symbol);
                });
            if (found == operators.end()) {
                return left;
            }
            left = [left, found, right = operation(found->precedence + 1)](Count n) {
                return found->apply(left(n), right(n));
            };
        }
    }

    PluralRule operand() {
        if (take("n")) {
            return [](Count n) { return n; };
        }
        if (take("(")) {
            PluralRule inner = choice();
            require(take(")"));
            return inner;
        }
        Count value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        require(error == std::errc());
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return [value](Count /*n*/) { return value; };
    }

    std::string_view rest_;
};

} // namespace

PluralRule parse_plural_rule(std::string_view expression) {
    return RuleReader(expression).whole();
}

} // namespace backstep::text
