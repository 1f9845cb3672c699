#include "ui/panels/note_card.h"

#include "ui/panels/labels.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QPushButton>

namespace puzzlebench {

NoteCard::NoteCard(Workspace& workspace, const std::vector<Example>& examples)
    : workspace_(workspace),
      examples_(examples),
      text_(plainLabel({}, "card")),
      reveal_(new QPushButton(Tr::tr("About this example"))) {
    text_->setObjectName("note");
    reveal_->setToolTip(Tr::tr("The note may give the answer away"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(text_);
    column->addWidget(reveal_, 0, Qt::AlignLeft);
    connect(reveal_, &QPushButton::clicked, this, &NoteCard::reveal);
    connect(&workspace.document(), &Document::changed, this, &NoteCard::followPuzzle);
    connect(&workspace.runner(), &Runner::stateChanged, this, [this] {
        if (workspace_.runner().state() == Runner::State::Answered)
            reveal();
    });
    followPuzzle();
}

void NoteCard::showNote(const QString& text) {
    example_ = nullptr;
    noted_ = workspace_.puzzle();
    showIfAny(*text_, text);
    setRole(*text_, "alert");
    reveal_->hide();
}

void NoteCard::followPuzzle() {
    if (noted_ && noted_->posesSameProblem(*workspace_.puzzle()))
        return;
    noted_.reset();
    const auto found = std::ranges::find_if(examples_, [this](const Example& known) {
        return known.draft.fields == workspace_.puzzle()->draft().fields;
    });
    example_ = found == examples_.end() ? nullptr : &*found;
    showIfAny(*text_, example_ ? Tr::tr("Example: %1").arg(example_->title) : QString());
    setRole(*text_, "card");
    reveal_->setVisible(example_ != nullptr);
}

void NoteCard::reveal() {
    if (example_)
        text_->setText(example_->title + '\n' + example_->note);
    reveal_->hide();
}

} // namespace puzzlebench
