#include "ui/panels/form/field_inputs.h"

#include "solvers/core/base/text.h"
#include "solvers/core/model/draft.h"
#include "solvers/files/text_source.h"
#include "ui/panels/icon_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puzzlebench {
namespace {

QString plainText(const QJsonValue& value) {
    return value.isString() || value.isNull() ? value.toString() : QString::fromUtf8(toJsonText(value));
}

QJsonValue numberOrText(const QString& text) {
    const auto number = toInteger(text);
    return number ? QJsonValue(*number) : QJsonValue(text);
}

/// An input around one main control, which takes the focus and bears the field's name.
template <class Control>
class InputWith : public FieldInput {
protected:
    InputWith(const Field& field, Submit submit) : submit_(std::move(submit)) {
        grid_->setContentsMargins({});
        grid_->setSpacing(4);
        grid_->addWidget(control_, 0, 0);
        control_->setObjectName(field.name);
        control_->setAccessibleName(field.label);
        setToolTip("<p>" + field.help.toHtmlEscaped());
        setFocusProxy(control_);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    Control& control() const { return *control_; }
    QGridLayout& grid() const { return *grid_; }
    void submit(const QJsonValue& value) const { submit_(value); }

private:
    Submit submit_;
    QGridLayout* grid_ = new QGridLayout(this);
    Control* control_ = new Control;
};

class ChoiceInput : public InputWith<QComboBox> {
public:
    ChoiceInput(const Field& field, Submit onSubmit) : InputWith(field, std::move(onSubmit)) {
        control().setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(&control(), &QComboBox::activated, this, [this](int index) {
            if (const QJsonValue chosen = options_[index].value; index != current_)
                submit(chosen);
        });
    }

    void display(const QJsonValue& value, const std::vector<Option>& options) override {
        options_ =
            options.empty() ? std::vector<Option>{{false, Tr::tr("No")}, {true, Tr::tr("Yes")}} : options;
        const auto isCurrent = [&](const Option& option) {
            return option.value == value || (value.isString() && option.value == value.toString().toLower());
        };
        current_ = static_cast<int>(std::ranges::find_if(options_, isCurrent) - options_.begin());
        if (current_ == std::ssize(options_))
            options_.push_back({value, plainText(value)});
        control().clear();
        for (const Option& option : options_)
            control().addItem(option.label);
        control().setCurrentIndex(current_);
    }

private:
    std::vector<Option> options_;
    int current_ = 0;
};

class LineInput : public InputWith<QLineEdit> {
public:
    LineInput(const Field& field, Submit onSubmit) : InputWith(field, std::move(onSubmit)) {
        control().setMaxLength(std::numeric_limits<int>::max()); // or a long paste is cut off unseen
        connect(&control(), &QLineEdit::editingFinished, this, &FieldInput::submitTyped);
    }

    void display(const QJsonValue& value, const std::vector<Option>& /*options*/) override {
        control().setText(plainText(value));
        if (!control().hasFocus())
            control().home(false);
    }
    bool hasTyped() const override { return control().isModified(); }
    void markEntered() override { control().setModified(false); }
    void submitTyped() override {
        if (hasTyped())
            submit(read(control().text().trimmed()));
    }

protected:
    virtual QJsonValue read(const QString& text) const { return text; }
};

class NumbersInput : public LineInput {
public:
    using LineInput::LineInput;

