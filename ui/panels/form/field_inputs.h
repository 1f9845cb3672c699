#pragma once

#include "solvers/core/model/field.h"

#include <QWidget>

#include <functional>

namespace puzzlebench {

/// The control for one field. It checks nothing: what it cannot read, it passes on as text, and the
/// puzzle's own validation says what is wrong with that.
class FieldInput : public QWidget {
public:
    using Submit = std::function<void(const QJsonValue&)>;

    virtual void display(const QJsonValue& value, const std::vector<Option>& options) = 0;
    /// Submits what has been typed and not yet entered.
    virtual void submitTyped() {}
    /// Whether there is typed text, which stays after a refusal so that it can be mended.
    virtual bool hasTyped() const { return false; }
    /// What has been typed stays in view, but is not submitted again.
    virtual void markEntered() {}
};

FieldInput* makeFieldInput(const Field& field, FieldInput::Submit submit);

} // namespace puzzlebench
