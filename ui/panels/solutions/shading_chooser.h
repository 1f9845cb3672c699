#pragma once

#include "solvers/core/model/puzzle.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace puzzlebench {

/// Whether the board is shaded by frequency, and by which of the puzzle's traits.
class ShadingChooser : public QWidget {
    Q_OBJECT

public:
    ShadingChooser();

    /// Without choices, it shows the offer as the reason why, or else hides.
    void offer(const Traits& traits);
    /// Null while shading is off.
    void showChoice(const Trait* trait);

Q_SIGNALS:
    /// By the user: the label of a trait, or none.
    void chosen(std::optional<QString> label);

private:
    void showChoices();

    QCheckBox* switch_;
    QComboBox* choices_;
    QLabel* refusal_;
};

} // namespace puzzlebench
