#include "ui/shell/loading.h"

#include <algorithm>

namespace puzzlebench {

namespace {

PuzzlePtr validateBeside(Entry entry, const Puzzle* open) {
    try {
        return validate(entry);
    } catch (const InputError&) {
        if (!open || entry.draft.kind != &open->kind())
            throw;
    }
    for (const Field& field : open->kind().fields)
        if (field.type == Field::Type::Flag && !entry.draft.fields.contains(field.name))
            entry.draft.fields.insert(field.name, open->draft().fields.value(field.name));
    return validate(entry);
}

} // namespace

const Case& Loaded::firstValid() const {
    return *std::ranges::find_if(cases, [](const Case& item) { return item.puzzle != nullptr; });
}

Loaded load(const std::function<void(const EntrySink&)>& read, const Puzzle* open) {
    struct ListFull {};
    Loaded loaded;
    const Kind* kind = nullptr;
    const auto add = [&](const Entry& entry) {
        if (loaded.cases.size() == Loaded::mostCases)
            throw ListFull();
        Case item{entry.label.isEmpty() ? tr("Line %1").arg(entry.line) : entry.label};
        try {
            if (kind && entry.draft.kind && entry.draft.kind != kind)
                throw InputError(
                    tr("this is %1, and the puzzles before it are %2").arg(entry.draft.kind->id, kind->id),
                    entry.line);
            item.puzzle = validateBeside(entry, open);
            kind = &item.puzzle->kind();
        } catch (const InputError& error) {
            item.fault = error.message();
        }
        loaded.cases.push_back(std::move(item));
    };
    try {
        read(add);
    } catch (const ListFull&) {
        loaded.cutShort = true;
    } catch (const InputError& error) {
        loaded.cases.push_back({.label = tr("The rest"), .fault = error.message()});
    }
    if (!kind)
        throw InputError(loaded.cases.front().fault);
    return loaded;
}

} // namespace puzzlebench
