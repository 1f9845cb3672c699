#include "solvers/puzzles/equations/calculator.h"

#include <algorithm>

namespace puzzlebench::equations {
namespace {

/// Below this, two products and their sum fit a machine word.
bool isSmall(Value number) {
    return std::abs(number) < Value{1} << 31;
}

Value digitAt(const Place& place, const Board& board) {
    return place.unknown == noUnknown ? place.digit : board[place.unknown];
}

} // namespace

bool raiseTo(Fraction& number, const Fraction& exponent) {
    if (exponent.get_den() != 1 || (number == 0 && exponent < 0))
        return false;
    if (exponent < 0)
        number = 1 / number;
    // Validation has bounded the exponent; its sign is ignored here.
    const auto times = static_cast<unsigned>(toUint64(abs(exponent.get_num())));
    mpz_pow_ui(number.get_num_mpz_t(), number.get_num_mpz_t(), times);
    mpz_pow_ui(number.get_den_mpz_t(), number.get_den_mpz_t(), times);
    return true;
}

bool isFull(const Equation& equation, const Board& board) {
    return std::ranges::all_of(equation.unknowns, [&](int unknown) { return board[unknown] != unfilled; });
}

bool Calculator::holds(const Equation& equation, const Board& board) {
    for (std::size_t at = 0; at < equation.relations.size(); ++at)
        if (!related(equation.sides[at], equation.relations[at], equation.sides[at + 1], board))
            return false;
    return true;
}

bool Calculator::related(const Side& left, char relation, const Side& right, const Board& board) {
    const auto smallLeft = smallValueOf(left, board);
    const auto smallRight = smallValueOf(right, board);
    if (smallLeft && smallRight) {
        const Value difference =
            smallLeft->numerator * smallRight->denominator - smallRight->numerator * smallLeft->denominator;
        return satisfies(relation, (difference > 0) - (difference < 0));
    }
    const auto exactLeft = valueOf(left, board);
    const auto exactRight = valueOf(right, board);
    return exactLeft && exactRight && satisfies(relation, sgn(*exactLeft - *exactRight));
}

std::optional<Calculator::Small> Calculator::smallValueOf(const Side& side, const Board& board) {
    const auto fits = [](const Small& number) {
        return isSmall(number.numerator) && isSmall(number.denominator) && number.denominator != 0;
    };
    const auto load = [&](std::size_t operand, Small& number) {
        Value value = 0;
        for (const Place& place : side.operands[operand])
            if (isSmall(value))
                value = value * base_ + digitAt(place, board);
        number = {value, 1};
    };
    const auto apply = [&](char operation, Small& left, const Small& right) {
        if (!fits(left) || !fits(right) || operation == '^')
            return false;
        const auto [a, b] = left;
        const auto [c, d] = right;
        if (operation == '*')
            left = {a * c, b * d};
        else if (operation == '/')
            left = {c < 0 ? -a * d : a * d, b * std::abs(c)};
        else
            left = {operation == '+' ? a * d + c * b : a * d - c * b, b * d};
        return true;
    };
    const Small* result = evaluate(side, smallStack_, load, apply);
    return result && fits(*result) ? std::optional(*result) : std::nullopt;
}

std::optional<Fraction> Calculator::valueOf(const Side& side, const Board& board) {
    const auto load = [&](std::size_t operand, Fraction& number) {
        number = 0;
        for (const Place& place : side.operands[operand]) {
            number.get_num() *= base_;
            number.get_num() += gmpOperand(digitAt(place, board));
        }
    };
    const auto apply = [](char operation, Fraction& left, const Fraction& right) {
        if (operation == '^')
            return raiseTo(left, right);
        if (operation == '+')
            left += right;
        else if (operation == '-')
            left -= right;
        else if (operation == '*')
            left *= right;
        else if (right != 0)
            left /= right;
        else
            return false;
        return true;
    };
    const Fraction* result = evaluate(side, stack_, load, apply);
    return result ? std::optional(*result) : std::nullopt;
}

} // namespace puzzlebench::equations
