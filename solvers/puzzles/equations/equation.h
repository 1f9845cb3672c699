#pragma once

#include "solvers/core/base/big_int.h"

#include <QStringList>

#include <vector>

namespace puzzlebench::equations {

inline constexpr int noUnknown = -1;
inline constexpr int deepestBrackets = 100;

/// One character of an operand: a box, a letter, a hidden digit or a written one.
struct Place {
    int unknown = noUnknown;
    int digit = 0;
};

/// A piece of an equation as it is written.
struct Token {
    enum class Type { Operand, Operator, Sign, Relation, Open, Close };

    Type type;
    /// In ASCII, however it was typed. An operand has none.
    char symbol = 0;
    /// The most significant first. A box is an operand of one place.
    std::vector<Place> places;
    /// Where it stands in the equation's text.
    qsizetype start = 0;
    qsizetype length = 0;
};

/// One side of an equation in postfix order, so that a side of any length is evaluated without recursion.
struct Side {
    /// Each is one of + - * / ^, or 0 to push the next operand.
    std::vector<char> program;
    /// A minus sign is a subtraction from an operand without places.
    std::vector<std::vector<Place>> operands;
};

/// Two or more sides. Relation k, one of = < >, stands between sides k and k + 1.
struct Equation {
    QString text;
    std::vector<Token> tokens;
    std::vector<Side> sides;
    std::vector<char> relations;
    /// Each once, in reading order.
    std::vector<int> unknowns;
    /// The units of work that it takes to work out.
    qint64 cost = 0;
};

/// Equations, and the unknowns that they share, numbered in reading order.
struct System {
    std::vector<Equation> equations;
    int boxes = 0;
    /// For a hidden digit, "?" with any label.
    QStringList letters;

    int unknowns() const { return boxes + static_cast<int>(letters.size()); }
};

/// Throws an InputError for the field `equations`. The equation and the position count from 0.
[[noreturn]] void failAt(qsizetype equation, qsizetype position, const QString& cause);

/// Fails at the first fault.
System parse(const QStringList& texts);

/// The one spelling that all cases and encodings of a letter share.
QString canonicalLetter(const QString& letter);

/// Whether a difference of this sign between two sides satisfies the relation.
constexpr bool satisfies(char relation, int sign) {
    return relation == '=' ? sign == 0 : sign == (relation == '<' ? -1 : 1);
}

/// Runs a side's program on any sort of number. `load(k, number)` sets a number to operand k, and
/// `apply(operation, left, right)` leaves its result in `left`, or returns false to give up, which gives
/// null. The caller keeps the stack, so that numbers which own memory reuse it.
template <class Number>
const Number* evaluate(const Side& side, std::vector<Number>& stack, auto load, auto apply) {
    std::size_t height = 0;
    std::size_t operand = 0;
    for (const char operation : side.program) {
        if (operation == 0) {
            if (height == stack.size())
                stack.emplace_back();
            load(operand++, stack[height++]);
        } else if (--height; !apply(operation, stack[height - 1], stack[height])) {
            return nullptr;
        }
    }
    return stack.data();
}

} // namespace puzzlebench::equations
