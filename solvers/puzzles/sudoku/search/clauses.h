#pragma once

#include "solvers/puzzles/sudoku/model/clause_writer.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <memory>

namespace puzzlebench::sudoku {

/// A Sudoku as clauses for the SAT solver CaDiCaL, with a variable for each candidate. The layout and the
/// control must outlive it.
class Clauses final : private ClauseWriter {
public:
    /// One rule that can be left out: a house, a value constraint, or that a cell differs from its loose
    /// peers.
    struct Part {
        enum class Type { House, Constraint, Peers };
        Type type;
        /// Its position in the layout, or its cell.
        int number;
    };
    enum class Parts { Fixed, Optional };

    Clauses(const Layout& layout, Candidates candidates, RunControl& control, Parts parts = Parts::Fixed);
    ~Clauses() override;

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

    void beginPart(Part part);
    void add(std::span<const int> literals) override;
    void addCells();
    void addHouses();
    void addLoosePeers();
    std::optional<Solution> solve();

    const Layout& layout_;
    Candidates candidates_;
    RunControl& control_;
    bool optional_;
    std::unique_ptr<Engine> engine_;
    std::vector<Part> parts_;
    /// With optional parts, the variable that switches each on.
    std::vector<int> switches_;
};

} // namespace puzzlebench::sudoku
