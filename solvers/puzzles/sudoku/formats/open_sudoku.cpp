// OpenSudoku's XML. The `data` of a <game> is 81 digits or, in a saved game, "version: N" and then
// "digit|marks|editable|" for each cell. Marks are a list of digits in version 1, and bits in later
// ones. Version 4 adds a second set of marks after the first, and version 5 a colour after that. The app
// draws the first set in a 3 × 3 pattern, as we draw pencil marks, so the second becomes the corner marks.

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/readers.h"
#include "solvers/puzzles/sudoku/formats/text/entries.h"
#include "solvers/puzzles/sudoku/formats/text/text_line.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace puzzlebench::sudoku {
namespace {

QString marksFromBits(int bits) {
    QString marks;
    for (int digit = 1; digit <= 9; ++digit)
        if (static_cast<Digits>(bits) & only(digit))
            marks += QString::number(digit);
    return marks;
}

Entry savedGame(int version, const QString& data, qint64 line) {
    constexpr int latest = 5;
    if (version < 1 || version > latest)
        return refusal(InputError(
            Tr::tr("this game is of version %1, and only 1 to %2 are read").arg(version).arg(latest), line));
    const QString marks = version == 1 ? R"((?:((?:[1-9],){1,9})|-)\|)" : R"((\d{1,3})\|\|?)";
    const QRegularExpression form(R"(\G(\d)\|)" + marks + (version >= 4 ? R"((\d{1,3})\|)" : "()") +
                                  (version >= 5 ? R"((\d)\|)" : "()") + R"(([01])\|)");
    GameText game;
    qsizetype read = 0;
    for (const auto& cell : form.globalMatch(data)) {
        const QString digit = cell.captured(1).replace('0', '.');
        const bool editable = cell.captured(5) == "1";
        game.givens += editable ? "." : digit;
        game.entries += editable ? digit : ".";
        game.marks.append(version == 1 ? cell.captured(2).remove(',')
                                       : marksFromBits(cell.captured(2).toInt()));
        game.corners.append(marksFromBits(cell.captured(3).toInt()));
        const int colour = cell.captured(4).toInt();
        game.colours += colour == 0 ? QChar('.') : QChar('A' + colour - 1);
        read = cell.capturedEnd();
    }
    if (game.givens.size() != 81 || read != data.size())
        return refusal(InputError(
            Tr::tr("this game is damaged after %1").arg(Tr::tr("%Ln cells", nullptr, game.givens.size())),
            line));
    return toEntry(game, line);
}

Entry gameIn(const QString& data, qint64 line) {
    static const QRegularExpression versioned(R"(^version: (\d{1,3})\s+)");
    if (const auto match = versioned.match(data); match.hasMatch())
        return savedGame(match.captured(1).toInt(), data.sliced(match.capturedEnd()), line);
    if (data.size() != 81)
        return refusal(InputError(
            Tr::tr("this game has %1, not 81").arg(Tr::tr("%Ln cells", nullptr, data.size())), line));
    return toEntry({.cells = data, .lines = {line}});
}

} // namespace

bool looksLikeOpenSudoku(TextSource& source) {
    static const QRegularExpression root(R"(<opensudoku\b)", QRegularExpression::CaseInsensitiveOption);
    return opensWith(source, root);
}

void readOpenSudoku(TextSource& source, const EntrySink& sink) {
    QXmlStreamReader xml;
    qint64 number = 0;
    bool closed = false;
    while (const auto line = source.next()) {
        if (line->text.contains("<!ENTITY"))
            throw InputError(Tr::tr("an OpenSudoku file declares no entities"), line->number);
        // A long line comes in pieces.
        const qint64 before = std::exchange(number, line->number);
        xml.addData(before == 0 || before == number ? line->text : '\n' + line->text);
        while (!closed && xml.readNext() != QXmlStreamReader::Invalid && !xml.isEndDocument()) {
            const QString name = xml.name().toString().toLower();
            if (xml.isStartElement() && name == "game")
                sink(gameIn(xml.attributes().value("data").trimmed().toString(), number));
            closed = xml.isEndElement() && name == "opensudoku";
        }
        if (closed && source.skipBlankLines())
            throw InputError(Tr::tr("this line stands after the end of the XML"), source.peek()->number);
        if (xml.hasError() && xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)
            throw InputError(Tr::tr("this is not valid XML: %1").arg(xml.errorString()), number);
    }
    if (!closed)
        throw InputError(Tr::tr("the file ends before </opensudoku>"), number);
}

} // namespace puzzlebench::sudoku
