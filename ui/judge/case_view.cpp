#include "ui/judge/case_view.h"

#include "ui/panels/labels.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>

namespace puzzlebench {
namespace {

QPlainTextEdit* fixedText(const char* name, const QString& title) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(title);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return text;
}

QString bothAnswers(const judge::Test& test, const judge::Result& result) {
    const auto inOneLine = [](const QByteArray& bytes) { return judge::excerpt(bytes, 200).simplified(); };
    QString note = Tr::tr("The right answer: %1").arg(inOneLine(test.answer()));
    if (result.verdict != judge::Verdict::Accepted)
        note += '\n' +
                Tr::tr("The program's answer: %1\n%2")
                    .arg(result.output.trimmed().isEmpty() ? Tr::tr("(nothing)") : inOneLine(result.output),
                         result.cause);
    if (test.cases.size() > 1)
        note +=
            '\n' + Tr::tr("The board shows case %1 of %2.").arg(result.wrongCase + 1).arg(test.cases.size());
    return note;
}

} // namespace

class CaseView::Picture : public QWidget {
public:
    void draw(PainterPtr painter, Board board) {
        painter_ = std::move(painter);
        scene_ = {.board = std::move(board)};
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter device(this);
        paintInto(device, rect(), *painter_, scene_, Theme::of(palette()));
    }

private:
    PainterPtr painter_;
    Scene scene_;
};

CaseView::CaseView(const View& view)
    : view_(view),
      heading_(plainLabel({}, "heading")),
      cause_(plainLabel()),
      picture_(new Picture),
      input_(makeBox("case-input", Tr::tr("Input"))),
      expected_(makeBox("case-expected", Tr::tr("The right answer"))),
      got_(makeBox("case-got", Tr::tr("The program's answer"))),
      messages_(makeBox("case-messages", Tr::tr("The program's messages"))),
      listing_(fixedText("case-listing", Tr::tr("Details"))),
      open_(new QPushButton(Tr::tr("Open on the Board"))) {
    heading_->setObjectName("case-heading");
    cause_->setObjectName("case-cause");
    cause_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    open_->setToolTip(Tr::tr("Puts this case in the puzzle's tab with both answers, ready to Watch"));
    connect(open_, &QPushButton::clicked, this, [this] { Q_EMIT caseChosen(puzzle_, note_); });
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(open_, 0, Qt::AlignTop);
    auto* answers = new QHBoxLayout;
    answers->addWidget(expected_.whole);
    answers->addWidget(got_.whole);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 0, 0);
    column->addLayout(top);
    column->addWidget(cause_);
    column->addWidget(picture_, 100);
    column->addWidget(listing_, 100);
    column->addWidget(input_.whole);
    column->addLayout(answers);
    column->addWidget(messages_.whole);
    column->addStretch(1);
}

CaseView::Box CaseView::makeBox(const char* name, const QString& title) {
    const Box box{new QWidget, fixedText(name, title)};
    box.text->setFixedHeight(box.text->fontMetrics().lineSpacing() * 3 + 18);
    auto* column = new QVBoxLayout(box.whole);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(plainLabel(title, "muted"));
    column->addWidget(box.text);
    return box;
}

void CaseView::fill(const Box& box, const QString& text, bool evenIfEmpty) {
    box.text->setPlainText(text.trimmed());
    box.whole->setVisible(evenIfEmpty || !text.isEmpty());
}

void CaseView::showText(const QString& heading, const QString& text, const QString& listing) {
    heading_->setText(heading);
    showIfAny(*cause_, text);
    listing_->setPlainText(listing);
    listing_->setVisible(!listing.isEmpty());
    for (const Box& box : {input_, expected_, got_, messages_})
        fill(box, {});
    picture_->hide();
    open_->hide();
}

void CaseView::showCase(const QString& heading, const judge::Test& test, const judge::Result& result) {
    constexpr qsizetype mostShown = 4000;
    showText(heading, result.cause.isEmpty() ? test.purpose : result.cause);
    puzzle_ = test.cases.at(result.wrongCase);
    note_ = bothAnswers(test, result);
    picture_->draw(view_.makePainter(puzzle_), puzzle_->start());
    fill(input_, judge::excerpt(test.input, mostShown));
    fill(expected_, judge::excerpt(test.answer(), mostShown));
    fill(got_, judge::excerpt(result.output, mostShown), result.verdict != judge::Verdict::Accepted);
    fill(messages_, judge::excerpt(result.messages, mostShown));
    picture_->show();
    open_->show();
}

} // namespace puzzlebench
