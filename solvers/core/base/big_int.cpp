#include "solvers/core/base/big_int.h"

#include "solvers/core/base/text.h"

#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace puzzlebench {
namespace {

std::atomic<int> statusWithoutMemory = 1;

void* orExit(void* memory) {
    if (memory)
        return memory;
    std::fputs("stopped at the limit of the machine's memory\n", stderr);
    std::_Exit(statusWithoutMemory);
}

} // namespace

void exitWhereGmpLacksMemory(int status) {
    statusWithoutMemory = status;
    mp_set_memory_functions([](std::size_t bytes) { return orExit(std::malloc(bytes)); },
                            [](void* old, std::size_t, std::size_t bytes) {
                                // NOLINTNEXTLINE(bugprone-suspicious-realloc-usage)
                                return orExit(std::realloc(old, bytes));
                            },
                            nullptr);
}

mpz_class fromMagnitude(std::uint64_t magnitude, bool negative) {
    mpz_class number;
    mpz_import(number.get_mpz_t(), 1, -1, sizeof magnitude, 0, 0, &magnitude);
    if (negative)
        number = -number;
    return number;
}

bool fitsInt64(const mpz_class& number) {
    return mpz_sizeinbase(number.get_mpz_t(), 2) < 64 || number == std::numeric_limits<std::int64_t>::min();
}

std::int64_t toInt64(const mpz_class& number) {
    return static_cast<std::int64_t>(toUint64(number));
}

std::uint64_t toUint64(const mpz_class& number) {
    std::uint64_t magnitude = 0;
    for (int limb = 0; limb * GMP_NUMB_BITS < 64; ++limb)
        magnitude |= std::uint64_t{mpz_getlimbn(number.get_mpz_t(), limb)} << limb * GMP_NUMB_BITS;
    return sgn(number) < 0 ? 0 - magnitude : magnitude;
}

QString toText(const BigInt& number) {
    return QString::fromStdString(number.get_str());
}

QString brief(const BigInt& number, int mostDigits) {
    const QString digits = toText(number);
    if (digits.size() <= mostDigits)
        return grouped(digits);
    const QString superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    const QString rounded = QString::number((digits.leftJustified(4, '0', true).toInt() + 5) / 10);
    QString exponent = QString::number(digits.size() + rounded.size() - 4);
    for (QChar& digit : exponent)
        digit = superscripts[digit.digitValue()];
    return QString("%1.%2 × 10%3").arg(rounded.left(1), rounded.mid(1, 2), exponent);
}

double decimalLog(const BigInt& number) {
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return std::log10(mantissa) + static_cast<double>(exponent) * std::log10(2.0);
}

} // namespace puzzlebench
