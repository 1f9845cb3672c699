#include "solvers/puzzles/bottles/formats.h"

#include "solvers/files/number_lists.h"
#include "solvers/puzzles/bottles/puzzle.h"

#include <algorithm>

namespace puzzlebench::bottles {
namespace {

/// Different numbers up to the count, but for a slip here and there.
bool looksLikeShelf(TextSource& source) {
    auto list = peekCountedList(source);
    if (!list)
        return false;
    std::vector<qint64>& values = list->firstValues;
    const qint64 seen = std::ssize(values);
    std::erase_if(values, [&](qint64 value) { return value < 1 || value > std::max(list->count, seen); });
    std::ranges::sort(values);
    const qint64 sound = std::ranges::unique(values).begin() - values.begin();
    return sound > 0 && seen - sound <= 1 + seen / 10;
}

void readShelf(TextSource& source, const EntrySink& sink) {
    readCountedLists(source, kind().field("order"), sink);
}

QByteArray writeShelf(const Puzzle& puzzle) {
    return writeCountedList(Fields(puzzle.draft()).integers("order"));
}

} // namespace

std::vector<Format> formats() {
    return {{.name = "judge",
             .recognise = looksLikeShelf,
             .read = readShelf,
             .write = writeShelf,
             .title = Tr::tr("Judge's Input")}};
}

} // namespace puzzlebench::bottles
