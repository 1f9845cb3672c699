#include "solvers/puzzles/sudoku/formats/text/notes.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

constexpr qsizetype longestNote = 2000;

QRegularExpression inAnyScript(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Without links, ratings such as ED=9.0/1.2/1.2, hexadecimal IDs, and the fields of a table that are no
/// words.
QString wordsIn(const QString& text) {
    static const QRegularExpression marker(R"(^.*?(?:^|[\s,;])(?:#+|//))");
    static const QRegularExpression figures =
        inAnyScript(R"(\S+://\S+|\b\w{2,}=[\d./]+|\b(?=[a-f]*\d)[\da-f]{8,}\b)");
    static const QRegularExpression field(
        R"re("((?:[^"]|"")*)"(?= *(?:[,;\t|]|$))|[^,;\t|]+(?:, [^,;\t|"]+)*)re");
    static const QRegularExpression word = inAnyScript(R"(\p{L}{2}|\p{Han})");
    static const QRegularExpression padding(R"(^[\s:#-]+|[\s#]+$)");
    QString words = text.left(longestNote).remove(figures);
    if (words.contains(marker)) {
        words = words.remove(marker).remove(padding).simplified();
        return words.contains(word) ? words : QString();
    }
    QStringList fields;
    for (const QRegularExpressionMatch& match : field.globalMatch(words))
        if (match.captured().contains(word))
            fields.append(
                (match.hasCaptured(1) ? match.captured(1).replace(R"("")", R"(")") : match.captured())
                    .remove(padding)
                    .simplified());
    return fields.join(", ");
}

QString titleOf(const QString& words) {
    static const QRegularExpression label = inAnyScript(R"(:$|^(?:solution|answer|puzzle|sudoku|grid)s?$)");
    constexpr qsizetype longest = 100;
    if (words.contains(label))
        return {};
    if (words.size() <= longest)
        return words;
    return words.first(words[longest].isLowSurrogate() ? longest - 1 : longest) + "…";
}

/// Scripts without spaces count a word for every two characters.
qsizetype countWords(const QString& words) {
    static const QRegularExpression word =
        inAnyScript(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{2}|\p{L}[\p{L}'’]*)");
    return words.split(word).size() - 1;
}

bool speaksOfCells(const QString& words) {
    static const QRegularExpression subject = inAnyScript(
        R"(\b(?:cells?|digits?|numbers|values|squares?|rows?|columns?|box(?:es)?|regions?|corners?|)"
        R"(centre|center|middle|queens?|magic|parity|r\d+c\d+|\d'?s)\b)");
    return words.contains(subject);
}

/// It says what is wrong with the puzzle, or is a label, or a program's figure or step.
bool isReport(const QString& words) {
    static const QRegularExpression report = inAnyScript(
        R"(\b(?:no|zero|two|three|four|[\d,]+|multiple|several|many|than one) solutions?\b|)"
        R"(\b(?:unsolvable|impossible|invalid|ambiguous|not unique|non-?unique|clash\w*|(?:empty|blank) \w+)\b|)"
        R"(^[\w /]+: [\d.]+\b[\w ]{0,14}$|^\d+\. Round:|^\w+(?: \w+)?:$)");
    return words.contains(report);
}

} // namespace

Note& Note::operator+=(const Note& more) {
    title = title.isEmpty() ? more.title : title;
    sentence = sentence.isEmpty() ? more.sentence : sentence;
    return *this;
}

Note noteAfter(const QString& text) {
    static const QRegularExpression lowerCaseWord(R"((?<![\p{L}'’])[\p{Ll}\p{Lo}]|\p{Lu}{4})",
                                                  QRegularExpression::UseUnicodePropertiesOption);
    const QString words = wordsIn(text);
    const bool prose = countWords(words) >= 3 && words.contains(lowerCaseWord);
    return {titleOf(words), (prose || speaksOfCells(words)) && !isReport(words) ? words : QString()};
}

Note noteAbove(const QString& text) {
    static const QRegularExpression fullStop("[.!。]$");
    const QString words = wordsIn(text);
    const bool prose = countWords(words) >= 4 && (speaksOfCells(words) || words.contains(fullStop));
    return {titleOf(words), prose && !isReport(words) ? words : QString()};
}

} // namespace puzzlebench::sudoku
