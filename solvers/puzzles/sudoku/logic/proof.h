#pragma once

#include "solvers/puzzles/sudoku/logic/deduction.h"

namespace puzzlebench::sudoku::logic {

/// Gives a forcing chain the marks and the links of all its cases, without those of the chains nested in
/// them.
void drawCases(const Layout& layout, Deduction& step);

/// One assumption of a proof, with what the board needs to show it alone.
struct Branch {
    /// The step with the marks and links of this assumption only.
    Deduction picture;
    /// What the assumptions around it have led to by then.
    std::vector<Candidate> placed;
    std::vector<Candidate> ruledOut;
    /// 0 for a case of the step itself.
    int depth = 0;
};

/// Each is followed by those that are nested in it.
std::vector<Branch> branchesOf(const Layout& layout, const Deduction& step);

} // namespace puzzlebench::sudoku::logic
