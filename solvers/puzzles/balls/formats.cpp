#include "solvers/puzzles/balls/formats.h"

#include "solvers/files/number_lists.h"
#include "solvers/puzzles/balls/puzzle.h"

#include <algorithm>

namespace puzzlebench::balls {
namespace {

/// Two lines of amounts. Zeros among the first, or only zeros in the second, are the edges of tiles.
bool looksLikeGame(TextSource& source) {
    const auto [lines, whole] = peekNumberLines(source);
    return whole && lines.size() == 2 && std::ranges::min(lines[0]) > 0 && std::ranges::min(lines[1]) >= 0 &&
           std::ranges::max(lines[1]) > 0 && std::ranges::max(lines[0]) <= kind().field("takes").most &&
           std::ranges::max(lines[1]) <= kind().field("piles").most;
}

void readGame(TextSource& source, const EntrySink& sink) {
    readLineForEach(source, {kind().field("takes"), kind().field("piles")}, sink);
}

QByteArray writeGame(const Puzzle& puzzle) {
    const Fields fields(puzzle.draft());
    return writeNumberLine(fields.integers("takes")) + writeNumberLine(fields.integers("piles"));
}

} // namespace

std::vector<Format> formats() {
    return {{.name = "judge",
             .recognise = looksLikeGame,
             .read = readGame,
             .write = writeGame,
             .title = Tr::tr("Judge's Input")}};
}

} // namespace puzzlebench::balls
