#pragma once

#include "ui/board/board_widget.h"

class QLabel;

namespace puzzlebench {

class ShadingChooser;
class SolutionStepper;
class ThumbnailGrid;

/// The controls and thumbnails of a workspace's SolutionPager.
class SolutionsPanel : public QWidget {
public:
    explicit SolutionsPanel(BoardWidget& board);

private:
    void showOpening();
    void showPosition();
    void showPage();
    void goToTyped(const QString& text);

    BoardWidget& board_;
    SolutionPager& pager_;
    SolutionStepper* stepper_;
    ShadingChooser* shading_;
    ThumbnailGrid* thumbnails_;
    QLabel* line_;
    QLabel* notice_;
};

} // namespace puzzlebench
