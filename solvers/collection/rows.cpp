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

/// FNV-1a, since Qt's hashes differ between its versions and between processors.
std::uint64_t stableHash(QByteArrayView bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3;
    return hash;
}

} // namespace

std::uint64_t identityOf(const Puzzle& puzzle) {
    const Kind& kind = puzzle.kind();
    QByteArray bytes = kind.batch ? kind.batch.shorthandOf(puzzle) : QByteArray();
    if (bytes.isEmpty())
        for (const Field& field : kind.fields)
            if (field.role == Field::Role::Form || field.role == Field::Role::OnBoard)
                bytes += toJsonText(puzzle.normalValue(field));
    return stableHash(bytes);
}

void Rows::add(const Entry& entry) {
    kind_ = entry.draft.kind;
    const QString title = entry.draft.fields.isEmpty()
                              ? entry.title
                              : entry.draft.fields["title"].toString(entry.title).simplified();
    const QString& name = title.isEmpty() ? entry.label : title;
    if (entry.shorthand.isEmpty())
        append(Form::Fields, entry.line, name.isEmpty() ? summaryOf(entry.draft) : name,
               QCborMap::fromJsonObject(entry.draft.fields).toCborValue().toCbor());
    else
        append(Form::Shorthand, entry.line, name, entry.shorthand);
    records_.back().titled = !title.isEmpty();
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

QString Rows::title(Row row) const {
    return records_[row].titled ? QString::fromUtf8(text(row)) : QString();
}

QByteArrayView Rows::shorthand(Row row) const {
    return records_[row].form == Form::Shorthand ? records_[row].content() : QByteArrayView();
}

PuzzlePtr Rows::puzzle(Row row) const {
    const Packed& record = records_[row];
    if (record.form == Form::Fault)
        throw InputError(QString::fromUtf8(text(row)));
    const QByteArrayView content = record.content();
    QJsonObject fields = record.form == Form::Shorthand
                             ? kind_->batch.expand(content)
                             : QCborValue::fromCbor(content.data(), content.size()).toMap().toJsonObject();
    if (record.titled && !fields.contains("title"))
        fields.insert("title", title(row));
    return validate(Draft{kind_, fields});
}

std::uint64_t Rows::identity(Row row) const {
    return shorthand(row).isEmpty() ? identityOf(*puzzle(row)) : stableHash(shorthand(row));
}

} // namespace puzzlebench::collection
