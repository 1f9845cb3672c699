#pragma once

#include "solvers/core/model/puzzle.h"

namespace puzzlebench::compression {

inline constexpr qint64 largestValue = 1'000'000'000'000'000'000;

/// The histogram of the codes has a bin for the negatives, one each for 0 to 7, then one for each doubling.
inline constexpr int binCount = 30;
int binOf(qint64 code);
/// The bin must not be the first.
qint64 leastCodeIn(int bin);

/// The board: these slots, the histogram, then the output for each place that is shown.
enum Slot {
    Written,       ///< the number of places whose output is known
    Cursor,        ///< the place being rewritten, or `blank`
    LookedBackTo,  ///< the earliest place of its window, or `blank`
    Different,     ///< the different values counted in the window so far
    EntropyBefore, ///< of the input, in millionths of a bit for each value; `blank` until the end
    EntropyAfter,
    FirstBin,
};

inline constexpr int firstOutput = FirstBin + binCount;

inline constexpr Value blank = -1;
inline constexpr double entropyUnit = 1e-6;

/// For Method::draws. A mark at the last appearance of each value, and the Fenwick tree over them.
enum class Draws { LastAppearances };

class Compression : public Puzzle {
public:
    explicit Compression(const Fields& fields);

    /// Values, or codes where it decodes. Codes are sure to decode.
    const std::vector<qint64>& sequence() const { return sequence_; }
    int size() const { return static_cast<int>(sequence_.size()); }
    bool decodes() const { return decodes_; }

    int placesShown() const { return std::min(size(), mostPlacesShown); }
    bool isShownWhole() const { return size() <= mostPlacesShown; }
    int outputSlot(int place) const { return place < mostPlacesShown ? firstOutput + place : noSlot; }

    Board start() const override;
    QStringList rankMethods(Goal goal) const override;
    void conclude(Outcome& outcome) const override;
    QString conditions() const override;
    QString name(QStringView what, Value value) const override;
    QJsonValue formValue(const Field& field) const override;

private:
    static constexpr int mostPlacesShown = 500;

    bool decodes_;
    std::vector<qint64> sequence_;
};

const Kind& kind();

} // namespace puzzlebench::compression
