#include "solvers/core/edits.h"

namespace puzzlebench {

Draft withChanges(Draft draft, const QJsonObject& changes) {
    for (auto change = changes.begin(); change != changes.end(); ++change)
        draft.fields.insert(change.key(), change.value());
    return draft;
}

Draft withField(const Puzzle& puzzle, const Field& field, const QJsonValue& value) {
    Draft draft = puzzle.draft();
    if (const auto& follow = puzzle.kind().edit)
        follow(puzzle, field.name, value, draft.fields);
    else
        draft.fields.insert(field.name, value);
    return draft;
}

} // namespace puzzlebench
