#pragma once

#include "solvers/core/base/big_int.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace puzzlebench {

class IconButton;

/// The controls that ask for a solution: by steps, by pages, by its number, or at random.
class SolutionStepper : public QWidget {
    Q_OBJECT

public:
    SolutionStepper(const QString& heading, int pageSize);

    /// `known` is how many there are, or are at least.
    void showPosition(const BigInt& current, int lowest, const BigInt& known, bool knownExactly);
    void showNoNumber();

Q_SIGNALS:
    void stepped(int solutions);
    void typed(const QString& number);
    void randomWanted();

private:
    void arrange(const QString& heading);

    IconButton* previous_;
    IconButton* next_;
    IconButton* previousPage_;
    IconButton* nextPage_;
    QLineEdit* number_;
    QPushButton* random_;
    QLabel* total_;
};

} // namespace puzzlebench
