#include "ui/puzzles/sudoku/coach/all_steps_page.h"

#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QShortcut>
#include <QTreeWidget>

namespace puzzlebench::sudoku {

AllStepsPage::AllStepsPage() : status_(plainLabel({}, "muted")), tree_(new QTreeWidget) {
    status_->setObjectName("steps-status");
    tree_->setObjectName("all-steps");
    tree_->setAccessibleName(Tr::tr("All steps"));
    tree_->setHeaderHidden(true);
    tree_->setMouseTracking(true);
    tree_->setExpandsOnDoubleClick(false);
    const auto point = [this](const QTreeWidgetItem* item) {
        if (item)
            Q_EMIT pointedAt(stepOf(*item));
    };
    const auto use = [this](QTreeWidgetItem* item) {
        if (item && item->parent())
            Q_EMIT chosen(logic::Deduction(stepOf(*item))); // applying it replaces the list
        else if (item)
            item->setExpanded(!item->isExpanded());
    };
    connect(tree_, &QTreeWidget::itemEntered, this, point);
    connect(tree_, &QTreeWidget::currentItemChanged, this, point);
    connect(tree_, &QTreeWidget::itemClicked, this, use);
    new QShortcut(
        Qt::Key_Return, tree_, this, [this, use] { use(tree_->currentItem()); }, Qt::WidgetShortcut);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tree_, 1);
    column->addWidget(status_);
}

void AllStepsPage::say(const QString& message) {
    job_.stop();
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    steps_.clear();
    status_->setText(message);
}

void AllStepsPage::list(const std::shared_ptr<const Sudoku>& sudoku, const logic::Position& position,
                        const logic::TechniqueSet& techniques) {
    say({});
    sudoku_ = sudoku;
    position_ = position;
    techniques_ = techniques;
    seekFrom(0);
}

void AllStepsPage::seekFrom(int technique) {
    while (technique < logic::techniqueCount &&
           !logic::isListed(static_cast<logic::Technique>(technique), techniques_, !steps_.empty()))
        ++technique;
    if (technique == logic::techniqueCount) {
        status_->setText(steps_.empty() ? Tr::tr("None of the chosen techniques has a step here.")
                                        : Tr::tr("Point at a step to see it, and click to apply it."));
        return;
    }
    const logic::TechniqueInfo& info = logic::techniques()[technique];
    status_->setText(Tr::tr("Looking for: %1…").arg(Tr::tr(info.title)));
    job_.start([sudoku = sudoku_, position = *position_,
                &info](RunControl& control) { return logic::allSteps(position, info.technique, control); },
               [this, technique](std::vector<logic::Deduction> steps) {
                   add(std::move(steps));
                   seekFrom(technique + 1);
               },
               [this](const Error& error) { status_->setText(asSentence(error.message())); });
}

void AllStepsPage::add(std::vector<logic::Deduction> steps) {
    constexpr std::size_t mostUnfolded = 6;
    if (steps.empty())
        return;
    QStringList titles;
    for (const logic::Deduction& step : steps)
        titles.append(logic::titleOf(*sudoku_, step));
    titles.removeDuplicates();
    auto* group = new QTreeWidgetItem(tree_, {QString("%1 (%2)").arg(titles.join(", ")).arg(steps.size())});
    group->setData(0, Qt::UserRole, static_cast<int>(steps_.size()));
    group->setExpanded(steps.size() <= mostUnfolded);
    for (logic::Deduction& step : steps) {
        auto* item = new QTreeWidgetItem(
            group, {logic::ratingText(step.rating) + "   " + logic::resultText(*sudoku_, step)});
        item->setData(0, Qt::UserRole, static_cast<int>(steps_.size()));
        steps_.push_back(std::move(step));
    }
}

const logic::Deduction& AllStepsPage::stepOf(const QTreeWidgetItem& item) const {
    return steps_[item.data(0, Qt::UserRole).toInt()];
}

} // namespace puzzlebench::sudoku
