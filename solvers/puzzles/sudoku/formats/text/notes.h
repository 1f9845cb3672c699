#pragma once

#include <QString>

namespace puzzlebench::sudoku {

/// What the words beside a puzzle come to, apart from the rules that they name.
struct Note {
    /// The name or the comment, without IDs and ratings.
    QString title;
    /// Words that could state a rule in some way that is not understood.
    QString sentence;

    /// Of each part, the first stays.
    Note& operator+=(const Note& more);
};

/// For text on a puzzle's line or below it, where any few words in any language could be a rule.
Note noteAfter(const QString& text);
/// For text above a puzzle, which is a title unless it is a whole sentence or speaks of cells.
Note noteAbove(const QString& text);

} // namespace puzzlebench::sudoku
