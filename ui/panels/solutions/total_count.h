#pragma once

#include "ui/workspace/solution_pager.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace puzzlebench {

/// Where the answer is a solution and not their number: offers to count them all, and shows every digit.
class TotalCount : public QWidget {
public:
    explicit TotalCount(SolutionPager& pager);

private:
    void refresh();

    SolutionPager& pager_;
    QPushButton* count_;
    QLabel* text_;
    QTimer whileCounting_;
};

} // namespace puzzlebench
