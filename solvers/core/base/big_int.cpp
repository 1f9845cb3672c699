#include "solvers/core/base/big_int.h"

#include "solvers/core/base/text.h"

#include <cmath>

namespace puzzlebench {

QString toText(const BigInt& number) {
    return QString::fromStdString(number.get_str());
}

QString brief(const BigInt& number, int mostDigits) {
    const QString digits = toText(number);
    if (digits.size() <= mostDigits)
        return grouped(digits);
    const QString superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString exponent = QString::number(digits.size() - 1);
    for (QChar& digit : exponent)
        digit = superscripts[digit.digitValue()];
    return QString("%1.%2 × 10%3").arg(digits.left(1), digits.mid(1, 2), exponent);
}

double decimalLog(const BigInt& number) {
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return std::log10(mantissa) + static_cast<double>(exponent) * std::log10(2.0);
}

} // namespace puzzlebench
