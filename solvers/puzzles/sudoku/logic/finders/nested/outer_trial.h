#pragma once

#include "solvers/puzzles/sudoku/logic/finders/nested/inner_proof.h"

#include <map>
#include <optional>

namespace puzzlebench::sudoku::logic::nested {

/// All that follows from one candidate by singles and inner steps. The inner steps come in rounds, each of
/// which removes all that one sort of them can. Their proofs are worked out only when one is needed.
class OuterTrial {
public:
    OuterTrial(const ChoiceGraph& graph, int assumed);

    /// Until it fails, or none of these steps removes anything. The earlier ones are preferred. Returns the
    /// number of rounds that it has looked for.
    int extend(std::span<const InnerStep> steps, InnerStepFinder& finder);

    bool failed() const { return singles_.failed(); }
    CandidateSet losses() const { return graph_.start.alive - singles_.state().alive; }

    // As Sudoku Explainer counts them. Past `most`, they may be cut short.
    int lengthOfContradiction(int most);
    int lengthOfLoss(int candidate, int most);

    /// The assumption with the proof of that loss, or else of the contradiction.
    Inference write(std::optional<int> loss);

private:
    struct Round {
        InnerStep step;
        CandidateSet removed;
        State before;
    };

    const Round& roundOf(int loss) const;
    const InnerProof& proofOf(int loss);
    /// Returns the length of the inner proofs that are not yet `counted`.
    int gather(const CandidateSet& losses, Support& support, CandidateSet& counted, int most);

    const ChoiceGraph& graph_;
    Singles singles_;
    std::vector<Round> rounds_;
    CandidateSet removedInRounds_;
    std::map<int, InnerProof> proofs_;
};

} // namespace puzzlebench::sudoku::logic::nested
