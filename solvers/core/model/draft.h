#pragma once

#include "solvers/core/model/field.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace puzzlebench {

struct Kind;

/// A puzzle as plain values, which may be wrong. Readers make drafts, edits change them, files hold them.
struct Draft {
    const Kind* kind = nullptr;
    QJsonObject fields;
};

/// `title` and `author`: text that any puzzle may have beside its kind's fields. They are no part of the
/// problem.
const QStringList& creditFields();

/// One object of a list such as `pins`.
class Record {
public:
    Record(QString field, qsizetype number, QJsonObject object);

    bool has(const QString& key) const { return object_.contains(key); }
    int integer(const QString& key, int least, int most) const;
    QString text(const QString& key) const;
    [[noreturn]] void fail(const QString& cause) const;

private:
    QString field_;
    qsizetype number_;
    QJsonObject object_;
};

/// Reads a draft's fields as their descriptions allow. Every fault is an InputError that names the field.
class Fields {
public:
    /// Refuses unknown fields, and gives those left out their classic value.
    explicit Fields(Draft draft);

    const Draft& draft() const { return draft_; }
    QJsonValue json(const QString& name) const { return draft_.fields.value(name); }

    qint64 integer(const QString& name) const;
    /// Empty where the field holds its word, such as "any".
    std::optional<qint64> integerOrWord(const QString& name) const;
    bool flag(const QString& name) const;
    /// The position of the value among the field's options.
    int choice(const QString& name) const;
    QString text(const QString& name) const;
    std::vector<qint64> integers(const QString& name) const;
    QStringList texts(const QString& name) const;
    QJsonArray list(const QString& name) const;
    std::vector<Record> records(const QString& name, const QStringList& keys) const;

    [[noreturn]] static void fail(const QString& name, const QString& cause);

private:
    QJsonArray listWithinLimits(const Field& field) const;

    Draft draft_;
};

/// A JSON number without a fraction, or a string of digits.
std::optional<qint64> toInteger(const QJsonValue& value);

/// Why the value is not a whole number in the range; empty where it is one.
QString integerFault(const QJsonValue& value, qint64 least, qint64 most);

QByteArray toJsonText(const QJsonValue& value);

/// A JSON value inside a message, cut short where it is long.
QString mention(const QJsonValue& value);

template <class Range>
QJsonArray toJsonArray(const Range& integers) {
    QJsonArray array;
    for (const auto integer : integers)
        array.append(static_cast<qint64>(integer));
    return array;
}

} // namespace puzzlebench
