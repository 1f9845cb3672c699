#include "solvers/core/base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench {

QString tr(const char* text) {
    return QCoreApplication::translate("puzzlebench", text);
}

QString grouped(const QString& digits) {
    const qsizetype firstDigit = digits.startsWith('-') ? 1 : 0;
    QString result;
    for (qsizetype at = 0; at < digits.size(); ++at) {
        if (at > firstDigit && (digits.size() - at) % 3 == 0)
            result += ',';
        result += digits[at];
    }
    return result;
}

QString grouped(std::int64_t number) {
    return grouped(QString::number(number));
}

QString counted(std::int64_t number, const char* one, const char* many) {
    return grouped(number) + ' ' + tr(number == 1 ? one : many);
}

qsizetype characterCount(QStringView text) {
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

QString printable(QString text) {
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t unit = text.at(at).unicode();
        const bool isSpacing = unit == '\t' || unit == '\n' || unit == '\r';
        if ((QChar::category(unit) == QChar::Other_Control && !isSpacing) || unit >= 0xFFFE)
            text[at] = QChar::ReplacementCharacter;
    }
    return text;
}

QString quoted(QStringView text) {
    constexpr qsizetype longest = 40;
    const bool cut = text.size() > longest;
    const QStringView shown = cut ? text.first(longest + (text[longest].isLowSurrogate() ? 1 : 0)) : text;
    return '"' + printable(shown.toString()) + (cut ? "…\"" : "\"");
}

QString asSentence(QString message) {
    static const QRegularExpression startsWithWord(R"(^\p{Ll}+[ :])");
    if (message.contains(startsWithWord))
        message[0] = message[0].toUpper();
    return message.isEmpty() || message.endsWith('.') ? message : message + '.';
}

QString timeLeft(double secondsSpent, double shareDone) {
    if (secondsSpent < 1 || shareDone <= 0)
        return {};
    double left = secondsSpent * (1 - shareDone) / shareDone;
    const std::initializer_list<std::pair<const char*, double>> units{
        {"about %1 s", 60}, {"about %1 min", 60}, {"about %1 h", 24}, {"about %1 days", 365}};
    for (const auto& [wording, inNextUnit] : units) {
        if (left < 2 * inNextUnit)
            return tr(wording).arg(qRound(std::max(left, 1.0)));
        left /= inNextUnit;
    }
    return tr("years");
}

QString cellName(int row, int column) {
    return QString("r%1c%2").arg(row + 1).arg(column + 1);
}

} // namespace puzzlebench
