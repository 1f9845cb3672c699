#include "solvers/core/model/kind.h"

#include "solvers/core/base/text.h"
#include "solvers/core/model/game_fields.h"

#include <algorithm>

namespace puzzlebench {

bool Kind::isPlayable() const {
    return std::ranges::count(fields, "seconds", &Field::name) > 0;
}

const Field& Kind::field(const QString& name) const {
    const auto found = std::ranges::find(fields, name, &Field::name);
    if (found == fields.end())
        throw std::logic_error("undescribed field " + name.toStdString());
    return *found;
}

const Method& Kind::method(const QString& name) const {
    for (const std::vector<Method>* group : {&methods, &optimisers})
        if (const auto found = std::ranges::find(*group, name, &Method::name); found != group->end())
            return *found;
    QStringList names{automaticMethod};
    for (const Method& known : methods)
        names.append(known.name);
    throw UsageError(Tr::tr("%1 has no method %2; it has %3").arg(id, quoted(name), names.join(", ")));
}

const Method& Kind::textbookMethod() const {
    return *std::ranges::find_if(methods, &Method::watchable);
}

const Kind* findKind(const Catalogue& catalogue, const QString& id) {
    const auto found = std::ranges::find(catalogue, id.toLower(), &Kind::id);
    return found == catalogue.end() ? nullptr : *found;
}

const Kind& kindNamed(const Catalogue& catalogue, const QString& id) {
    if (const Kind* kind = findKind(catalogue, id))
        return *kind;
    throw UsageError(
        Tr::tr("there is no puzzle %1; there are %2").arg(quoted(id), idsOf(catalogue).join(", ")));
}

QStringList idsOf(const Catalogue& catalogue) {
    QStringList ids;
    for (const Kind* kind : catalogue)
        ids.append(kind->id);
    return ids;
}

PuzzlePtr validate(Draft draft) {
    const Kind& kind = *draft.kind;
    const Fields fields(std::move(draft));
    checkGameFields(fields);
    return kind.build(fields);
}

PuzzlePtr validate(const Entry& entry, const QJsonObject& overrides) {
    if (entry.error)
        throw InputError(*entry.error);
    for (const Ambiguity& ambiguity : entry.ambiguities)
        if (!overrides.contains(ambiguity.field()))
            throw Ambiguity(ambiguity);
    Draft draft = entry.draft;
    if (!entry.shorthand.isEmpty())
        draft.fields = draft.kind->batch.expand(entry.shorthand);
    if (!entry.title.isEmpty() && !draft.fields.contains("title"))
        draft.fields.insert("title", entry.title);
    for (auto field = overrides.begin(); field != overrides.end(); ++field)
        draft.fields.insert(field.key(), field.value());
    try {
        return validate(std::move(draft));
    } catch (const InputError& error) {
        if (overrides.contains(error.field()))
            throw;
        throw InputError(error.cause(), entry.fieldLines.value(error.field(), entry.line), error.field());
    }
}

} // namespace puzzlebench