    void display(const QJsonValue& value, const std::vector<Option>& options) override {
        constexpr qsizetype mostShown = 2000;
        const QJsonArray numbers = value.toArray();
        QStringList words;
        for (qsizetype at = 0; at < numbers.size() && numbers.size() <= mostShown; ++at)
            words.append(plainText(numbers[at]));
        LineInput::display(words.join(", "), options);
        control().setPlaceholderText(
            numbers.size() > mostShown ? Tr::tr("%1 values").arg(grouped(numbers.size())) : "");
    }

protected:
    QJsonValue read(const QString& text) const override {
        const Line line{QString(text).remove('[').remove(']')};
        QJsonArray numbers;
        for (const QStringView word : line.words())
            numbers.append(numberOrText(word.toString()));
        return numbers;
    }
};

/// QSpinBox ends at 2^31, and several fields go far past that.
class NumberInput : public LineInput {
public:
    NumberInput(const Field& field, Submit onSubmit)
        : LineInput(field, std::move(onSubmit)),
          number_(toInteger(field.classic).value_or(field.least)),
          least_(field.least),
          most_(field.most) {
        for (const int change : {-1, 1}) {
            auto* button =
                change < 0 ? new IconButton("minus", Tr::tr("Less")) : new IconButton("plus", Tr::tr("More"));
            button->setObjectName(field.name + (change < 0 ? "-less" : "-more"));
            button->setFocusPolicy(Qt::NoFocus);
            connect(button, &QToolButton::clicked, this, [this, change] { stepBy(change); });
            grid().addWidget(button, 0, grid().columnCount());
        }
        if (field.options.empty())
            return;
        word_ = new QCheckBox(field.options.front().label);
        word_->setObjectName(field.name + "-word");
        grid().addWidget(word_, 1, 0, 1, 3);
        connect(word_, &QCheckBox::clicked, this, [this, word = field.options.front().value](bool chosen) {
            submit(chosen ? word : QJsonValue(number_));
        });
    }

    void display(const QJsonValue& value, const std::vector<Option>& options) override {
        LineInput::display(value, options);
        number_ = toInteger(value).value_or(number_);
        for (QToolButton* button : findChildren<QToolButton*>()) // a very long number needs their room
            button->setHidden(number_ >= 1'000'000'000'000'000);
        if (word_)
            word_->setChecked(!toInteger(value));
    }

protected:
    QJsonValue read(const QString& text) const override { return numberOrText(text); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            stepBy(event->key() == Qt::Key_Up ? 1 : -1);
        else
            event->ignore();
    }

private:
    void stepBy(int change) {
        submitTyped();
        submit(std::clamp(number_ + change, least_, most_));
    }

    QCheckBox* word_ = nullptr;
    qint64 number_;
    qint64 least_;
    qint64 most_;
};

/// One item on each line. They take effect at Enter and when the focus leaves.
class LinesInput : public InputWith<QPlainTextEdit> {
public:
    LinesInput(const Field& field, Submit onSubmit) : InputWith(field, std::move(onSubmit)) {
        control().setTabChangesFocus(true);
        control().setPlaceholderText(Tr::tr("One on each line"));
        control().setFixedHeight(5 * fontMetrics().height() + 10);
        control().installEventFilter(this);
    }

    void display(const QJsonValue& value, const std::vector<Option>& /*options*/) override {
        if (const QStringList lines = value.toVariant().toStringList(); lines != typedLines())
            control().setPlainText(lines.join('\n'));
        control().document()->setModified(false);
    }
    bool hasTyped() const override { return control().document()->isModified(); }
    void submitTyped() override {
        if (hasTyped())
            submit(QJsonArray::fromStringList(typedLines()));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (event->type() == QEvent::FocusOut || key == Qt::Key_Return || key == Qt::Key_Enter)
            submitTyped();
        return false;
    }

private:
    QStringList typedLines() const {
        QStringList lines;
        for (const QString& line : control().toPlainText().split('\n'))
            if (!line.trimmed().isEmpty())
                lines.append(line.trimmed());
        return lines;
    }
};

} // namespace

FieldInput* makeFieldInput(const Field& field, FieldInput::Submit submit) {
    using Type = Field::Type;
    if (field.type == Type::Integer)
        return new NumberInput(field, std::move(submit));
    if (field.type == Type::Texts)
        return new LinesInput(field, std::move(submit));
    if (field.type == Type::Integers && field.options.empty())
        return new NumbersInput(field, std::move(submit));
    if (field.type == Type::Text && field.options.empty())
        return new LineInput(field, std::move(submit));
    return new ChoiceInput(field, std::move(submit));
}

} // namespace puzzlebench
