#pragma once

#include "solvers/puzzles/compression/last_places.h"
#include "solvers/puzzles/compression/puzzle.h"

namespace puzzlebench::compression {

/// Takes down a method's output, place by place: as the answer, on the board, and for the entropies.
class Transcript {
public:
    static constexpr int longestWord = 21;
    static constexpr double bytesPerValue = longestWord + 3 * sizeof(int);

    Transcript(const Compression& compression, Monitor& monitor);

    /// Puts the window of a place on the board.
    void showWindow(int place, int lookedBackTo, qint64 different);
    /// `earlier` is the last place before this that has the same value, or noPlace.
    void write(qint64 value, qint64 code, int earlier);
    Finding finish();

private:
    std::vector<int> valueFrequencies() const;
    std::vector<int> codeFrequencies() const;
    Value entropy(const std::vector<int>& frequencies) const;

    const Compression& compression_;
    Monitor& monitor_;
    QByteArray text_;
    /// What each place repeats. This is tallied at the end, in loops short enough for cache misses to
    /// overlap.
    struct Repeat {
        int earlier;
        int code;
    };
    std::vector<Repeat> places_;
};

} // namespace puzzlebench::compression
