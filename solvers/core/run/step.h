#pragma once

#include "solvers/core/base/big_int.h"
#include "solvers/core/base/text.h"

#include <QString>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace puzzlebench {

class Puzzle;

using Value = std::int64_t;

/// Slots holding values: all that a painter needs of a run. Each puzzle lays out its own slots.
using Board = std::vector<Value>;

inline constexpr int noSlot = -1;

struct Change {
    int slot;
    Value value;
};

enum class StepKind { Note, Guess, Forced, Undo, DeadEnd, Solution };

/// A kind of step and its caption, a constant of the method that takes it. In the text, `{1}` is the step's
/// first value as a number, and `{2:cell}` is its second as Puzzle::name words a "cell".
struct Phrase {
    StepKind kind;
    const char* text;
    /// Of Method::pseudocode, from 1; 0 for none.
    int line = 0;
    /// Where not null, the step begins a phase of the run, and this is its title, worded like the caption. No
    /// guess may be open.
    const char* phase = nullptr;
    /// The step settles a position of a game. Its fourth value is the first player's result: 1, 0 or -1.
    bool settlesPosition = false;
};

using StepValues = std::array<Value, 5>;

/// Why a step holds, where a phrase and five numbers cannot say it. It never changes, so threads share it
/// freely, and it lasts as long as any copy of its step.
class StepReason {
public:
    virtual ~StepReason() = default;

    /// Takes the place of the phrase. The puzzle is the run's, or one that poses the same problem.
    virtual QString caption(const Puzzle& puzzle) const = 0;
    /// About how much memory it holds.
    virtual std::size_t bytes() const = 0;
};

struct Step {
    const Phrase* phrase = nullptr;
    int focus = noSlot; ///< the slot to highlight
    StepValues values{};
    std::shared_ptr<const StepReason> reason; ///< null for most methods

    StepKind kind() const { return phrase ? phrase->kind : StepKind::Note; }
};

struct Counters {
    std::int64_t steps = 0;
    std::int64_t guesses = 0;
    std::int64_t backtracks = 0;
    std::int64_t states = 0;
    /// Ways that led to a state which was there already.
    std::int64_t merges = 0;
    int depth = 0;    ///< guesses that are open
    double share = 0; ///< of the work done, from 0 to 1

    bool operator==(const Counters&) const = default;
};

/// One moment of a run.
struct Frame {
    Board board;
    Step step;
    Counters counters;
    BigInt found;                   ///< solutions so far, as `list` counts them
    std::optional<Value> bestScore; ///< of a run that seeks the best board
};

} // namespace puzzlebench
