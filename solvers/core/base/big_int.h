#pragma once

#include <QString>

#include <gmpxx.h>

namespace puzzlebench {

using BigInt = mpz_class;

QString toText(const BigInt& number);

/// Grouped digits, or "1.23 × 10⁴⁵" where the number has more than `mostDigits` of them.
QString brief(const BigInt& number, int mostDigits = 24);

/// Works past the range of a double. The number must be positive.
double decimalLog(const BigInt& number);

} // namespace puzzlebench
