#include "solvers/core/model/draft.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"
#include "solvers/core/model/kind.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <limits>

namespace puzzlebench {

std::optional<qint64> toInteger(const QJsonValue& value) {
    if (value.isString()) {
        bool whole = false;
        const QString text = value.toString();
        const qint64 number = text.toLongLong(&whole); // it takes a NUL for the end
        return whole && !text.contains(QChar::Null) ? std::optional(number) : std::nullopt;
    }
    constexpr qint64 notWhole = std::numeric_limits<qint64>::min();
    const qint64 number = value.toInteger(notWhole);
    return number == notWhole ? std::nullopt : std::optional(number);
}

QString integerFault(const QJsonValue& value, qint64 least, qint64 most) {
    const auto number = toInteger(value);
    if (number && *number >= least && *number <= most)
        return {};
    if (number && *number < least)
        return Tr::tr("%1 is below the lower limit of %2").arg(*number).arg(grouped(least));
    static const QRegularExpression digits(R"(^\s*\d+\s*$)");
    if (number || value.toDouble() > static_cast<double>(most) || digits.match(value.toString()).hasMatch())
        return Tr::tr("%1 is past the limit of %2")
            .arg(number ? QString::number(*number) : mention(value), grouped(most));
    return Tr::tr("%1 is not a whole number from %2 to %3")
        .arg(mention(value), grouped(least), grouped(most));
}

QByteArray toJsonText(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QString mention(const QJsonValue& value) {
    if (value.isString())
        return quoted(value.toString());
    if (value.isArray())
        return Tr::tr("a list");
    return value.isObject() ? Tr::tr("an object") : QString::fromUtf8(toJsonText(value));
}

const QStringList& creditFields() {
    static const QStringList names{"title", "author"};
    return names;
}

Record::Record(QString field, qsizetype number, QJsonObject object)
    : field_(std::move(field)), number_(number), object_(std::move(object)) {}

int Record::integer(const QString& key, int least, int most) const {
    if (!has(key))
        fail(Tr::tr("%1 is missing").arg(quoted(key)));
    if (const QString fault = integerFault(object_[key], least, most); !fault.isEmpty())
        fail(key + ' ' + fault);
    return static_cast<int>(*toInteger(object_[key]));
}

QString Record::text(const QString& key) const {
    if (!object_[key].isString())
        fail(Tr::tr("%1 must be text").arg(quoted(key)));
    return object_[key].toString();
}

void Record::fail(const QString& cause) const {
    Fields::fail(field_, Tr::tr("item %1: %2").arg(number_).arg(cause));
}

Fields::Fields(Draft draft) : draft_(std::move(draft)) {
    QStringList known;
    for (const Field& field : draft_.kind->fields) {
        if (field.role == Field::Role::FormOnly)
            continue;
        known.append(field.name);
        if (!draft_.fields.contains(field.name))
            draft_.fields.insert(field.name, field.classic);
        // As --set alphabet=1234 gives it.
        if (field.type == Field::Type::Text && json(field.name).isDouble())
            draft_.fields.insert(field.name, mention(json(field.name)));
    }
    for (const QString& name : creditFields()) {
        known.append(name);
        if (json(name).isDouble())
            draft_.fields.insert(name, mention(json(name)));
        if (draft_.fields.contains(name) && text(name).isEmpty())
            draft_.fields.remove(name);
    }
    for (const QString& name : draft_.fields.keys())
        if (!known.contains(name))
            fail(name.left(40),
                 Tr::tr("%1 has no such field; it has %2").arg(draft_.kind->id, known.join(", ")));
}

void Fields::fail(const QString& name, const QString& cause) {
    throw InputError(cause, 0, name);
}

qint64 Fields::integer(const QString& name) const {
    const Field& field = draft_.kind->field(name);
    if (const QString fault = integerFault(json(name), field.least, field.most); !fault.isEmpty())
        fail(name, fault);
    return *toInteger(json(name));
}

std::optional<qint64> Fields::integerOrWord(const QString& name) const {
    const QString word = draft_.kind->field(name).options.front().value.toString();
    if (json(name).toString().compare(word, Qt::CaseInsensitive) == 0)
        return std::nullopt;
    return integer(name);
}

bool Fields::flag(const QString& name) const {
    if (!json(name).isBool())
        fail(name, Tr::tr("%1 is neither true nor false").arg(mention(json(name))));
    return json(name).toBool();
}

int Fields::choice(const QString& name) const {
    QStringList words;
    for (const Option& option : draft_.kind->field(name).options)
        words.append(option.value.toString());
    const qsizetype position = words.indexOf(json(name).toString().toLower());
    if (position < 0)
        fail(name, Tr::tr("%1 is not one of %2").arg(mention(json(name)), words.join(", ")));
    return static_cast<int>(position);
}

QString Fields::text(const QString& name) const {
    if (!json(name).isString())
        fail(name, Tr::tr("%1 is not text").arg(mention(json(name))));
    return json(name).toString();
}

QJsonArray Fields::list(const QString& name) const {
    if (!json(name).isArray())
        fail(name, Tr::tr("%1 is not a list").arg(mention(json(name))));
    return json(name).toArray();
}

QJsonArray Fields::listWithinLimits(const Field& field) const {
    QJsonArray items = list(field.name);
    const QString length = Tr::tr("%Ln items", nullptr, items.size());
    if (items.size() > field.longest)
        fail(field.name, Tr::tr("%1 are past the limit of %2").arg(length, grouped(field.longest)));
    if (items.size() < field.shortest)
        fail(field.name, Tr::tr("the list has %1 and needs at least %2")
                             .arg(items.isEmpty() ? Tr::tr("no items (it is empty)") : length)
                             .arg(field.shortest));
    return items;
}

std::vector<qint64> Fields::integers(const QString& name) const {
    const Field& field = draft_.kind->field(name);
    const QJsonArray items = listWithinLimits(field);
    std::vector<qint64> numbers;
    numbers.reserve(items.size());
    for (const QJsonValue item : items) {
        const auto number = toInteger(item);
        if (!number || *number < field.least || *number > field.most)
            fail(name, Tr::tr("item %1: %2")
                           .arg(numbers.size() + 1)
                           .arg(integerFault(item, field.least, field.most)));
        numbers.push_back(*number);
    }
    return numbers;
}

QStringList Fields::texts(const QString& name) const {
    QStringList result;
    for (const QJsonValue item : listWithinLimits(draft_.kind->field(name))) {
        if (!item.isString())
            fail(name, Tr::tr("item %1: %2 is not text").arg(result.size() + 1).arg(mention(item)));
        result.append(item.toString());
    }
    return result;
}

std::vector<Record> Fields::records(const QString& name, const QStringList& keys) const {
    std::vector<Record> result;
    for (const QJsonValue item : list(name)) {
        const Record& record = result.emplace_back(name, std::ssize(result) + 1, item.toObject());
        if (!item.isObject())
            record.fail(Tr::tr("%1 is not an object with %2").arg(mention(item), keys.join(", ")));
        for (const QString& key : item.toObject().keys())
            if (!keys.contains(key))
                record.fail(Tr::tr("%1 is not one of %2").arg(quoted(key), keys.join(", ")));
    }
    return result;
}

} // namespace puzzlebench
