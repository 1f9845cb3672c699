#include "ui/panels/solutions_panel.h"

#include "solvers/core/solve.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/panels/thumbnail.h"

#include <QGridLayout>
#include <QLineEdit>

namespace puzzlebench {

SolutionsPanel::SolutionsPanel(const Runner& runner, BoardWidget& board)
    : runner_(runner),
      board_(board),
      previous_(new IconButton("previous", tr("Previous solution"))),
      next_(new IconButton("next", tr("Next solution"))),
      number_(new QLineEdit),
      total_(plainLabel({}, "muted")),
      line_(plainLabel({}, "note")),
      thumbnailGrid_(new QGridLayout) {
    number_->setObjectName("solution-number");
    number_->setAccessibleName(tr("Solution number"));
    number_->setAlignment(Qt::AlignCenter);
    number_->setMaximumWidth(84);
    total_->setObjectName("solution-total");
    line_->setObjectName("solution-line");

    auto* stepper = new QHBoxLayout;
    stepper->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{previous_, number_, next_})
        stepper->addWidget(part);
    stepper->addSpacing(4);
    stepper->addWidget(total_, 1);
    thumbnailGrid_->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(plainLabel(board.kind().listLabel, "strong"));
    column->addLayout(stepper);
    column->addLayout(thumbnailGrid_);
    column->addWidget(line_);

    for (int place = 0; place < pageSize; ++place) {
        thumbnails_.at(place) = new Thumbnail;
        thumbnailGrid_->addWidget(thumbnails_.at(place));
        connect(thumbnails_.at(place), &Thumbnail::clicked, this,
                [this, place] { goTo(pageStart_ + place); });
    }
    connect(previous_, &IconButton::clicked, this, [this] { stepBy(-1); });
    connect(next_, &IconButton::clicked, this, [this] { stepBy(1); });
    connect(number_, &QLineEdit::returnPressed, this, &SolutionsPanel::goToTyped);
    connect(&runner, &Runner::stateChanged, this, &SolutionsPanel::followRunner);
    hide();
}

void SolutionsPanel::stopWork() {
    if (isFetching())
        line_->setText(tr("Stopped before this solution was reached."));
    fetching_.stop();
    counting_.stop();
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::stepBy(int solutions) {
    if (!isHidden())
        goTo(current_ + solutions);
}

void SolutionsPanel::followRunner() {
    stopWork();
    page_.clear();
    const bool any = runner_.state() == Runner::State::Answered && runner_.outcome().solutions > 0;
    setVisible(any && board_.kind().lists());
    if (isHidden())
        return;
    const Outcome& outcome = runner_.outcome();
    known_ = outcome.solutions;
    knownExactly_ = !outcome.cutShort;
    current_ = 1;
    if (known_ == 1 && runner_.method().lists) {
        takePage(1, {outcome.board});
        return;
    }
    arrangeThumbnails();
    goTo(1);
    if (!knownExactly_)
        countAll();
}

void SolutionsPanel::countAll() {
    constexpr double patience = 2; // seconds
    counting_.start(
        [puzzle = runner_.puzzle()](const std::stop_token& stop) {
            return solve(*puzzle, {.goal = Goal::Count, .budget = {patience}}, {.stop = stop}).solutions;
        },
        [this](const BigInt& total) {
            known_ = total;
            knownExactly_ = true;
            showPosition();
        });
}

void SolutionsPanel::goToTyped() {
    BigInt number;
    if (number.set_str(number_->text().remove(',').toStdString(), 10) == 0)
        goTo(number);
    else
        line_->setText(tr("%1 is not a solution's number.").arg(quoted(number_->text())));
}

void SolutionsPanel::goTo(const BigInt& number) {
    current_ = std::max(BigInt(1), knownExactly_ ? std::min(number, known_) : number);
    fetching_.stop();
    showPosition();
    if (current_ >= pageStart_ && current_ < pageStart_ + page_.size()) {
        showCurrent();
        return;
    }
    // Past the last one a search would run to its end, so it is asked for no more than there are. Where that
    // is unknown, one beyond the page tells whether there is a next.
    const BigInt first = current_ - (current_ - 1) % pageSize;
    const BigInt wanted =
        knownExactly_ ? std::min(BigInt(pageSize), BigInt(known_ - first + 1)) : BigInt(pageSize + 1);
    line_->setText(tr("Listing up to number %1…").arg(brief(current_)));
    fetching_.start(
        [puzzle = runner_.puzzle(), first, most = static_cast<int>(wanted.get_si())](
            const std::stop_token& stop) { return listSolutions(*puzzle, first, most, {}, stop); },
        [this, first](std::vector<Board> boards) { takePage(first, std::move(boards)); },
        [this](const Error& error) {
            line_->setText(asSentence(error.message()));
            Q_EMIT fetchingChanged();
        });
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::takePage(const BigInt& first, std::vector<Board> boards) {
    if (!boards.empty()) {
        known_ = std::max(known_, BigInt(first - 1 + boards.size()));
        knownExactly_ |= boards.size() <= pageSize;
        boards.resize(std::min<std::size_t>(boards.size(), pageSize));
        page_ = std::move(boards);
        pageStart_ = first;
        arrangeThumbnails();
        current_ = std::min(current_, known_);
        showPosition();
        showCurrent();
    } else {
        line_->setText(tr("There are fewer than %1.").arg(brief(first)));
        Q_EMIT fetchingChanged();
    }
}

void SolutionsPanel::arrangeThumbnails() {
    constexpr double room = 250;
    const QSizeF size =
        page_.empty()
            ? QSizeF(1, 1)
            : board_.painter().size({.board = page_.front(), .mode = Scene::Mode::Answer, .thumbnail = true});
    const double aspect = size.width() / size.height();
    const int columns = 3 - (aspect > 1.5 ? 1 : 0) - (aspect > 4 ? 1 : 0);
    for (int place = 0; place < pageSize; ++place) {
        Thumbnail* thumbnail = thumbnails_.at(place);
        thumbnailGrid_->removeWidget(thumbnail);
        thumbnailGrid_->addWidget(thumbnail, place / columns, place % columns);
        thumbnail->setFixedHeight(qRound(std::clamp((room / columns - 14) / aspect, 20.0, 96.0)) + 12);
        thumbnail->setVisible(place < std::ssize(page_) && known_ > 1);
        if (place < std::ssize(page_))
            thumbnail->setSolution(board_.currentPainter(), page_[place], toText(pageStart_ + place));
    }
    for (int column = 0; column < 3; ++column)
        thumbnailGrid_->setColumnStretch(column, column < columns ? 1 : 0);
}

void SolutionsPanel::showCurrent() {
    constexpr qsizetype longestLine = 170;
    const long chosen = BigInt(current_ - pageStart_).get_si();
    for (int place = 0; place < pageSize; ++place)
        thumbnails_.at(place)->setChecked(place == chosen);
    const QString line = runner_.puzzle()->describe(page_[chosen]);
    line_->setText(breakable(line.size() > longestLine ? line.first(longestLine) + "…" : line));
    board_.setScene({.board = page_[chosen], .mode = Scene::Mode::Answer});
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::showPosition() {
    number_->setText(toText(current_));
    total_->setText((knownExactly_ ? tr("of %1") : tr("of %1 or more")).arg(brief(known_, 9)));
    previous_->setEnabled(current_ > 1);
    next_->setEnabled(current_ < known_ || !knownExactly_);
}

} // namespace puzzlebench
