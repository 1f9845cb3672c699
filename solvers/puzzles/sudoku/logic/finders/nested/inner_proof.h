#pragma once

#include "solvers/puzzles/sudoku/logic/finders/nested/inner_steps.h"

namespace puzzlebench::sudoku::logic::nested {

/// Why an inner step removes a candidate.
struct InnerProof {
    /// As Sudoku Explainer counts it: the statements of each branch, also where branches share them.
    int length = 0;
    /// The losses under the outer assumption that it rests on.
    CandidateSet premises;
};

/// The shortest proof of a removal that InnerStepFinder has found in this state. Where `written` is not null,
/// it gets the candidate as an assumption, with the consequences that end in a contradiction.
InnerProof proveRemoval(const ChoiceGraph& graph, const State& state, InnerStep step, int candidate,
                        Inference* written = nullptr);

/// A statement that follows by singles, or an assumption. `cause` is as Singles::causeOf gives it.
Inference inferenceOf(const ChoiceGraph& graph, Singles::Event event, int cause);
Inference contradictionIn(const ChoiceGraph& graph, int emptyChoice);

} // namespace puzzlebench::sudoku::logic::nested
