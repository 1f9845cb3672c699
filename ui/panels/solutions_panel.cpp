#include "ui/panels/solutions_panel.h"

#include "solvers/core/solve.h"
#include "solvers/counting/browser.h"
#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/panels/shading_chooser.h"
#include "ui/panels/thumbnail.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace puzzlebench {

namespace {

/// Only none and all come out as 0 and 1.
double shareOf(const BigInt& part, const BigInt& whole) {
    mpq_class share(part, whole);
    share.canonicalize();
    return part == 0 ? 0 : std::max(share.get_d(), std::numeric_limits<double>::min());
}

} // namespace

/// What the worker has to say before it is done.
struct SolutionsPanel::News {
    std::atomic<double> share = 0;
    std::mutex mutex;
    QString notice;
};

SolutionsPanel::SolutionsPanel(const Runner& runner, BoardWidget& board)
    : runner_(runner),
      board_(board),
      previous_(new IconButton("previous", tr("Previous solution"))),
      next_(new IconButton("next", tr("Next solution"))),
      previousPage_(new IconButton("previous-page", tr("Previous page"))),
      nextPage_(new IconButton("next-page", tr("Next page"))),
      number_(new QLineEdit),
      random_(new QPushButton(tr("Random"))),
      total_(plainLabel({}, "muted")),
      line_(plainLabel({}, "note")),
      notice_(plainLabel({}, "note")),
      shading_(new ShadingChooser),
      thumbnailGrid_(new QGridLayout) {
    line_->setObjectName("solution-line");
    notice_->setObjectName("solution-notice");
    thumbnailGrid_->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(makeControls());
    column->addWidget(shading_);
    column->addLayout(thumbnailGrid_);
    column->addWidget(line_);
    column->addWidget(notice_);

    for (int place = 0; place < pageSize; ++place) {
        thumbnails_.at(place) = new Thumbnail;
        thumbnailGrid_->addWidget(thumbnails_.at(place));
        connect(thumbnails_.at(place), &Thumbnail::clicked, this,
                [this, place] { choose(pageStart_ + place); });
    }
    newsTimer_.setInterval(200);
    connect(&newsTimer_, &QTimer::timeout, this, &SolutionsPanel::showNews);
    connect(shading_, &ShadingChooser::changed, this, [this] { goTo(current_); });
    connect(&runner, &Runner::stateChanged, this, &SolutionsPanel::followRunner);
    hide();
}

QLayout* SolutionsPanel::makeControls() {
    number_->setObjectName("solution-number");
    number_->setAccessibleName(tr("Solution number"));
    number_->setAlignment(Qt::AlignCenter);
    number_->setMaxLength(std::numeric_limits<int>::max());
    number_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    total_->setObjectName("solution-total");
    random_->setObjectName("random-solution");
    random_->setToolTip(tr("Go to a solution drawn uniformly from all"));
    connect(previous_, &IconButton::clicked, this, [this] { stepBy(-1); });
    connect(next_, &IconButton::clicked, this, [this] { stepBy(1); });
    connect(previousPage_, &IconButton::clicked, this, [this] { stepBy(-pageSize); });
    connect(nextPage_, &IconButton::clicked, this, [this] { stepBy(pageSize); });
    connect(number_, &QLineEdit::returnPressed, this, &SolutionsPanel::goToTyped);
    connect(random_, &QPushButton::clicked, this, &SolutionsPanel::goToRandom);

    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(plainLabel(board_.kind().listLabel, "strong"), 1);
    for (QWidget* part : std::initializer_list<QWidget*>{previousPage_, nextPage_, random_})
        top->addWidget(part);
    auto* stepper = new QHBoxLayout;
    stepper->setSpacing(4);
    stepper->addWidget(previous_);
    stepper->addWidget(number_, 1);
    stepper->addWidget(next_);
    stepper->addWidget(total_, 1);
    auto* controls = new QVBoxLayout;
    controls->addLayout(top);
    controls->addLayout(stepper);
    return controls;
}

bool SolutionsPanel::isShading() const {
    return shading_->chosen() != nullptr;
}

