#include "solvers/puzzles/equations/formats.h"

#include "solvers/files/text_source.h"
#include "solvers/puzzles/equations/columns.h"
#include "solvers/puzzles/equations/puzzle.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::equations {
namespace {

bool compares(const QString& text) {
    static const QRegularExpression relation("[=<>＝]");
    return text.contains(relation);
}

/// What stands between separators, without the quotes that a spreadsheet puts around a cell.
QStringList cellsOf(const QString& text, const QRegularExpression& separator) {
    static const QRegularExpression padding(R"(^[\s",]+|(?<![\s",])[\s",]+$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    QStringList cells = text.split(separator);
    for (QString& cell : cells)
        cell.remove(padding);
    cells.removeAll("");
    return cells;
}

QStringList equationsOn(const Line& line) {
    static const QRegularExpression semicolon("[;；]");
    // A comma that may group digits separates nothing, so that it is refused and not misread.
    static const QRegularExpression column(R"(\t|(?<!\d),|,(?!\d))");
    QStringList texts;
    for (const QString& piece : cellsOf(line.text.left(line.text.indexOf('#')), semicolon)) {
        const QStringList columns = cellsOf(piece, column);
        texts += std::ranges::all_of(columns, compares) ? columns : QStringList{piece};
    }
    return texts;
}

/// Dashes and slashes are common in titles, and so are rules of = or *; other arithmetic is not.
bool isTitle(const QStringList& texts) {
    static const QRegularExpression decoration(R"(={3,}|\*{2,}|^sep=$)");
    static const QRegularExpression arithmetic(R"([=<>+*×÷□＝＋^]|\?\s*[-/−])");
    return !texts.join(' ').remove(decoration).contains(arithmetic);
}

bool looksLikeEquation(const QString& text) {
    constexpr auto anyScript = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression foreign(R"([^\w\p{M}\s?□()=<>+*/×÷−–·＝＋^⁻-]|\w\s+\w|^<|[<>^]{3})",
                                            anyScript);
    static const QRegularExpression relation(R"([\w\p{M}?□)]\s*(==?|[<>＝])[\s(−-]*[\w?□])", anyScript);
    static const QRegularExpression arithmetic(R"([\w\p{M})]\s*(?:\*\*|[-+*/×÷−–·＋^])[\s(-]*\w|[?□⁰¹²³⁴-⁹])",
                                               anyScript);
    static const QRegularExpression label(R"((?<=\?)\[\d+\])");
    const QString bare = QString(text).remove(label).replace(" x ", " * ", Qt::CaseInsensitive);
    return !bare.contains(foreign) && text.contains(relation) && bare.contains(arithmetic);
}

/// With no arithmetic, "N = 9" may be a title above another puzzle, so every line has to be like it.
bool holdsOnlyComparisons(TextSource& source) {
    static const QRegularExpression bare(R"(^(?:[\p{Lu}\d\s]+|[\p{Ll}\d\s]+)$)");
    static const QRegularExpression words(R"(^\w+(?:\s*(?:==?|[<>＝])\s*\w+)+$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression relation("[=<>＝]");
    bool any = false;
    const auto isBare = [&](const QString& text) {
        any = true;
        return text.contains(words) && QString(text).remove(relation).contains(bare);
    };
    return !source.headHas([&](const Line& line) {
        return characterCount(line.text) > mostCharacters || !std::ranges::all_of(equationsOn(line), isBare);
    }) && any;
}

bool recogniseLines(TextSource& source) {
    std::size_t ahead = 0;
    return source.headHas([&](const Line& line) {
        if (compares(line.text) && std::ranges::any_of(equationsOn(line), looksLikeEquation))
            return true;
        const std::optional<ColumnSum> sum = peekColumnSum(source, ahead++);
        return sum && sum->hasSign();
    }) || holdsOnlyComparisons(source);
}

Entry entryOf(const QStringList& texts, qint64 line) {
    return {.draft = {.fields = {{"equations", QJsonArray::fromStringList(texts)}}},
            .line = line,
            .oneOfMany = true,
            .label = texts.join("; ").left(60)};
}

Entry takeColumnSum(const ColumnSum& sum, TextSource& source) {
    const qint64 line = source.peek()->number;
    for (std::size_t taken = 0; taken < sum.lines; ++taken)
        source.next();
    try {
        return entryOf(sum.toEquations(), line);
    } catch (const InputError& error) {
        return {.line = line, .error = error, .oneOfMany = true};
    }
}

/// Whether a sum in columns starts at the next line that is not blank.
bool headsColumnSum(TextSource& source) {
    return source.skipBlankLines() && peekColumnSum(source, 0);
}

void readLines(TextSource& source, const EntrySink& sink) {
    bool begun = false;
    qint64 lastNumber = 0;
    while (source.peek()) {
        if (const std::optional<ColumnSum> sum = peekColumnSum(source, 0)) {
            begun = true;
            sink(takeColumnSum(*sum, source));
            continue;
        }
        const Line line = *source.next();
        // A line that comes in pieces is far past the limit, and its first piece says so.
        if (std::exchange(lastNumber, line.number) == line.number)
            continue;
        const QStringList texts = equationsOn(line);
        if (texts.isEmpty() || (isTitle(texts) && (!begun || headsColumnSum(source))))
            continue;
        begun = true;
        sink(entryOf(texts, line.number));
    }
}

QByteArray writeLine(const Puzzle& puzzle) {
    return puzzle.normalValue(kind().field("equations")).toString().toUtf8() + '\n';
}

} // namespace

Format lineFormat() {
    return {.name = "line",
            .recognise = recogniseLines,
            .read = readLines,
            .write = writeLine,
            .title = Tr::tr("Line of Text")};
}

} // namespace puzzlebench::equations
