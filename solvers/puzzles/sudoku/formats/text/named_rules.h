#pragma once

#include "solvers/core/base/errors.h"

#include <QStringList>

#include <optional>

namespace puzzlebench::sudoku {

/// What the text around a puzzle says of its rules.
struct NamedRules {
    /// Values of the field `rules`.
    QStringList rules;
    /// The text calls the puzzle a jigsaw: the refusal, should no regions come.
    std::optional<InputError> withoutRegions;
    /// The text could be a rule that is not clear, or that cannot be applied.
    std::optional<InputError> unusable;
    /// The first words that name a rule, and their line.
    QString words;
    qint64 line = 0;
    bool saysClassic = false;

    bool any() const { return !rules.isEmpty() || withoutRegions || unusable; }
    NamedRules& operator+=(const NamedRules& more);
    /// The same, where the text may or may not be meant for this puzzle.
    NamedRules inDoubt() const;
};

/// Nothing for a name, an ID or a rating.
NamedRules rulesIn(const QString& text, qint64 line);

/// For something that the reader does not understand, and so must not skip.
NamedRules unusableRule(const QString& words, qint64 line);

} // namespace puzzlebench::sudoku
