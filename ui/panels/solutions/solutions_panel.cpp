#include "ui/panels/solutions/solutions_panel.h"

#include "ui/panels/labels.h"
#include "ui/panels/solutions/shading_chooser.h"
#include "ui/panels/solutions/solution_stepper.h"
#include "ui/panels/solutions/thumbnail_grid.h"
#include "ui/panels/solutions/total_count.h"

#include <QBoxLayout>

namespace puzzlebench {

SolutionsPanel::SolutionsPanel(BoardWidget& board)
    : board_(board),
      pager_(board.workspace().solutions()),
      stepper_(new SolutionStepper(board.kind().listLabel, ThumbnailGrid::pageSize)),
      shading_(new ShadingChooser),
      thumbnails_(new ThumbnailGrid),
      line_(plainLabel({}, "note")),
      notice_(plainLabel({}, "note")) {
    line_->setObjectName("solution-line");
    notice_->setObjectName("solution-notice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{stepper_, new TotalCount(pager_), shading_,
                                                         thumbnails_, line_, notice_})
        column->addWidget(part);

    connect(stepper_, &SolutionStepper::stepped, &pager_, &SolutionPager::stepBy);
    connect(stepper_, &SolutionStepper::typed, this, &SolutionsPanel::goToTyped);
    connect(stepper_, &SolutionStepper::randomWanted, &pager_, &SolutionPager::chooseAtRandom);
    connect(shading_, &ShadingChooser::chosen, &pager_, &SolutionPager::shadeBy);
    connect(thumbnails_, &ThumbnailGrid::clicked, this,
            [this](int place) { pager_.choose(pager_.pageStart() + place); });
    connect(&pager_, &SolutionPager::restarted, this, &SolutionsPanel::showOpening);
    connect(&pager_, &SolutionPager::moved, this, &SolutionsPanel::showPosition);
    connect(&pager_, &SolutionPager::pageChanged, this, &SolutionsPanel::showPage);
    connect(&pager_, &SolutionPager::statusChanged, this,
            [this](const QString& status) { line_->setText(breakable(status)); });
    connect(&pager_, &SolutionPager::noticeChanged, this,
            [this](const QString& notice) { showIfAny(*notice_, notice); });
    hide();
}

void SolutionsPanel::showOpening() {
    setVisible(pager_.isOpen());
    if (!pager_.isOpen())
        return;
    shading_->offer(pager_.traits());
    thumbnails_->hide();
}

void SolutionsPanel::showPosition() {
    if (const std::optional<BigInt> number = pager_.number())
        stepper_->showPosition(*number, pager_.lowest(), pager_.known(), pager_.isKnownExactly());
    else
        stepper_->showNoNumber();
    shading_->showChoice(pager_.shading());
    thumbnails_->mark(pager_.placeShown());
}

void SolutionsPanel::showPage() {
    std::vector<Scene> scenes;
    for (const Board& board : pager_.known() > 1 ? pager_.page() : std::vector<Board>())
        scenes.push_back({.board = board,
                          .mode = Scene::Mode::Answer,
                          .thumbnail = true,
                          .differences = pager_.differences()});
    thumbnails_->showPage(board_.currentPainter(), scenes, pager_.pageStart());
}

void SolutionsPanel::goToTyped(const QString& text) {
    BigInt number;
    if (number.set_str(QString(text).remove(QLocale().groupSeparator()).toStdString(), 10) == 0)
        pager_.choose(number);
    else
        line_->setText(Tr::tr("%1 is not a solution's number.").arg(quoted(text)));
}

} // namespace puzzlebench
