#include "solvers/collection/rows.h"

#include <QCborMap>

namespace puzzlebench::collection {
namespace {

constexpr qsizetype longestText = 400;

/// Without JSON's punctuation, and no further than can be shown.
void appendPlainly(const QJsonValue& value, QString& text) {
    std::vector<QJsonValue> waiting{value};
    while (!waiting.empty() && text.size() < longestText) {
        const QJsonValue next = waiting.back();
        waiting.pop_back();
        const QJsonArray items = next.toArray();
        for (qsizetype at = std::min(items.size(), longestText); at > 0; --at)
            waiting.push_back(items[at - 1]);
        if (!next.isArray())
            text += ' ' + (next.isString() ? next.toString() : QString::fromUtf8(toJsonText(next)));
    }
}

/// The fields that are not classic.
QString summaryOf(const Draft& draft) {
    QString text;
    for (const Field& field : draft.kind->fields) {
        const QJsonValue value = draft.fields.value(field.name);
        if (value.isUndefined() || value == field.classic || field.role == Field::Role::Play)
            continue;
        text += (text.isEmpty() ? "" : "; ") + field.name;
        appendPlainly(value, text);
    }
    return text.isEmpty() ? Tr::tr("the classic puzzle") : text;
}

} // namespace

void Rows::add(const Entry& entry) {
    kind_ = entry.draft.kind;
    if (entry.shorthand.isEmpty())
        append(Form::Fields, entry.line, entry.label.isEmpty() ? summaryOf(entry.draft) : entry.label,
               QCborMap::fromJsonObject(entry.draft.fields).toCborValue().toCbor());
    else
        append(Form::Shorthand, entry.line, entry.label, entry.shorthand);
}

void Rows::addFault(qint64 line, const QString& message) {
    append(Form::Fault, line, message, {});
    ++faults_;
}

void Rows::append(Form form, qint64 line, const QString& text, const QByteArray& content) {
    const QByteArray head = (text.size() > longestText ? text.first(longestText) + "…" : text).toUtf8();
    records_.push_back({.bytes = store_.keep(head.isEmpty() ? content : head + content).data(),
                        .line = line,
                        .contentSize = static_cast<std::uint32_t>(content.size()),
                        .textSize = static_cast<std::uint16_t>(head.size()),
                        .form = form});
}

QByteArrayView Rows::text(Row row) const {
    const Packed& record = records_[row];
    return record.textSize > 0 ? QByteArrayView(record.bytes, record.textSize) : shorthand(row);
}

QByteArrayView Rows::shorthand(Row row) const {
    return records_[row].form == Form::Shorthand ? records_[row].content() : QByteArrayView();
}

PuzzlePtr Rows::puzzle(Row row) const {
    const Packed& record = records_[row];
    if (record.form == Form::Fault)
        throw InputError(QString::fromUtf8(text(row)));
    const QByteArrayView content = record.content();
    return validate(
        Draft{kind_, record.form == Form::Shorthand
                         ? kind_->batch.expand(content)
                         : QCborValue::fromCbor(content.data(), content.size()).toMap().toJsonObject()});
}

} // namespace puzzlebench::collection
