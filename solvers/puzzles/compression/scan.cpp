// The textbook method. From each place it walks back, collecting the different values that it passes.
// Encoding stops at the same value; decoding stops when the collection is as large as the code says.

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/compression/methods.h"
#include "solvers/puzzles/compression/transcript.h"

#include <variant>

namespace puzzlebench::compression {

const char* const scanInWords = Tr::noop("for each place, look back from it:\n"
                                         "  count a value new to the window\n"
                                         "  pass over one that is in it already\n"
                                         "  to encode, look for the same value:\n"
                                         "    never seen: write it with a minus\n"
                                         "    found: write the count\n"
                                         "  to decode, count up to the code:\n"
                                         "    a minus: write the value without it\n"
                                         "    else write the next new value");

namespace {

constexpr Phrase seekValue{StepKind::Note,
                           Tr::noop("Place {1} holds {2:value}. Look back for its last appearance."), 1};
constexpr Phrase seekCode{
    StepKind::Note,
    Tr::noop("Place {1} holds the code {2}. Look back past {2:different}, and take the next."), 1};
constexpr Phrase counts{StepKind::Note,
                        Tr::noop("{1:value} is new to the window, which now has {2:different}."), 2};
constexpr Phrase repeats{StepKind::Note,
                         Tr::noop("{1:value} is in the window already, so it does not count again."), 3};
constexpr Phrase neverSeen{
    StepKind::Forced,
    Tr::noop("{1:value} has not appeared before. Write {2:value}: the minus marks a new value."), 5};
constexpr Phrase seenBefore{
    StepKind::Forced, Tr::noop("{1:value} last stood at place {2}, with {3:different} since. Write {3}."), 6};
constexpr Phrase introduced{StepKind::Forced,
                            Tr::noop("The minus in {2:value} marks a first appearance. Write {1:value}."), 8};
constexpr Phrase restored{StepKind::Forced,
                          Tr::noop("Past {3:different} comes {1:value}, at place {2}. Write {1:value}."), 9};

class Scanner {
public:
    Scanner(const Compression& compression, Monitor& monitor)
        : compression_(compression), monitor_(monitor), transcript_(compression, monitor) {
        values_.reserve(compression.size());
    }

    void encode(int place, qint64 value) {
        if (seen_.findOrAdd(value).second) {
            transcript_.showWindow(place, blank, 0);
            write(neverSeen, value, -value, noPlace);
            return;
        }
        begin(seekValue, place, value);
        int earlier = place - 1;
        for (; values_[earlier] != value; --earlier)
            pass(place, earlier);
        write(seenBefore, value, std::ssize(window_), earlier);
    }

    void decode(int place, qint64 code) {
        if (code < 0) {
            transcript_.showWindow(place, blank, 0);
            write(introduced, -code, code, noPlace);
            return;
        }
        begin(seekCode, place, code);
        int earlier = place - 1;
        for (; std::ssize(window_) < code || window_.contains(values_[earlier]); --earlier)
            pass(place, earlier);
        write(restored, values_[earlier], code, earlier);
    }

    Finding finish() { return transcript_.finish(); }

private:
    void begin(const Phrase& phrase, int place, qint64 input) {
        window_.clear();
        transcript_.showWindow(place, blank, 0);
        monitor_.step(phrase, noSlot, {place + 1, input});
    }

    void pass(int place, int earlier) {
        const bool isNew = window_.findOrAdd(values_[earlier]).second;
        transcript_.showWindow(place, earlier, std::ssize(window_));
        monitor_.step(isNew ? counts : repeats, noSlot, {values_[earlier], std::ssize(window_)});
    }

    void write(const Phrase& phrase, qint64 value, qint64 code, int earlier) {
        const int place = static_cast<int>(values_.size());
        values_.push_back(value);
        transcript_.write(value, code, earlier);
        monitor_.setShare(place + 1, compression_.size());
        monitor_.step(phrase, compression_.outputSlot(place), {value, code < 0 ? code : earlier + 1, code});
    }

    const Compression& compression_;
    Monitor& monitor_;
    Transcript transcript_;
    std::vector<qint64> values_;
    HashTable<qint64, std::monostate> seen_;
    HashTable<qint64, std::monostate> window_;
};

} // namespace

Finding scanBack(const Compression& compression, Monitor& monitor) {
    constexpr double bytesInSets = 6 * sizeof(qint64);
    monitor.requireMemory((Transcript::bytesPerValue + sizeof(qint64) + bytesInSets) * compression.size());
    Scanner scanner(compression, monitor);
    for (int place = 0; const qint64 input : compression.sequence())
        if (compression.decodes())
            scanner.decode(place++, input);
        else
            scanner.encode(place++, input);
    return scanner.finish();
}

} // namespace puzzlebench::compression
