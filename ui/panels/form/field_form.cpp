#include "ui/panels/form/field_form.h"

#include "ui/panels/form/field_inputs.h"
#include "ui/panels/labels.h"

#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace puzzlebench {

FieldForm::FieldForm(Workspace& workspace) : workspace_(workspace) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    for (const Field& field : workspace.kind().fields) {
        if (field.role != Field::Role::Form && field.role != Field::Role::FormOnly)
            continue;
        const auto onSubmit = [this, index = rows_.size()](const QJsonValue& value) {
            submit(rows_[index], value);
        };
        const Row& row =
            rows_.emplace_back(&field, new QWidget, makeFieldInput(field, onSubmit), plainLabel({}, "bad"));
        row.error->setObjectName(field.name + "-error");
        auto* stack = new QVBoxLayout(row.box);
        stack->setContentsMargins({});
        stack->setSpacing(3);
        stack->addWidget(plainLabel(field.label, "muted"));
        stack->addWidget(row.input);
        stack->addWidget(row.error);
        column->addWidget(row.box);
    }
    connect(&workspace.document(), &Document::changed, this, &FieldForm::showDocument);
    connect(&workspace, &Workspace::editStopped, this, &FieldForm::showDocument);
    workspace.hooks().enterTyped = [this] { return submitTyped(); };
    showDocument();
}

bool FieldForm::submitTyped() {
    for (const Row& row : rows_) {
        // A refused choice has been put back already, so only typed text can still be wrong.
        row.error->hide();
        row.input->submitTyped();
        if (!row.error->isHidden()) {
            row.input->setFocus();
            return false;
        }
    }
    return true;
}

void FieldForm::submit(const Row& row, const QJsonValue& value) {
    // A field that is hidden loses the focus, and would enter its text in the middle of an undo.
    if (showing_)
        return;
    const auto refused = [this, &row](const InputError& error) {
        if (!row.input->hasTyped())
            showDocument();
        showIfAny(*row.error, asSentence(error.field() == row.field->name ? error.cause() : error.message()));
    };
    row.error->hide();
    workspace_.setField(*row.field, value, refused);
    if (!row.error->isHidden())
        return;
    if (workspace_.isEditing())
        row.input->markEntered();
    else
        showDocument();
}

void FieldForm::showDocument() {
    const QScopedValueRollback showing(showing_, true);
    const Puzzle& puzzle = *workspace_.puzzle();
    for (const Row& row : rows_) {
        const QJsonValue value = puzzle.formValue(*row.field);
        if (!value.isUndefined())
            row.input->display(value, puzzle.formOptions(*row.field));
        row.box->setHidden(value.isUndefined());
        row.error->hide();
    }
}

} // namespace puzzlebench
