#pragma once

#include "tests/support/solving.h"

#include <QJsonDocument>

namespace puzzlebench::testing {

inline QString classicLine() {
    const PuzzlePtr classic = make("sudoku");
    return classic->describe(classic->start());
}

inline QStringList classicRows(const QString& separator = {}, const QString& blank = ".") {
    QStringList rows;
    for (int row = 0; row < 9; ++row)
        rows.append(classicLine()
                        .sliced(9 * row, 9)
                        .split("", Qt::SkipEmptyParts)
                        .join(separator)
                        .replace(".", blank));
    return rows;
}

inline QJsonDocument fieldsIn(const QString& text, int puzzle = 0) {
    const QString documents = runCli({"convert", "--to", "puzzle"}, text.toUtf8()).output;
    return QJsonDocument::fromJson(documents.section('\n', puzzle, puzzle).toUtf8());
}

inline Run asLines(const QString& text) {
    return runCli({"convert", "--to", "line"}, text.toUtf8());
}

} // namespace puzzlebench::testing
