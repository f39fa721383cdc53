#include "engine/core/plural_rule.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <array>

namespace kw {
namespace {

using Value = std::uint64_t;

struct Operator {
    std::string_view sign;
    int precedence; ///< The higher binds first.
    Value (*apply)(Value, Value);
};

/// A sign comes before any shorter one that it starts with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Value a, Value b) -> Value { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Value a, Value b) -> Value { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Value a, Value b) -> Value { return a == b ? 1 : 0; }},
    {"!=", 3, [](Value a, Value b) -> Value { return a != b ? 1 : 0; }},
    {"<=", 4, [](Value a, Value b) -> Value { return a <= b ? 1 : 0; }},
    {">=", 4, [](Value a, Value b) -> Value { return a >= b ? 1 : 0; }},
    {"<", 4, [](Value a, Value b) -> Value { return a < b ? 1 : 0; }},
    {">", 4, [](Value a, Value b) -> Value { return a > b ? 1 : 0; }},
    {"+", 5, [](Value a, Value b) { return a + b; }},
    {"-", 5, [](Value a, Value b) { return a - b; }},
    {"*", 6, [](Value a, Value b) { return a * b; }},
    {"/", 6, [](Value a, Value b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Value a, Value b) { return b == 0 ? 0 : a % b; }},
}};

/// Works out an expression as it reads it.
struct RuleReader {
    std::string_view rest;
    Value count;

    bool take(std::string_view sign) {
        rest = trimmed(rest);
        const bool is_there = rest.starts_with(sign);
        rest.remove_prefix(is_there ? sign.size() : 0);
        return is_there;
    }

    Value conditional() {
        const Value condition = binary(1);
        if (!take("?")) {
            return condition;
        }
        const Value if_true = conditional();
        take(":");
        const Value if_false = conditional();
        return condition != 0 ? if_true : if_false;
    }

    Value binary(int least_precedence) {
        Value left = operand();
        while (true) {
            const auto next =
                std::ranges::find_if(operators,
                                     [&](const Operator& each) {
                                         return each.precedence >= least_precedence && take(each.sign);
                                     }) -
                operators.begin();
            if (next == std::ssize(operators)) {
                return left;
            }
            const Operator& found = operators[static_cast<std::size_t>(next)];
            left = found.apply(left, binary(found.precedence + 1));
        }
    }

    Value operand() {
        if (take("!")) {
            return operand() == 0 ? 1 : 0;
        }
        if (take("(")) {
            const Value inside = conditional();
            take(")");
            return inside;
        }
        if (take("n")) {
            return count;
        }
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        rest.remove_prefix(digits.size());
        return parse_unsigned(digits).value_or(0);
    }
};

} // namespace

std::size_t plural_form(std::string_view rule, std::uint64_t count) {
    return static_cast<std::size_t>(RuleReader{rule, count}.conditional());
}

} // namespace kw
