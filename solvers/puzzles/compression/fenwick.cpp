// Each value keeps one mark, at its last appearance so far:
//
//     values   1  2  2  3  1 | 2
//     marks          *  *  * |       two marks follow the 2's own, so its code is 2
//
// The different values since a place are then the marks after it. Encoding counts them; decoding finds the
// mark that has as many after it as the code says.

#include "solvers/puzzles/compression/marks.h"
#include "solvers/puzzles/compression/methods.h"
#include "solvers/puzzles/compression/transcript.h"

namespace puzzlebench::compression {

const char* const fenwickInWords = Tr::noop("keep a mark at each value's last place\n"
                                            "for each place:\n"
                                            "  a first appearance: mark it\n"
                                            "  any other:\n"
                                            "    encode: count the marks after it\n"
                                            "    decode: find the mark by its rank\n"
                                            "    move its mark to this place");

namespace {

constexpr Phrase indexed{
    StepKind::Note,
    Tr::noop("Each value keeps one mark, at its last appearance, so counting marks counts "
             "different values."),
    1};
constexpr Phrase firstMark{
    StepKind::Forced, Tr::noop("{1:value} appears for the first time, as {2:value}. Mark its place."), 3};
constexpr Phrase marksCounted{StepKind::Note,
                              Tr::noop("{1:value} has its mark at place {3}. The tree counts {4} of the {5} "
                                       "marks up to there. The other {2} come after it, so the code is {2}."),
                              5};
constexpr Phrase markFound{StepKind::Note,
                           Tr::noop("The code is {2}, so its mark is number {4} of the {5}. Going down the "
                                    "tree to that mark leads to place {3}: the value is {1:value}."),
                           6};
constexpr Phrase markMoved{StepKind::Forced,
                           Tr::noop("Write it down, and move the mark from place {3} to here. Only the nodes "
                                    "above those two places change."),
                           7};

class Marker {
public:
    Marker(const Compression& compression, Monitor& monitor)
        : compression_(compression),
          monitor_(monitor),
          transcript_(compression, monitor),
          marks_(compression.size(), compression.isShownWhole() ? 0 : Marks::fullWords) {
        monitor.step(indexed);
    }

    Finding encode(const std::vector<int>& earlierPlaces) {
        for (int place = 0; const qint64 value : compression_.sequence()) {
            const int earlier = earlierPlaces[place];
            const qint64 code = earlier == noPlace ? -value : marks_.size() - 1 - marks_.countBefore(earlier);
            write(marksCounted, place++, value, code, earlier);
        }
        return transcript_.finish();
    }

    Finding decode() {
        std::vector<qint64> values;
        values.reserve(compression_.size());
        for (int place = 0; const qint64 code : compression_.sequence()) {
            const int earlier =
                code < 0 ? noPlace : marks_.select(marks_.size() - 1 - static_cast<int>(code));
            values.push_back(code < 0 ? -code : values[earlier]);
            write(markFound, place++, values.back(), code, earlier);
        }
        return transcript_.finish();
    }

private:
    void write(const Phrase& ifRepeated, int place, qint64 value, qint64 code, int earlier) {
        const bool repeated = earlier != noPlace;
        const StepValues values{value, code, earlier + 1, marks_.size() - code, marks_.size()};
        transcript_.showWindow(place, repeated ? earlier + 1 : noPlace, repeated ? code : 0);
        if (repeated) {
            monitor_.step(ifRepeated, noSlot, values);
            marks_.erase(earlier);
        }
        marks_.insert(place);
        transcript_.write(value, code, earlier);
        monitor_.setShare(place + 1, compression_.size());
        monitor_.step(repeated ? markMoved : firstMark, compression_.outputSlot(place), values);
    }

    const Compression& compression_;
    Monitor& monitor_;
    Transcript transcript_;
    Marks marks_;
};

/// A pass of its own, so that the hash table is gone before the answer's text grows.
std::vector<int> findEarlierPlaces(const Compression& compression, Monitor& monitor) {
    monitor.requireMemory((LastPlaces::bytesPerValue + sizeof(int)) * compression.size());
    LastPlaces lastPlaces(compression.sequence(), compression.size());
    std::vector<int> earlierPlaces;
    earlierPlaces.reserve(compression.size());
    for (int place = 0; place < compression.size(); ++place) {
        earlierPlaces.push_back(lastPlaces.visit(place));
        monitor.setShare(place, compression.size());
        monitor.work();
    }
    return earlierPlaces;
}

} // namespace

Finding countMarks(const Compression& compression, Monitor& monitor) {
    monitor.requireMemory((Transcript::bytesPerValue + sizeof(qint64)) * compression.size());
    if (compression.decodes())
        return Marker(compression, monitor).decode();
    monitor.beginPhase(0, 0.4);
    const std::vector<int> earlierPlaces = findEarlierPlaces(compression, monitor);
    monitor.beginPhase(0.4, 1);
    return Marker(compression, monitor).encode(earlierPlaces);
}

} // namespace puzzlebench::compression
