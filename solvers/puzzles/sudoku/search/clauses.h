#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/core/run/step.h"
#include "solvers/puzzles/sudoku/search/clause_writer.h"

#include <memory>

namespace puzzlebench::sudoku {

/// A Sudoku as clauses for the SAT solver CaDiCaL, with a variable for each candidate. The layout and the
/// control must outlive it.
class Clauses final : private ClauseSink {
public:
    /// One rule that can be left out: a house, a constraint, or that one cell differs from the later peers
    /// that a constraint gives it.
    struct Part {
        enum class Type { House, Constraint, Peers };

        Type type;
        /// A position in the layout's houses or constraints.
        int number;
        int cell = noSlot;
    };
    enum class Parts { Fixed, Optional };

    Clauses(const Layout& layout, Candidates candidates, RunControl& control, Parts parts = Parts::Fixed);
    ~Clauses() override;

    /// A solution that it has not given before, and that is not excluded. Empty where there is none, and
    /// where that many conflicts do not tell.
    std::optional<Solution> next(int mostConflicts = -1);
    bool isExhausted() const { return exhausted_; }
    void exclude(const Solution& solution);

    /// With optional parts: all that there are.
    const std::vector<Part>& parts() const { return parts_; }
    /// Where these parts, by their positions, have no solution: those of them that the proof used. Empty
    /// where they have one, and where that many conflicts do not tell.
    std::vector<int> refute(const std::vector<int>& kept, int mostConflicts);

private:
    class Engine;

    void beginPart(Part part);
    void add(std::span<const int> literals) override;
    void addParts();

    const Layout& layout_;
    RunControl& control_;
    std::unique_ptr<Engine> engine_;
    std::int64_t clauses_ = 0;
    bool exhausted_ = false;
    std::vector<Part> parts_;
    /// With optional parts, the variable that switches each on.
    std::vector<int> switches_;
    std::optional<ClauseWriter> writer_;
};

} // namespace puzzlebench::sudoku
