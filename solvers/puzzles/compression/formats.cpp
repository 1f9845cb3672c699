#include "solvers/puzzles/compression/formats.h"

#include "solvers/files/number_lists.h"
#include "solvers/puzzles/compression/puzzle.h"

namespace puzzlebench::compression {
namespace {

bool looksLikeSequence(TextSource& source) {
    return peekCountedList(source).has_value();
}

void readSequence(TextSource& source, const EntrySink& sink) {
    readCountedLists(source, kind().field("sequence"), sink);
}

QByteArray writeSequence(const Puzzle& puzzle) {
    return writeCountedList(static_cast<const Compression&>(puzzle).sequence());
}

} // namespace

std::vector<Format> formats() {
    return {{.name = "judge",
             .recognise = looksLikeSequence,
             .read = readSequence,
             .write = writeSequence,
             .title = Tr::tr("Judge's Input"),
             .partialTitle = Tr::tr("Numbers Only (Without the Direction)")}};
}

} // namespace puzzlebench::compression
