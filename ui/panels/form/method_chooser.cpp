#include "ui/panels/form/method_chooser.h"

#include "ui/panels/labels.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace puzzlebench {

MethodChooser::MethodChooser(Workspace& workspace)
    : workspace_(workspace), choice_(new QComboBox), description_(plainLabel({}, "note")) {
    choice_->setObjectName("method");
    choice_->setAccessibleName(Tr::tr("Method"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->addItem(Tr::tr("Automatic"), automaticMethod);
    for (const Method& method : workspace.kind().methods)
        choice_->addItem(method.title, method.name);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(plainLabel(Tr::tr("Method"), "muted"));
    column->addWidget(choice_);
    column->addSpacing(4);
    column->addWidget(description_);

    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this, &workspace] { workspace.setMethod(choice_->currentData().toString()); });
    connect(&workspace, &Workspace::methodChosen, this,
            [this](const Method* solving, const QString& refusal) {
                description_->setText(solving ? descriptionOf(*solving) : asSentence(refusal));
            });
}

QString MethodChooser::descriptionOf(const Method& solving) const {
    const Method& textbook = workspace_.kind().textbookMethod();
    if (workspace_.method() == automaticMethod && &solving == &textbook)
        return Tr::tr("Here the fastest method is the one that Watch shows, “%1”. %2")
            .arg(textbook.title, textbook.description);
    if (workspace_.method() == automaticMethod)
        return Tr::tr("Solve takes the fastest method, here “%1”.\n\nWatch shows “%2”. %3")
            .arg(solving.title, textbook.title, textbook.description);
    if (solving.watchable)
        return solving.description;
    return Tr::tr("%1\n\nIt takes no steps to show, so Watch shows “%2”.")
        .arg(solving.description, textbook.title);
}

} // namespace puzzlebench
