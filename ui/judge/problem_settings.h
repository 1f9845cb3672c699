#pragma once

#include "ui/workspace/grading.h"

#include <QWidget>

class QDoubleSpinBox;
class QSpinBox;

namespace puzzlebench {

/// A row with the limits and the seed, which judging and the problem package share.
class ProblemSettings : public QWidget {
public:
    explicit ProblemSettings(const Kind& kind);

    Grading::Settings settings() const;

private:
    QDoubleSpinBox* seconds_;
    QSpinBox* megabytes_;
    QSpinBox* seed_;
};

} // namespace puzzlebench
