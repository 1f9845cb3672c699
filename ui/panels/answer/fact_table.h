#pragma once

#include "solvers/core/run/outcome.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace puzzlebench {

/// Labels on the left, figures on the right. Each figure's object name is its label.
class FactTable : public QWidget {
public:
    FactTable();

    void setFacts(const std::vector<Fact>& facts);

private:
    QGridLayout* grid_;
    std::vector<std::pair<QLabel*, QLabel*>> rows_;
};

} // namespace puzzlebench
