#include "solvers/puzzles/equations/columns.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::equations {
namespace {

using ColumnLines = std::vector<ColumnLine>;

bool isRuleLine(const Line* line) {
    static const QRegularExpression rule(R"(^[\s,;"]*(?:[-=_─━═—–‾¯] ?){2,}[\s,;"]*(?:#.*)?$)");
    return line && line->text.contains(rule);
}

char signFor(const QString& written) {
    if (written.isEmpty() || written == "=")
        return 0;
    if (QStringView(u"+＋").contains(written))
        return '+';
    return QStringView(u"-−–").contains(written) ? '-' : '*';
}

/// A word, perhaps with spaces between all its places, and a sign before or after it. An x or a * is a sign
/// only where a space sets it off; within a word, a * is a hidden digit.
std::optional<ColumnLine> columnLine(const Line* line) {
    static const QRegularExpression form(
        R"(^[\s,;"]*(?:([-+×=＋−–])\)?|([xX*])\)?(?=\s+\S\S|\s\s|\s\S\s*$)|(x)(?=\s|[\p{Lu}?]+\s*$)|(\*)(?=\s?\p{L}))?[\s,;"]*)"
        R"(([\p{L}\p{M}\d?*□]+|[\p{L}\d?*□](?:[\s,;]+[\p{L}\d?*□])+))"
        R"((?:\s*([-+×=＋−–])|\s+([x*]))?[\s,;"]*(?:#.*)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression spacing(R"([\s,;])", QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 1000;
    if (!line || line->text.size() > longest)
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(line->text);
    if (!match.hasMatch())
        return std::nullopt;
    QString sign;
    for (const int group : {1, 2, 3, 4, 6, 7})
        sign = sign.isEmpty() ? match.captured(group) : sign;
    return ColumnLine{signFor(sign), match.captured(5).remove(spacing).replace('*', '?').replace(u'□', '?'),
                      match.capturedStart(5), match.capturedEnd(5), line->number};
}

bool isCapitalised(const ColumnLine& line) {
    return line.word != line.word.toUpper() && line.word != line.word.toLower();
}

/// One sign holds for all. Where there are several, each line after the first needs its own.
QString operationOf(const ColumnLines& operands) {
    QString signs;
    for (const ColumnLine& line : operands)
        if (line.sign != 0)
            signs += line.sign;
    const qsizetype gaps = std::ssize(operands) - 1;
    if (signs.isEmpty())
        throw InputError(Tr::tr("these lines have no sign; put +, - or × before the last above the rule"),
                         operands.front().number);
    if (signs.count('+') == signs.size() || signs.count('*') == signs.size())
        signs = QString(gaps, signs.front());
    if (signs.size() != gaps || (signs.contains('*') && signs.count('*') != gaps) ||
        (operands.front().sign != 0 && operands.back().sign != 0 && signs.contains('-')))
        throw InputError(
            Tr::tr("it is not clear what is done with each line; give each but the first a + or a -"),
            operands.front().number);
    QString text = operands.front().word;
    for (qsizetype at = 0; at < gaps; ++at)
        text += QString(" %1 %2").arg(signs[at], operands[at + 1].word);
    return text;
}

/// The places of a factor, which stands in several equations: its hidden digits need labels.
QStringList labelledPlaces(const QString& word, int& labels) {
    static const QRegularExpression place(R"(\X)");
    QStringList places;
    for (const auto& match : place.globalMatch(word))
        places.append(match.captured() == "?" ? QString("?[%1]").arg(++labels) : match.captured());
    return places;
}

QStringList longMultiplication(const ColumnLines& factors, ColumnLines partials, const ColumnLine& result) {
    int labels = 0;
    const QStringList top = labelledPlaces(factors[0].word, labels);
    const QStringList digits = labelledPlaces(factors[1].word, labels);
    // From the units up. A written 0 may have no line.
    std::vector<qsizetype> shifts;
    for (qsizetype shift = 0; shift < digits.size(); ++shift)
        if (digits[digits.size() - 1 - shift] != "0" || std::ssize(partials) == digits.size())
            shifts.push_back(shift);
    if (shifts.size() != partials.size())
        throw InputError(Tr::tr("the multiplier has %1, and there are %2; write a line for each")
                             .arg(Tr::tr("%Ln digits", nullptr, std::ssize(shifts)),
                                  Tr::tr("%Ln partial products", nullptr, std::ssize(partials))),
                         partials.front().number);
    const bool indented =
        std::ranges::any_of(partials, [](const ColumnLine& line) { return line.start > 0; });
    if (indented && partials.front().end < partials.back().end && partials.back().end == result.end)
        std::ranges::reverse(partials); // the first digit was taken first
    // A line that is not moved to the left is filled up with zeros, which may be hidden like any digit.
    const bool flushRight = indented && std::ranges::all_of(partials, [&](const ColumnLine& line) {
                                return line.end == result.end;
                            });
    const bool filled =
        flushRight || std::ranges::equal(partials, shifts, [](const ColumnLine& line, qsizetype shift) {
            return line.word.endsWith(QString(shift, '0'));
        });
    const bool movedLeft = indented && partials.back().end < partials.front().end;
    QStringList texts{QString("%1 * %2 = %3").arg(top.join(""), digits.join(""), result.word)};
    for (std::size_t at = 0; at < partials.size(); ++at) {
        const QString& digit = digits[digits.size() - 1 - shifts[at]];
        const QString& word = partials[at].word;
        const QString zeros(filled && !movedLeft && digit != "0" ? shifts[at] : 0, '0');
        texts.append(QString("%1 * %2 = %3")
                         .arg(top.join(""), digit + zeros, word.count('0') == word.size() ? "0" : word));
    }
    return texts;
}

} // namespace

bool ColumnSum::hasSign() const {
    return std::ranges::any_of(parts.front(), [](const ColumnLine& line) { return line.sign != 0; });
}

QStringList ColumnSum::toEquations() const {
    const ColumnLine& result = parts.back().front();
    const QString operation = operationOf(parts.front());
    if (parts.size() == 2)
        return {operation + " = " + (result.sign == '-' ? "-" : "") + result.word};
    if (parts.size() > 3 || parts.front().size() != 2 || !operation.contains('*'))
        throw InputError(Tr::tr("only a multiplication of two numbers may have a second rule; write these "
                                "steps as equations on one line, with ; between them"),
                         parts.front().front().number);
    return longMultiplication(parts[0], parts[1], result);
}

std::optional<ColumnSum> peekColumnSum(TextSource& source, std::size_t ahead) {
    constexpr std::size_t mostLines = 200;
    ColumnSum sum;
    const auto next = [&] { return sum.lines < mostLines ? source.peek(ahead + sum.lines) : nullptr; };
    do {
        sum.lines += sum.parts.empty() ? 0 : 1;
        ColumnLines& part = sum.parts.emplace_back();
        while (const auto line = columnLine(next())) {
            part.push_back(*line);
            ++sum.lines;
        }
    } while (sum.parts.back().size() > 1 && isRuleLine(next()));
    if (sum.parts.size() < 2 || sum.parts.back().empty())
        return std::nullopt;
    // A title of one word may stand right above a sum.
    const ColumnLines& last = sum.parts.back();
    if ((isCapitalised(sum.parts.front().front()) && !isCapitalised(last.front())) || last.size() > 1)
        return std::nullopt;
    sum.lines += isRuleLine(next()) ? 1 : 0;
    return sum;
}

} // namespace puzzlebench::equations
