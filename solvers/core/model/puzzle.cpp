#include "solvers/core/model/puzzle.h"

#include <algorithm>

namespace puzzlebench {
namespace {

bool holdsText(const QJsonArray& items) {
    // NOLINTNEXTLINE(modernize-use-ranges): a QJsonArray is no range to the standard library
    return std::any_of(items.begin(), items.end(), [](const auto& item) { return item.isString(); });
}

/// The items of a list are much alike, so the first stands for all.
std::int64_t bytesOf(const QJsonValue& value) {
    constexpr std::int64_t bytesOfValue = 16;
    std::int64_t bytes = bytesOfValue + value.toString().size();
    if (const QJsonArray items = value.toArray(); !items.isEmpty())
        bytes += items.size() * bytesOf(items.first());
    for (const QJsonValue member : value.toObject())
        bytes += bytesOfValue + bytesOf(member);
    return bytes;
}

} // namespace

std::int64_t Puzzle::bytes() const {
    return bytesOf(draft_.fields) * 3 / 2; // a puzzle keeps its values again in a form of its own
}

QString Puzzle::credits() const {
    const QString title = draft_.fields["title"].toString().simplified();
    const QString author = draft_.fields["author"].toString().simplified();
    if (author.isEmpty())
        return title;
    return title.isEmpty() ? Tr::tr("By %1").arg(author) : Tr::tr("%1 by %2").arg(title, author);
}

QString Puzzle::caption(const Step& step) const {
    if (step.reason)
        return step.reason->caption(*this);
    return step.phrase ? caption(step.phrase->text, step.values) : QString();
}

QString Puzzle::caption(const char* text, const StepValues& values) const {
    const QString pattern = Tr::tr(text);
    QString result;
    QStringView rest = pattern;
    for (qsizetype open = rest.indexOf('{'); open >= 0; open = rest.indexOf('{')) {
        const qsizetype close = rest.indexOf('}', open);
        const int number = close > open ? rest[open + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(values))
            break; // a translation may have spoilt it
        const QStringView placeholder = rest.sliced(open + 1, close - open - 1);
        const Value value = values[number - 1];
        result += rest.first(open);
        result += placeholder.size() == 1 ? grouped(value) : name(placeholder.sliced(2), value);
        rest = rest.sliced(close + 1);
    }
    return result.append(rest);
}

bool Puzzle::posesSameProblem(const Puzzle& other) const {
    return &kind() == &other.kind() && std::ranges::all_of(kind().fields, [&](const Field& field) {
        return field.role == Field::Role::Play ||
               draft_.fields.value(field.name) == other.draft_.fields.value(field.name);
    });
}

QJsonValue Puzzle::normalValue(const Field& field) const {
    QJsonValue value = draft_.fields.value(field.name);
    if (field.type == Field::Type::Integers)
        return holdsText(value.toArray()) ? toJsonArray(Fields(draft_).integers(field.name)) : value;
    if (field.type == Field::Type::Integer && toInteger(value))
        return *toInteger(value);
    if (field.type == Field::Type::Integer || field.type == Field::Type::Choice)
        return value.toString().toLower();
    return value;
}

QStringList Puzzle::fieldsDifferingFrom(const Puzzle& other) const {
    QStringList names;
    for (const Field& field : kind().fields)
        if (field.role != Field::Role::Play && field.role != Field::Role::FormOnly &&
            normalValue(field) != other.normalValue(field))
            names.append(field.name);
    return names;
}

} // namespace puzzlebench
