#pragma once

#include <QString>

#include <gmpxx.h>

#include <concepts>
#include <cstdint>
#include <utility>

namespace puzzlebench {

/// GMP knows no type beyond `long`, which has 32 bits on Windows and is not `std::int64_t` on macOS.
template <class Number>
concept LongLong = std::same_as<Number, long long> || std::same_as<Number, unsigned long long>;

mpz_class fromMagnitude(std::uint64_t magnitude, bool negative);

/// The same number in a type that GMP takes.
template <class Number>
decltype(auto) gmpOperand(const Number& number) {
    if constexpr (!LongLong<Number>)
        return number;
    else if constexpr (sizeof(Number) == sizeof(long))
        return static_cast<std::conditional_t<std::is_signed_v<Number>, long, unsigned long>>(number);
    else if (const auto bits = static_cast<std::uint64_t>(number); std::cmp_less(number, 0))
        return fromMagnitude(0 - bits, true);
    else
        return fromMagnitude(bits, false);
}

/// GMP's integer, which converts from and to 64 bits on every system.
class BigInt : public mpz_class {
public:
    BigInt() = default;
    using mpz_class::mpz_class;
    BigInt(const mpz_class& number) : mpz_class(number) {}
    BigInt(mpz_class&& number) noexcept : mpz_class(std::move(number)) {}
    template <LongLong Number>
    BigInt(Number number) : mpz_class(gmpOperand(number)) {}

    template <class Other>
        requires(!std::derived_from<Other, mpz_class>)
    BigInt& operator=(const Other& other) {
        mpz_class::operator=(gmpOperand(other));
        return *this;
    }
    template <class Other>
    BigInt& operator+=(const Other& other) {
        mpz_class::operator+=(gmpOperand(other));
        return *this;
    }
    template <class Other>
    BigInt& operator-=(const Other& other) {
        mpz_class::operator-=(gmpOperand(other));
        return *this;
    }
    template <class Other>
    BigInt& operator*=(const Other& other) {
        mpz_class::operator*=(gmpOperand(other));
        return *this;
    }
    template <class Other>
    BigInt& operator/=(const Other& other) {
        mpz_class::operator/=(gmpOperand(other));
        return *this;
    }

    static BigInt factorial(std::integral auto number) { return mpz_class::factorial(gmpOperand(number)); }

private:
    // They would lose bits where `long` is narrow; see toInt64.
    using mpz_class::get_si;
    using mpz_class::get_ui;
};

bool fitsInt64(const mpz_class& number);
/// The lowest 64 bits, in two's complement.
std::int64_t toInt64(const mpz_class& number);
std::uint64_t toUint64(const mpz_class& number);

/// GMP must not see an exception, and by itself it aborts. This has it print a message and exit.
void exitWhereGmpLacksMemory(int status);

QString toText(const BigInt& number);

/// Grouped digits, or "1.23 × 10⁴⁵" where the number has more than `mostDigits` of them.
QString brief(const BigInt& number, int mostDigits = 24);

/// Works past the range of a double. The number must be positive.
double decimalLog(const BigInt& number);

} // namespace puzzlebench

// These stand beside GMP's own operators, so that they are found in the same way.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PUZZLEBENCH_GMP_OPERATOR(op, Result)                                                                 \
    template <class T, class U, puzzlebench::LongLong Number>                                                \
    Result operator op(const __gmp_expr<T, U>& left, Number right) {                                         \
        return left op puzzlebench::gmpOperand(right);                                                       \
    }                                                                                                        \
    template <class T, class U, puzzlebench::LongLong Number>                                                \
    Result operator op(Number left, const __gmp_expr<T, U>& right) {                                         \
        return puzzlebench::gmpOperand(left) op right;                                                       \
    }
// NOLINTEND(bugprone-macro-parentheses)
template <class T>
using GmpValue = __gmp_expr<T, T>;
PUZZLEBENCH_GMP_OPERATOR(+, GmpValue<T>)
PUZZLEBENCH_GMP_OPERATOR(-, GmpValue<T>)
PUZZLEBENCH_GMP_OPERATOR(*, GmpValue<T>)
PUZZLEBENCH_GMP_OPERATOR(/, GmpValue<T>)
PUZZLEBENCH_GMP_OPERATOR(%, GmpValue<T>)
PUZZLEBENCH_GMP_OPERATOR(==, bool)
PUZZLEBENCH_GMP_OPERATOR(!=, bool)
PUZZLEBENCH_GMP_OPERATOR(<, bool)
PUZZLEBENCH_GMP_OPERATOR(<=, bool)
PUZZLEBENCH_GMP_OPERATOR(>, bool)
PUZZLEBENCH_GMP_OPERATOR(>=, bool)
#undef PUZZLEBENCH_GMP_OPERATOR
