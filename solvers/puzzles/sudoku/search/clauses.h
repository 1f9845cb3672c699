#pragma once

#include "solvers/puzzles/sudoku/search/solutions.h"

#include <memory>

namespace puzzlebench::sudoku {

/// A Sudoku as clauses for the SAT solver CaDiCaL, with a variable for each candidate. The layout and the
/// control must outlive it.
class Clauses {
public:
    /// One rule that can be left out: a house, a cage, or the king's and knight's moves from a cell.
    struct Part {
        enum class Type { House, Cage, Moves };
        Type type;
        /// Its position in the layout, or its cell.
        int number;
    };
    enum class Parts { Fixed, Optional };

    Clauses(const Layout& layout, Candidates candidates, RunControl& control, Parts parts = Parts::Fixed);
    ~Clauses();

    /// A solution that it has not given before.
    std::optional<Solution> next();
    /// Any solution that keeps to these candidates too. What it learns serves later calls.
    std::optional<Solution> within(const Candidates& narrower);

    /// With optional parts: all that there are.
    const std::vector<Part>& parts() const { return parts_; }
    /// Where these parts, by their positions, have no solution: those of them that the proof used. Empty
    /// where they have one, and where that many conflicts do not tell.
    std::vector<int> refute(const std::vector<int>& kept, int mostConflicts);

private:
    class Engine;

    int variable(int cell, int digit) const { return variables_[cell * layout_.shape().size() + digit - 1]; }
    void beginPart(Part part);
    void add(std::span<const int> literals);
    void addAtMostOne(const std::vector<int>& literals);
    std::vector<int> placesOf(const Cells& cells, int digit) const;
    void addCells();
    void addHouses();
    void addMoves();
    void addCage(const Cage& cage);
    std::optional<Solution> solve();

    const Layout& layout_;
    Candidates candidates_;
    RunControl& control_;
    bool optional_;
    std::unique_ptr<Engine> engine_;
    /// 0 for a digit that is no candidate.
    std::vector<int> variables_;
    int lastVariable_ = 0;
    std::vector<Part> parts_;
    /// With optional parts, the variable that switches each on.
    std::vector<int> switches_;
};

} // namespace puzzlebench::sudoku
