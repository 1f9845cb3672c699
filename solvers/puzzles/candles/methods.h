#pragma once

#include "solvers/puzzles/candles/puzzle.h"

namespace puzzlebench::candles {

extern const char* const windowInWords;
extern const char* const divisorsInWords;

/// Each meets the runs in the order of their starting ages.
Finding slideWindow(const Candles& candles, Monitor& monitor);
Finding centreOnOddDivisors(const Candles& candles, Monitor& monitor);
Finding tryEveryLength(const Candles& candles, Monitor& monitor);

inline void show(Monitor& monitor, const Years& years) {
    monitor.set(FirstAge, years.first);
    monitor.set(LastAge, years.last);
}

inline void addStartingAge(Finding& finding, Value age) {
    finding.answer += (finding.answer.isEmpty() ? "" : "\n") + QByteArray::number(qint64{age});
}

} // namespace puzzlebench::candles
