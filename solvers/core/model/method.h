#pragma once

#include "solvers/core/run/monitor.h"
#include "solvers/core/run/outcome.h"

#include <limits>
#include <memory>
#include <type_traits>

namespace puzzlebench {

class Puzzle;
class SolutionSpace;

using SpacePtr = std::shared_ptr<const SolutionSpace>;

/// How the search tree labels a guess. Both are written like captions, over the step's first three values.
struct GuessPatterns {
    const char* subject = ""; ///< what is decided, such as "{1:cell}"
    const char* choice = "";  ///< how; empty for a method that has no tree
    /// Where not empty, a guess's fifth value has a bit for each candidate that was ruled out, and this words
    /// the number of such a bit.
    const char* rejected = "";
    /// Its guesses are the moves of a game, whose positions its steps settle.
    bool isGame = false;
};

/// For that fifth value. A set that does not fit is left empty, since a part of it would mislead.
template <class Range>
Value asBits(const Range& numbers) {
    Value bits = 0;
    for (const auto number : numbers) {
        if (number >= std::numeric_limits<Value>::digits)
            return 0;
        bits |= Value{1} << number;
    }
    return bits;
}

/// What a method puts on the board, for a painter to ask: a value of any enum that its puzzle defines, or
/// none.
class Figure {
public:
    Figure() = default;
    template <class Enum>
        requires std::is_enum_v<Enum>
    Figure(Enum value) : value_(static_cast<int>(value)) {}

    bool operator==(const Figure&) const = default;

private:
    int value_ = -1;
};

struct Method {
    QString name;
    QString title;
    /// How it works and what it costs, in two or three sentences for the tab.
    QString description;
    Figure draws;
    std::function<Finding(const Puzzle&, Monitor&)> run;

    /// It takes steps, so Watch can show it.
    bool watchable = false;
    /// It guesses and backtracks, so those counters mean something even at zero.
    bool searches = false;
    /// It reports each solution on the board, so it can serve `list`.
    bool lists = false;
    /// Numbers the solutions as this method lists them. Without it they are reached one by one.
    std::function<SpacePtr(const Puzzle&, Monitor&)> space;
    /// For a watchable method: the algorithm in a few short lines, indented by two spaces a level. It is for
    /// `tr`.
    const char* pseudocode = nullptr;
    GuessPatterns guess;
    /// It is there to be raced against, and may need hours for the classic instance.
    bool bruteForce = false;
};

/// Adapts a method that is written for one class of puzzle, and may return nothing, to Method::run.
template <class Result, class Concrete>
auto runs(Result (*method)(const Concrete&, Monitor&)) {
    return [method](const Puzzle& puzzle, Monitor& monitor) -> Finding {
        if constexpr (std::is_void_v<Result>) {
            method(static_cast<const Concrete&>(puzzle), monitor);
            return {};
        } else {
            return method(static_cast<const Concrete&>(puzzle), monitor);
        }
    };
}

} // namespace puzzlebench
