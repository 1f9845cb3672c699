#include "solvers/puzzles/compression/transcript.h"

#include "solvers/files/number_lists.h"

#include <cmath>

namespace puzzlebench::compression {

Transcript::Transcript(const Compression& compression, Monitor& monitor)
    : compression_(compression), monitor_(monitor) {
    // Memory that is reserved and never written costs nothing, and growing would copy it all.
    text_.reserve(qsizetype{longestWord} * compression.size() + 1);
    places_.reserve(compression.size());
}

void Transcript::showWindow(int place, int lookedBackTo, qint64 different) {
    monitor_.set(Cursor, place);
    monitor_.set(LookedBackTo, lookedBackTo);
    monitor_.set(Different, different);
}

void Transcript::write(qint64 value, qint64 code, int earlier) {
    const int place = static_cast<int>(places_.size());
    const qint64 output = compression_.decodes() ? value : code;
    appendNumber(text_, output);
    places_.push_back({earlier, earlier == noPlace ? 0 : static_cast<int>(code)});

    if (const int slot = compression_.outputSlot(place); slot != noSlot)
        monitor_.set(slot, output);
    const int bin = FirstBin + binOf(code);
    monitor_.set(bin, monitor_.board()[bin] + 1);
    monitor_.set(Written, place + 1);
}

Finding Transcript::finish() {
    const Value ofValues = entropy(valueFrequencies());
    const Value ofCodes = entropy(codeFrequencies());
    monitor_.set(EntropyBefore, compression_.decodes() ? ofCodes : ofValues);
    monitor_.set(EntropyAfter, compression_.decodes() ? ofValues : ofCodes);
    showWindow(blank, blank, 0);
    return {.answer = std::move(text_)};
}

/// How often each value appears, at its last place; 0 elsewhere.
std::vector<int> Transcript::valueFrequencies() const {
    std::vector<int> frequencies;
    frequencies.reserve(places_.size());
    for (const Repeat& place : places_) {
        frequencies.push_back(place.earlier == noPlace ? 1
                                                       : std::exchange(frequencies[place.earlier], 0) + 1);
        monitor_.work();
    }
    return frequencies;
}

/// Of the codes from 0 up, which stay below the number of different values. A negative code appears once.
std::vector<int> Transcript::codeFrequencies() const {
    std::vector<int> frequencies;
    frequencies.reserve(places_.size());
    for (const Repeat& place : places_) {
        if (place.earlier == noPlace)
            frequencies.push_back(0);
        else
            ++frequencies[place.code];
        monitor_.work();
    }
    return frequencies;
}

/// Shannon's, as log n − Σ f log f / n. What appears once adds nothing to the sum, and may be left out.
Value Transcript::entropy(const std::vector<int>& frequencies) const {
    double sum = 0;
    for (const int frequency : frequencies) {
        if (frequency > 1)
            sum += frequency * std::log2(frequency);
        monitor_.work();
    }
    return std::llround((std::log2(compression_.size()) - sum / compression_.size()) / entropyUnit);
}

} // namespace puzzlebench::compression
