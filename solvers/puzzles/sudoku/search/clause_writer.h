#pragma once

#include "solvers/puzzles/sudoku/model/layout.h"

#include <limits>
#include <map>
#include <span>

namespace puzzlebench::sudoku {

/// Takes the clauses of a puzzle for a SAT solver. A literal is a variable's number, or minus that number for
/// its negation.
class ClauseSink {
public:
    virtual ~ClauseSink() = default;

    /// At least one of the literals is true.
    virtual void add(std::span<const int> literals) = 0;
};

/// Spells the rules as clauses, with a variable for each candidate. The layout and the sink must outlive it.
class ClauseWriter {
public:
    /// Writes that each cell holds just one of its candidates.
    ClauseWriter(const Layout& layout, Candidates candidates, ClauseSink& sink);

    const Candidates& candidates() const { return candidates_; }
    /// True where the cell holds the digit. For a digit that is no candidate there, it is `never`.
    int variable(int cell, int digit) const { return variables_[cell * size_ + digit - 1]; }
    int newVariable() { return ++lastVariable_; }

    void writeHouse(const Cells& cells);
    void writeDifferent(const Cells& cells);
    /// All but those that ask only that cells differ.
    void writeConditions(const Conditions& conditions);
    /// All the houses and peers, and the conditions.
    void writeRules(const Conditions& conditions);

    /// Literals that are known. A clause drops the one, and is dropped for the other.
    static constexpr int always = std::numeric_limits<int>::max();
    static constexpr int never = -always;

private:
    /// A number that some cells add up to. For each value that it may have, rising, a literal says that it is
    /// at least that.
    struct Total {
        std::vector<int> values;
        std::vector<int> atLeast;

        int isAtLeast(int value) const;
    };

    void add(std::vector<int> literals);
    void addAtMostOne(const std::vector<int>& literals);
    /// The variables of these digits in the cell, after the given literals.
    std::vector<int> withDigits(std::vector<int> literals, int cell, Digits digits) const;
    std::vector<int> placesOf(const Cells& cells, int digit) const;
    /// True where one of these cells, which all differ, holds the digit.
    int holds(const Cells& cells, int digit);

    void writePair(const PairCondition& pair);
    void writeSet(const SetCondition& set);
    void writeAutomaton(const Automaton& automaton);
    void writeSum(const SumCondition& sum);
    Total totalOf(int cell, int weight);
    Total plus(const Total& one, const Total& other, int least, int most);

    const Layout& layout_;
    Candidates candidates_;
    ClauseSink& sink_;
    int size_;
    std::vector<int> variables_;
    int lastVariable_ = 0;
    /// For each cell that is part of a sum, the literals that say that it is at least each of its candidates.
    std::vector<std::vector<int>> atLeast_;
    std::map<std::pair<Cells, int>, int> holders_;
};

} // namespace puzzlebench::sudoku
