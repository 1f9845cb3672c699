#include "ui/puzzles/sudoku/coach/path_page.h"

#include "solvers/puzzles/sudoku/logic/method.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "ui/panels/labels.h"
#include "ui/puzzles/sudoku/coach/difficulty_graph.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace puzzlebench::sudoku {

PathPage::PathPage()
    : graph_(new DifficultyGraph),
      list_(new QTreeWidget),
      status_(plainLabel({}, "muted")),
      rated_(new QCheckBox(Tr::tr("Only the steps that give the rating"))),
      next_(new QPushButton(Tr::tr("Next hard step"))),
      play_(new QPushButton(Tr::tr("Play from here"))) {
    status_->setObjectName("path-status");
    list_->setObjectName("path");
    list_->setAccessibleName(Tr::tr("The steps of the solution"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setWordWrap(true); // some techniques have long names
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    next_->setToolTip(Tr::tr("Skips the steps that are far easier than the hardest"));
    play_->setToolTip(Tr::tr("Puts this position on the board, in place of your own"));
    rated_->setToolTip(Tr::tr("Sudoku Explainer lacks some techniques, so its path may be harder"));
    connect(rated_, &QCheckBox::toggled, this, [this] { follow(sudoku_, chosen_); });
    const auto goTo = [this](int step) { list_->setCurrentItem(list_->topLevelItem(step)); };
    connect(list_, &QTreeWidget::currentItemChanged, this, &PathPage::showCurrent);
    connect(graph_, &DifficultyGraph::clicked, this, goTo);
    connect(next_, &QPushButton::clicked, this, [this, goTo] { goTo(nextHard()); });
    connect(play_, &QPushButton::clicked, this,
            [this] { Q_EMIT positionChosen(path_[list_->currentIndex().row()].first); });
    auto* grid = new QGridLayout(this);
    grid->addWidget(graph_, 0, 0, 1, 2);
    grid->addWidget(list_, 1, 0, 1, 2);
    grid->addWidget(status_, 2, 0, 1, 2);
    grid->addWidget(rated_, 3, 0, 1, 2);
    for (int column = 0; QPushButton * button : {next_, play_}) {
        button->setAutoDefault(false);
        grid->addWidget(button, 4, column++);
    }
}

void PathPage::follow(const std::shared_ptr<const Sudoku>& sudoku, const logic::TechniqueSet& chosen) {
    chosen_ = chosen;
    const logic::Repertoire repertoire = rated_->isChecked() ? logic::Repertoire() : chosen;
    if (sudoku_ && sudoku_->posesSameProblem(*sudoku) && repertoire == repertoire_)
        return;
    setPath({}, Tr::tr("Solving step by step…"));
    sudoku_ = sudoku;
    repertoire_ = repertoire;
    job_.start(
        [sudoku, repertoire](RunControl& control) {
            const std::vector<Solution> solutions =
                findSolutions(sudoku->layout(), sudoku->allowed(), 2, control);
            if (solutions.size() != 1)
                throw InputError(Tr::tr("only a puzzle with exactly one solution has a path"));
            Path path;
            const auto keep = [&](const logic::Position& position, const logic::Deduction& step) {
                path.emplace_back(position, step);
            };
            logic::walk(*sudoku, solutions.front(), control, keep, repertoire);
            return path;
        },
        [this](Path path) {
            const QString count = Tr::tr("%Ln steps", nullptr, std::ssize(path));
            setPath(std::move(path), count);
        },
        [this](const Error& error) { setPath({}, asSentence(error.message())); });
}

void PathPage::setPath(Path path, const QString& status) {
    const QSignalBlocker quiet(list_);
    list_->clear();
    path_ = std::move(path);
    status_->setText(status);
    std::vector<logic::Rating> ratings;
    for (const auto& [position, step] : path_) {
        ratings.push_back(step.rating);
        const QString text = logic::resultText(*sudoku_, step) + "  ·  " + logic::titleOf(*sudoku_, step);
        auto* item = new QTreeWidgetItem(
            list_, {QString::number(ratings.size()), logic::ratingText(step.rating), text});
        item->setToolTip(2, "<p>" + text.toHtmlEscaped() + "</p>");
    }
    graph_->setRatings(ratings);
    list_->setCurrentItem(list_->topLevelItem(0));
    showCurrent();
}

int PathPage::nextHard() const {
    constexpr logic::Rating farEasier = 15;
    logic::Rating most = 0;
    for (const auto& [position, step] : path_)
        most = std::max(most, step.rating);
    const logic::Rating least = std::max(std::min(most, logic::findLevel("hard")->least), most - farEasier);
    for (int at = list_->currentIndex().row() + 1; at < std::ssize(path_); ++at)
        if (path_[at].second.rating >= least)
            return at;
    return -1;
}

void PathPage::showCurrent() {
    const int current = list_->currentIndex().row();
    graph_->setCurrent(current);
    next_->setEnabled(nextHard() >= 0);
    play_->setEnabled(current >= 0);
    if (current >= 0)
        Q_EMIT stepShown(path_[current].first, path_[current].second);
}

} // namespace puzzlebench::sudoku
