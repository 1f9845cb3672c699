#include "solvers/files/mentions.h"

#include "solvers/core/base/text.h"

#include <algorithm>
#include <span>

namespace puzzlebench {
namespace {

/// Far quicker than a regular expression, and nearly every line of data fails it.
bool hasWord(const QString& text) {
    return !std::ranges::search_n(text, 3, true, {}, [](QChar each) { return each.isLetter(); }).empty();
}

bool isDenied(const QString& text, const QRegularExpressionMatch& match) {
    static const QRegularExpression boundary("[,.;]");
    static const QRegularExpression denial(
        R"(\b(?:no|not|never|without|cannot|false|off|forbidden|disallowed)\b|n't)",
        QRegularExpression::CaseInsensitiveOption);
    const qsizetype start = text.lastIndexOf(boundary, match.capturedStart()) + 1;
    const qsizetype end = text.indexOf(boundary, match.capturedEnd());
    return text.mid(start, end < 0 ? -1 : end - start).contains(denial);
}

Option optionFor(const Field& field, const QJsonValue& value) {
    const auto named = std::ranges::find(field.options, value, &Option::value);
    return {value, field.label + ": " + (named == field.options.end() ? mention(value) : named->label)};
}

QJsonValue valueIn(const QJsonObject& fields, const Field& field) {
    return fields.contains(field.name) ? fields.value(field.name) : field.classic;
}

} // namespace

MentionFinder::MentionFinder(const Kind& kind) {
    for (const Field& field : kind.fields)
        for (const Mention& each : field.mentions)
            patterns_.push_back({&field,
                                 QRegularExpression(each.pattern, QRegularExpression::CaseInsensitiveOption),
                                 each.value});
}

void MentionFinder::search(const Line& line) {
    const QString& text = line.prose.isEmpty() ? line.text : line.prose;
    if (!hasWord(text))
        return;
    for (const auto& [field, words, value] : patterns_) {
        const QRegularExpressionMatch match = words.match(text);
        if (!match.hasMatch())
            continue;
        Found found{field, value, match.captured(), line.number};
        if (value.isNull())
            found.value = match.captured(1).toInt();
        else if (value.isBool() && isDenied(text, match))
            found.value = !value.toBool();
        note(std::move(found));
    }
}

/// Two values for a field are enough, since at least one of them differs from any puzzle's.
void MentionFinder::note(Found found) {
    const auto isSame = [&](const Found& each) {
        return each.field == found.field && each.value == found.value;
    };
    if (std::ranges::count(found_, found.field, &Found::field) < 2 && std::ranges::none_of(found_, isSame))
        found_.push_back(std::move(found));
}

bool MentionFinder::changesLastPuzzle(const Found& found) const {
    return found.value != valueIn(lastFields_, *found.field);
}

void MentionFinder::question(Entry& entry) {
    if (isIdle())
        return;
    heard_ = found_.size();
    lastFields_ = entry.draft.fields;
    for (const Found& found : found_)
        if (const Field& field = *found.field; changesLastPuzzle(found))
            entry.ambiguities.emplace_back(
                Tr::tr("%1 could be a rule").arg(quoted(found.words)), found.line, field.name,
                std::vector{optionFor(field, found.value), optionFor(field, valueIn(lastFields_, field))});
}

void MentionFinder::requireAllHeard() const {
    for (const Found& found : std::span(found_).subspan(heard_))
        if (changesLastPuzzle(found))
            throw InputError(Tr::tr("%1 could be a rule, and it comes after the puzzles; move it above them")
                                 .arg(quoted(found.words)),
                             found.line, found.field->name);
}

} // namespace puzzlebench
