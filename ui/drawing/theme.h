#pragma once

#include "solvers/core/run/step.h"

#include <QColor>

class QPalette;

namespace puzzlebench {

/// Every colour of the product. Each strong colour reads as text on `paper` and on its own soft one.
struct Theme {
    QColor paper; ///< behind boards
    QColor panel;
    QColor ink;
    QColor muted;
    QColor line;
    QColor accent; ///< what a method derived, and what is selected
    QColor accentSoft;
    QColor guess;
    QColor guessSoft;
    QColor good;
    QColor goodSoft;
    QColor bad;
    QColor badSoft;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& of(const QPalette& palette);

    /// The outline and the fill for what a step of this kind touches.
    QColor strong(StepKind kind) const;
    QColor soft(StepKind kind) const;

    /// Fills that tell things apart, the same in every theme: red, green, blue, yellow, and on without end.
    static QColor series(int index);
    /// Text that reads on this fill.
    static QColor inkOn(const QColor& fill);
};

/// `share` of the way from one colour to the other.
QColor mix(const QColor& from, const QColor& to, double share);

} // namespace puzzlebench
