#include "solvers/core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <algorithm>

namespace puzzlebench {
namespace {

/// Until a translation is installed, counts have their English forms and their English digit groups.
void installEnglish() {
    QLocale::setDefault({QLocale::English, QLocale::UnitedKingdom});
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/english.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglish)

QString Tr::withLargeCount(const char* text, const char* comment, std::int64_t count) {
    // Every language picks its plural by the last few digits.
    constexpr std::int64_t billion = 1'000'000'000;
    const auto standIn = static_cast<int>(count < billion ? count : billion + count % billion);
    QString worded = Tr::tr(text, comment, standIn);
    return standIn == count ? worded : worded.replace(grouped(standIn), grouped(count));
}

QString grouped(const QString& digits) {
    static const QRegularExpression beforeGroup(R"((?<=\d)(?=(?:\d{3})+$))");
    return QString(digits).replace(beforeGroup, QLocale().groupSeparator());
}

QString grouped(std::int64_t number) {
    return QLocale().toString(qlonglong{number});
}

qsizetype characterCount(QStringView text) {
    return text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
}

QString printable(QString text) {
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    for (QChar& character : text) {
        const char16_t unit = character.unicode();
        const bool isSpacing = unit == '\t' || unit == '\n' || unit == '\r';
        if ((QChar::category(unit) == QChar::Other_Control && !isSpacing) || unit >= 0xFFFE)
            character = QChar::ReplacementCharacter;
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

QString roughTime(double seconds) {
    double left = seconds;
    const std::initializer_list<std::pair<const char*, double>> units{{Tr::noop("about %1 s"), 60},
                                                                      {Tr::noop("about %1 min"), 60},
                                                                      {Tr::noop("about %1 h"), 24},
                                                                      {Tr::noop("about %1 days"), 365}};
    for (const auto& [wording, inNextUnit] : units) {
        if (left < 2 * inNextUnit)
            return Tr::tr(wording).arg(qRound(std::max(left, 1.0)));
        left /= inNextUnit;
    }
    return Tr::tr("years");
}

QString timeLeft(double secondsSpent, double shareDone) {
    return secondsSpent < 1 || shareDone <= 0 ? QString()
                                              : roughTime(secondsSpent * (1 - shareDone) / shareDone);
}

QString cellName(int row, int column) {
    return QString("r%1c%2").arg(row + 1).arg(column + 1);
}

} // namespace puzzlebench
