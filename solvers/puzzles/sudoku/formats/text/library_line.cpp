#include "solvers/puzzles/sudoku/formats/text/library_line.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/text/cells.h"
#include "solvers/puzzles/sudoku/formats/text/entries.h"

#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

GameText libraryCells(const QString& cells) {
    static const QRegularExpression cell(R"(\+([1-9])|(.))");
    GameText game;
    for (const auto& match : cell.globalMatch(cells)) {
        const QString given = match.captured(2);
        if (given == "+")
            throw InputError(Tr::tr("a + must stand before a digit, which it marks as the player's"));
        game.givens += given.isEmpty() || given == "0" ? "." : given;
        game.entries += given.isEmpty() ? match.captured(1) : ".";
    }
    if (game.givens.size() != 81)
        throw InputError(Tr::tr("the line has %1 cells, and a 9 × 9 puzzle has 81").arg(game.givens.size()));
    return game;
}

QStringList candidatesWithout(const QStringList& deleted, const QString& givens) {
    static const QRegularExpression candidate("^[1-9]{3}$");
    QStringList words;
    for (const QChar given : givens)
        words.append(given == '.' ? QString("123456789") : given);
    for (const QString& word : deleted) {
        if (!word.contains(candidate))
            throw InputError(Tr::tr("%1 is not a deleted candidate, which is a digit, a row and a column")
                                 .arg(quoted(word)));
        const int cell = 9 * (word[1].digitValue() - 1) + word[2].digitValue() - 1;
        if (givens[cell] == '.')
            words[cell].remove(word[0]);
    }
    return words;
}

} // namespace

bool isLibraryLine(const QString& text) {
    // The cells with their + signs are also passed around alone.
    static const QRegularExpression form(
        R"(^:[\w-]*:\w*:[\d.+]{28,}(?::|$)|^(?=[\d.]*\+)[\d.+]{82,}(?:\s|$))");
    return (text.startsWith(':') || text.contains('+')) && text.contains(form);
}

Entry libraryEntry(const QString& text, qint64 line) {
    const QStringList parts =
        text.startsWith(':') ? text.split(':').mid(3) : QStringList{text.simplified().section(' ', 0, 0)};
    try {
        GameText game = libraryCells(parts.front());
        if (const QStringList deleted = parts.value(1).split(' ', Qt::SkipEmptyParts); !deleted.isEmpty())
            game.candidates = candidatesWithout(deleted, game.givens);
        return toEntry(game, line);
    } catch (const InputError& error) {
        return refusal(InputError(error.cause(), line));
    }
}

} // namespace puzzlebench::sudoku
