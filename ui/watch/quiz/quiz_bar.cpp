#include "ui/watch/quiz/quiz_bar.h"

#include "ui/panels/icon_button.h"
#include "ui/panels/labels.h"
#include "ui/watch/quiz/quiz.h"
#include "ui/watch/quiz/quiz_layer.h"

#include <QGridLayout>

namespace puzzlebench {
namespace {

QString scoreText(const Quiz::Score& score) {
    QStringList parts;
    if (score.answered > 0)
        parts.append(Tr::tr("%1 of %2 right").arg(score.right).arg(score.answered));
    if (score.revealed > 0)
        parts.append(Tr::tr("%1 revealed").arg(score.revealed));
    return parts.join(", ");
}

/// With its role in the style sheet.
std::pair<QString, const char*> verdictText(const std::optional<Quiz::Verdict>& verdict) {
    if (!verdict)
        return {
            Tr::tr("Click the place on the board, or use the arrow keys and Enter. Step reveals the answer."),
            "muted"};
    switch (verdict->kind) {
    case Quiz::Verdict::Kind::Right:
        return {Tr::tr("✓ Right. %1").arg(verdict->caption), "good"};
    case Quiz::Verdict::Kind::Wrong:
        return {Tr::tr("✗ Not there. %1").arg(verdict->caption), "bad"};
    case Quiz::Verdict::Kind::Revealed:
        return {Tr::tr("The answer: %1").arg(verdict->caption), ""};
    default:
        return {Tr::tr("A guess that has no place on the board as it is shown is not asked."), "muted"};
    }
}

} // namespace

QuizBar::QuizBar(Quiz& quiz, BoardWidget& board)
    : quiz_(quiz), prompt_(plainLabel({}, "strong")), score_(plainLabel()), verdict_(plainLabel()) {
    new QuizLayer(quiz, board);
    setObjectName("quiz");
    prompt_->setObjectName("quiz-prompt");
    score_->setObjectName("quiz-score");
    score_->setWordWrap(false);
    verdict_->setObjectName("quiz-verdict");
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setFixedHeight(fontMetrics().height() * 3); // so that the board stays put under the pointer
    auto* end = new IconButton("close", Tr::tr("End the quiz"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 2, 4, 2);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(prompt_, 0, 0);
    grid->addWidget(score_, 0, 1);
    grid->addWidget(end, 0, 2);
    grid->addWidget(verdict_, 1, 0, 1, 3);

    connect(end, &IconButton::clicked, &quiz, [&quiz] { quiz.setOn(false); });
    connect(&quiz, &Quiz::changed, this, &QuizBar::follow);
    connect(&quiz, &Quiz::switched, this, [this] { setVisible(quiz_.isOn()); });
    hide();
}

void QuizBar::follow() {
    prompt_->setText(quiz_.prompt());
    score_->setText(scoreText(quiz_.score()));
    const auto [text, role] = verdictText(quiz_.verdict());
    verdict_->setText(text);
    setRole(*verdict_, role);
}

} // namespace puzzlebench