void SolutionsPanel::stopWork() {
    if (isFetching())
        line_->setText(isShading() ? tr("Stopped before the board was shaded.")
                                   : tr("Stopped before this solution was reached."));
    fetching_.stop();
    counting_.stop();
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::stepBy(int solutions) {
    if (!isHidden())
        choose(current_ + solutions);
}

void SolutionsPanel::followRunner() {
    stopWork();
    page_.clear();
    browser_.reset();
    const bool any = runner_.state() == Runner::State::Answered && runner_.outcome().solutions > 0;
    setVisible(any && board_.kind().lists());
    if (isHidden())
        return;
    const Outcome& outcome = runner_.outcome();
    known_ = outcome.solutions;
    knownExactly_ = !outcome.cutShort;
    current_ = 1;
    openBrowser();
    shading_->offer(known_ > 1 ? runner_.puzzle()->traits() : Traits());
    if (known_ == 1 && outcome.metSolution) {
        takePage(1, {outcome.board});
        return;
    }
    arrangeThumbnails();
    goTo(1);
    if (!knownExactly_)
        countAll();
}

void SolutionsPanel::openBrowser() {
    news_ = std::make_shared<News>();
    const auto keepNotice = [news = news_](const QString& notice) {
        const std::lock_guard lock(news->mutex);
        news->notice = asSentence(notice);
    };
    browser_ = std::make_shared<Browser>(runner_.puzzle(), Request(), keepNotice,
                                         knownExactly_ ? std::optional(known_) : std::nullopt);
    notice_->hide();
}

template <class Work, class Done>
void SolutionsPanel::fetch(const QString& doing, const Work& work, const Done& done) {
    doing_ = doing;
    news_->share = 0;
    line_->setText(doing);
    newsTimer_.start();
    fetching_.start(
        [browser = browser_, news = news_, work](const std::stop_token& stop) {
            const auto keepShare = [&](const Frame& frame) { news->share = frame.counters.share; };
            return work(*browser, Observer{.stop = stop, .progress = keepShare});
        },
        [this, done](auto result) {
            showNews();
            done(std::move(result));
            Q_EMIT fetchingChanged();
        },
        [this](const Error& error) {
            showNews();
            line_->setText(asSentence(error.message()));
            Q_EMIT fetchingChanged();
        });
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::showNews() {
    if (!isFetching())
        newsTimer_.stop();
    else if (const double share = news_->share; share >= 0.01)
        line_->setText(QString("%1 %2%").arg(doing_).arg(std::floor(100 * share)));
    const std::lock_guard lock(news_->mutex);
    showIfAny(*notice_, news_->notice);
}

void SolutionsPanel::countAll() {
    static constexpr double patience = 2; // seconds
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
        choose(number);
    else
        line_->setText(tr("%1 is not a solution's number.").arg(quoted(number_->text())));
}

void SolutionsPanel::goToRandom() {
    choose(Dice(std::random_device()()).below(known_) + 1);
}

void SolutionsPanel::choose(const BigInt& number) {
    shading_->switchOff();
    goTo(number);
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
    fetch(
        tr("Going to number %1…").arg(brief(current_, 12)),
        [first, most = static_cast<int>(wanted.get_si())](Browser& browser, const Observer& observer) {
            return browser.page(first, most, observer);
        },
        [this, first](std::vector<Board> boards) { takePage(first, std::move(boards)); });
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
        thumbnails_.at(place)->setChecked(place == chosen && !isShading());
    if (const Trait* trait = shading_->chosen()) {
        showShading(*trait);
        return;
    }
    const QString line = runner_.puzzle()->describe(page_[chosen]);
    line_->setText(breakable(line.size() > longestLine ? line.first(longestLine) + "…" : line));
    board_.setScene({.board = page_[chosen], .mode = Scene::Mode::Answer});
    Q_EMIT fetchingChanged();
}

void SolutionsPanel::showShading(const Trait& trait) {
    fetch(
        tr("Counting over all solutions…"),
        [trait, total = known_](Browser& browser, const Observer& observer) {
            std::vector<double> shares;
            for (const BigInt& times : browser.frequencies(trait, observer))
                shares.push_back(shareOf(times, total));
            return shares;
        },
        [this](std::vector<double> shares) {
            line_->setText(tr("Each percentage is a share of all %1.").arg(brief(known_, 12)));
            board_.setScene({.board = runner_.puzzle()->start(), .shares = std::move(shares)});
        });
}

void SolutionsPanel::showPosition() {
    number_->setText(toText(current_));
    total_->setText((knownExactly_ ? tr("of %1") : tr("of %1 or more")).arg(brief(known_, 9)));
    for (IconButton* back : {previous_, previousPage_})
        back->setEnabled(current_ > 1);
    for (IconButton* forward : {next_, nextPage_})
        forward->setEnabled(current_ < known_ || !knownExactly_);
    random_->setEnabled(knownExactly_ && known_ > 1);
}

} // namespace puzzlebench
