#pragma once

#include "solvers/core/model/format.h"
#include "solvers/files/text_source.h"

namespace puzzlebench::sudoku {

/// The links and strings in which setters share variants.
enum class VariantForm {
    Fpuzzles,
    SudokuPad,
    SudokuMaker,
    IssLink,
    IssString,
    NumberedKiller,
    ArrowKiller,
    Unread
};

/// By a line without the space around it. A link may have text beside it.
std::optional<VariantForm> variantFormOf(const QString& text);

/// A puzzle, or the reason why there is none. The text's first line must have one of the forms.
Entry readVariant(const QString& text, qint64 line);

/// Whether a later line belongs to the ISS string that has this text so far. Each `.Shape` after the first
/// begins another puzzle.
bool continuesIss(const QString& text, const QString& next);

/// Where the JSON of f-puzzles or SudokuMaker opens on the line, it takes the rest of that from the source.
std::optional<Entry> readVariantJson(const Line& first, TextSource& source);

/// The refusal of a form that is known by name, and not read.
InputError unreadForm(const QString& name, qint64 line);
/// That of a variant which stands inside other data.
InputError enclosedVariant(qint64 line);

} // namespace puzzlebench::sudoku
