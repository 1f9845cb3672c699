#pragma once

#include "solvers/puzzles/sudoku/model/cells.h"

#include <array>
#include <functional>
#include <span>

namespace puzzlebench::sudoku {

/// Takes candidates away, and remembers whether it has.
class Narrower {
public:
    /// `log` gets each cell that loses some.
    explicit Narrower(std::span<Digits> candidates, Cells* log = nullptr)
        : candidates_(candidates), log_(log) {}

    Digits operator[](int cell) const { return candidates_[cell]; }
    /// False where the cell has none of these digits.
    bool keep(int cell, Digits kept) {
        Digits& digits = candidates_[cell];
        if (digits & ~kept) {
            digits &= kept;
            changed_ = true;
            if (log_)
                log_->push_back(cell);
        }
        return digits != 0;
    }
    /// Whether it has taken any since this was last asked.
    bool takeChanged() { return std::exchange(changed_, false); }

private:
    std::span<Digits> candidates_;
    Cells* log_;
    bool changed_ = false;
};

// Every rule is stated in these few conditions, and the searches know no others. Each narrow() quickly takes
// away candidates that cannot meet its condition, and is false at a contradiction. No cell may be without a
// candidate. It is exact once all its cells are settled.

struct DigitCondition {
    int cell = 0;
    Digits digits = 0;

    bool narrow(Narrower& candidates) const { return candidates.keep(cell, digits); }
};

/// The digits of two cells stand in a relation.
struct PairCondition {
    int first = 0;
    int second = 0;
    /// For each digit of the first cell, from 0, the digits that the second may hold.
    std::array<Digits, Shape::largestSize> partners{};

    Digits partnersOf(Digits firsts) const;
    PairCondition reversed() const;
    bool narrow(Narrower& candidates) const;
    auto operator<=>(const PairCondition&) const = default;
};

/// Some digits, each times a weight, have a fixed total. The cells rise, and no weight is 0.
struct SumCondition {
    Cells cells;
    std::vector<int> weights;
    int total = 0;
    /// Every weight is 1 and the digits differ, which tells much more than the two facts do apart.
    bool distinct = false;

    bool isPlain() const;
    bool narrow(Narrower& candidates) const;
    auto operator<=>(const SumCondition&) const = default;
};

/// The digits differ, and together they are one of some sets, each as large as the cells are many.
struct SetCondition {
    Cells cells;
    std::vector<Digits> sets;

    /// `needed` gets the digits that some open cell must hold.
    bool narrow(Narrower& candidates, Digits* needed = nullptr) const;
    auto operator<=>(const SetCondition&) const = default;
};

/// The digits, read in order, lead from state 0 to the last state. The states are in layers, one before each
/// cell and one at the end, and each lies on such a path.
struct Automaton {
    struct Edge {
        int from = 0;
        int to = 0;
        Digits digits = 0;

        auto operator<=>(const Edge&) const = default;
    };

    /// What matters of the digits so far. It is 0 at the start.
    using State = std::int64_t;
    /// Empty where the digit cannot stand at that place. Every state after the last place is accepted.
    using Transition = std::function<std::optional<State>(State, int place, int digit)>;

    /// With as few states as can be.
    static Automaton of(int digits, Cells cells, const Transition& next);

    Cells cells;
    /// For each cell.
    std::vector<std::vector<Edge>> edges;
    int states = 0;

    bool narrow(Narrower& candidates) const;
    auto operator<=>(const Automaton&) const = default;
};

/// All that a rule asks. A cell may be named twice anywhere, as on a closed loop.
struct Conditions {
    using Relation = std::function<bool(int first, int second)>;

    Shape shape;
    std::vector<Cells> different;
    std::vector<DigitCondition> digits;
    std::vector<PairCondition> pairs;
    std::vector<SumCondition> sums;
    std::vector<SetCondition> sets;
    std::vector<Automaton> automata;

    void requireDifferent(const Cells& cells);
    void requireDigit(int cell, const std::function<bool(int)>& holds);
    void requirePair(int first, int second, const Relation& holds);
    /// Of each cell and the next.
    void requireAlong(const Cells& path, const Relation& holds);
    /// Of each cell and every later one.
    void requireAmong(const Cells& cells, const Relation& holds);
    /// Without weights, each is 1.
    void requireSum(const Cells& cells, int total, const std::vector<int>& weights = {});
    void requireDistinctSum(const Cells& cells, int total);
    void requireEqualSums(const Cells& some, const Cells& others);
    void requireOneOf(const Cells& cells, std::vector<Digits> choices);
    void requireSequence(const Cells& cells, const Automaton::Transition& next);

    /// Whether it asks more than that cells differ.
    bool restrictsValues() const { return valueConditions() > 0; }
    std::size_t valueConditions() const {
        return digits.size() + pairs.size() + sums.size() + sets.size() + automata.size();
    }
    /// Those that any condition names, perhaps more than once.
    Cells cells() const;
    /// A measure of its memory, and of the time that narrowing takes.
    std::int64_t weight() const;
    /// By all but `different`, until nothing more goes.
    bool narrow(Narrower& candidates) const;
};

} // namespace puzzlebench::sudoku
