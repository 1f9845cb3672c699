#include "ui/panels/answer/answer_panel.h"

#include "ui/panels/answer/fact_table.h"
#include "ui/panels/labels.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QVBoxLayout>

namespace puzzlebench {
namespace {

constexpr int longestHeadline = 24;
constexpr int longestAnswerShown = 20'000;
constexpr int shareSteps = 1000;

QString duration(double seconds) {
    if (seconds >= 1)
        return Tr::tr("%1 s").arg(seconds, 0, 'f', 1);
    return seconds < 0.0001 ? Tr::tr("under 0.1 ms")
                            : Tr::tr("%1 ms").arg(seconds * 1000, 0, 'f', seconds < 0.01 ? 1 : 0);
}

void addWork(std::vector<Fact>& facts, const Runner& runner, const Counters& counters) {
    const Method& method = runner.method();
    facts.push_back({Tr::tr("Method"), method.title});
    if (method.watchable)
        facts.push_back({Tr::tr("Steps"), grouped(counters.steps)});
    if (method.searches) {
        facts.push_back({Tr::tr("Guesses"), grouped(counters.guesses)});
        facts.push_back({Tr::tr("Backtracks"), grouped(counters.backtracks)});
        if (runner.state() != Runner::State::Answered)
            facts.push_back({Tr::tr("Depth"), grouped(counters.depth)});
    }
    if (counters.states > 0)
        facts.push_back({Tr::tr("States"), grouped(counters.states)});
    if (!runner.wasWatched())
        facts.push_back({Tr::tr("Time"), duration(runner.seconds())});
}

} // namespace

AnswerPanel::AnswerPanel(Workspace& workspace)
    : workspace_(workspace),
      runner_(workspace.runner()),
      subject_(plainLabel({}, "muted")),
      headline_(plainLabel()),
      inFull_(new QPlainTextEdit),
      remark_(plainLabel({}, "muted")),
      estimate_(plainLabel({}, "card")),
      verdict_(plainLabel()),
      conditions_(plainLabel({}, "note")),
      share_(new QProgressBar),
      facts_(new FactTable) {
    headline_->setObjectName("headline");
    headline_->setWordWrap(false);
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    headline_->setFixedHeight(fontMetrics().height() * 5 / 2);
    remark_->setObjectName("remark");
    estimate_->setObjectName("estimate");
    verdict_->setObjectName("verdict");
    inFull_->setReadOnly(true);
    inFull_->setTabChangesFocus(true);
    inFull_->setAccessibleName(Tr::tr("The answer in full"));
    inFull_->setFixedHeight(4 * fontMetrics().height() + 12);
    share_->setRange(0, shareSteps);
    share_->setTextVisible(false);
    share_->setAccessibleName(Tr::tr("Share done"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(subject_);
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, inFull_, share_, verdict_, estimate_,
                                                         remark_, conditions_})
        column->addWidget(part);
    column->addSpacing(8);
    column->addWidget(facts_);

    // The review begins anew whenever the runner's state or the problem changes.
    connect(&workspace.review(), &AnswerReview::changed, this, &AnswerPanel::showState);
    connect(&runner_, &Runner::progressed, this, &AnswerPanel::showProgress);
    showState();
}

void AnswerPanel::showState() {
    using State = Runner::State;
    const State state = runner_.state();
    inFull_->hide();
    remark_->hide();
    verdict_->hide();
    facts_->setFacts({});
    share_->setVisible(runner_.isBusy() || state == State::Stopped);
    subject_->setText(seeksBest() ? Tr::tr("Best score") : workspace_.kind().answerLabel);
    showIfAny(*conditions_, workspace_.puzzle()->conditions());
    showEstimate();
    if (state == State::Idle) {
        showIdle();
    } else if (state == State::Answered) {
        showOutcome();
    } else if (state == State::Failed) {
        setHeadline(Tr::tr("No answer"), "bad");
        showIfAny(*remark_, asSentence(runner_.failure()));
    } else {
        const QString busy = runner_.wasWatched() ? Tr::tr("Watching…") : Tr::tr("Solving…");
        setHeadline(runner_.isBusy() ? busy : Tr::tr("Stopped"));
        showIfAny(*remark_, runner_.isBusy() ? "" : Tr::tr("The figures below are as far as it came."));
        showProgress();
    }
}

void AnswerPanel::showIdle() {
    const std::optional<Outcome>& preview = workspace_.review().preview();
    setHeadline(preview ? preview->headline : "?", preview && preview->solutions == 0 ? "bad" : "muted");
    const QString caveat = workspace_.puzzle()->caveat();
    constexpr double day = 24 * 60 * 60;
    const bool isHopeless = workspace_.review().estimate().value_or(Estimate()).seconds > day;
    showIfAny(*remark_,
              (caveat.isEmpty() ? "" : asSentence(caveat) + ' ') +
                  (isHopeless
                       ? Tr::tr("This puzzle is too large to count in full.")
                       : Tr::tr("Solve (F5) gives the answer. Watch (F6) shows how a method finds it.")));
}

void AnswerPanel::showOutcome() {
    const Outcome& outcome = runner_.outcome();
    QString text = QString::fromUtf8(outcome.answer.left(longestAnswerShown));
    const bool whole = outcome.answer.size() <= longestAnswerShown;
    BigInt number;
    const bool isNumber = whole && !text.isEmpty() && text.front().isDigit() && !text.contains(' ') &&
                          !text.contains('\n') && number.set_str(text.toStdString(), 10) == 0;
    text.replace('\n', ", ");
    if (!outcome.headline.isEmpty())
        setHeadline(outcome.headline);
    else if (isNumber || outcome.answerIsCount)
        setHeadline(brief(isNumber ? number : outcome.count, longestHeadline * 3 / 4));
    else
        setHeadline(text.size() > longestHeadline ? text.first(longestHeadline) + "…" : text);

    const bool shortened = isNumber ? text.size() > longestHeadline * 3 / 4 : text.size() > longestHeadline;
    if (shortened && outcome.headline.isEmpty()) {
        inFull_->setPlainText(whole ? text : text + Tr::tr("… (Export gives all of it.)"));
        inFull_->show();
    }
    showIfAny(*remark_, asSentence(outcome.remark));
    std::vector<Fact> facts = outcome.facts;
    addWork(facts, runner_, outcome.counters);
    facts_->setFacts(facts);
    showCheck();
}

void AnswerPanel::showProgress() {
    const Frame& frame = runner_.frame();
    std::vector<Fact> facts{{Tr::tr("Done"), QString::number(100 * frame.counters.share, 'f', 1) + '%'}};
    if (const QString left = timeLeft(runner_.seconds(), frame.counters.share);
        !left.isEmpty() && runner_.isBusy())
        facts.push_back({Tr::tr("Time left"), left});
    const Kind& kind = runner_.puzzle()->kind();
    if (seeksBest()) {
        facts.clear();
    } else if (const BigInt weight = runner_.puzzle()->weight(); weight > 1) {
        // The captions count what is listed, and the answer counts each of those several times.
        facts.push_back({Tr::tr("%1 so far").arg(kind.listLabel), brief(frame.found, 15)});
        facts.push_back({Tr::tr("Each counts as"), brief(weight, 15)});
        facts.push_back({Tr::tr("%1 so far").arg(kind.answerLabel), brief(frame.found * weight, 12)});
    } else if (kind.lists()) {
        facts.push_back({Tr::tr("Found so far"), brief(frame.found, 15)});
    }
    addWork(facts, runner_, frame.counters);
    facts_->setFacts(facts);
    share_->setValue(qRound(frame.counters.share * shareSteps));
}

void AnswerPanel::setHeadline(const QString& text, const char* role) {
    constexpr double room = 236;
    QFont large = font();
    large.setBold(true);
    const double fitting = room / std::max(1, QFontMetrics(large).horizontalAdvance(text));
    const double points = QFontInfo(large).pointSizeF() * std::clamp(fitting, 1.0, 2.5);
    const QString sheet = QString("font-weight: bold; font-size: %1pt;").arg(std::floor(points));
    if (sheet != headline_->styleSheet()) // even the same sheet would be parsed and applied again
        headline_->setStyleSheet(sheet);
    headline_->setText(text);
    setRole(*headline_, role);
}

bool AnswerPanel::seeksBest() const {
    return runner_.state() != Runner::State::Idle && runner_.state() != Runner::State::Failed &&
           std::ranges::count(workspace_.kind().optimisers, runner_.method().name, &Method::name) > 0;
}

void AnswerPanel::showEstimate() {
    const std::optional<Estimate>& estimate = workspace_.review().estimate();
    if (!estimate || runner_.state() == Runner::State::Answered || seeksBest()) {
        estimate_->hide();
        return;
    }
    const QString count = estimate->basis == Estimate::Basis::AtLeast
                              ? Tr::tr("A sample met too few solutions for an estimate.")
                              : Tr::tr("%1, %2.").arg(estimate->headline(), estimate->trust());
    showIfAny(*estimate_, (count + ' ' + asSentence(estimate->duration())).trimmed());
}

void AnswerPanel::showCheck() {
    const auto& check = workspace_.review().check();
    if (!check)
        return;
    setRole(*verdict_, check->agreed ? "good" : "bad");
    showIfAny(*verdict_, check->agreed ? Tr::tr("Checked by a second method") : asSentence(check->detail));
    verdict_->setToolTip(check->agreed ? Tr::tr("“%1” gives the same answer.").arg(check->detail) : "");
}

} // namespace puzzlebench
