#include "solvers/puzzles/sudoku/formats/text/alphabets.h"

#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <algorithm>

namespace puzzlebench::sudoku {

void AlphabetSettler::take(Entry&& entry) {
    constexpr std::size_t mostWaiting = 1000;
    if (entry.shorthand.isEmpty())
        learnFrom(entry);
    if (waiting_.empty() && entry.ambiguities.empty()) {
        sink_(std::move(entry));
        return;
    }
    waiting_.push_back(std::move(entry));
    if (!seen_.isEmpty() || waiting_.size() == mostWaiting)
        flush();
}

void AlphabetSettler::learnFrom(const Entry& entry) {
    const QJsonValue grid = entry.draft.fields.value("grid");
    if (!entry.ambiguities.empty() || grid.toArray().size() != 16)
        return;
    const QString alphabet = entry.draft.fields.value("alphabet").toString();
    if (grid.toVariant().toStringList().join(QString()).count('.') < 256)
        seen_.insert(alphabet.isEmpty() ? standardSymbols.first(16).toString() : alphabet);
}

void AlphabetSettler::flush() {
    const QString alphabet = seen_.size() == 1 ? *seen_.cbegin() : QString();
    for (Entry& entry : std::exchange(waiting_, {})) {
        if (!entry.ambiguities.empty() && std::ranges::count(entry.ambiguities.front().options(),
                                                             QJsonValue(alphabet), &Option::value) > 0) {
            entry.ambiguities.clear();
            if (!standardSymbols.startsWith(alphabet))
                entry.draft.fields.insert("alphabet", alphabet);
        }
        sink_(std::move(entry));
    }
}

} // namespace puzzlebench::sudoku
