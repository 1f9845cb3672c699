#include "solvers/puzzles/sudoku/logic/finders/nested/outer_trial.h"

#include <algorithm>
#include <limits>

namespace puzzlebench::sudoku::logic::nested {

OuterTrial::OuterTrial(const ChoiceGraph& graph, int assumed) : graph_(graph), singles_(graph) {
    singles_.assume(graph.start, assumed);
}

int OuterTrial::extend(std::span<const InnerStep> steps, InnerStepFinder& finder) {
    int rounds = 0;
    const auto takes = [&](InnerStep step) {
        const CandidateSet removed = finder.removedBy(step);
        if (removed.empty())
            return false;
        rounds_.push_back({step, removed, singles_.state()});
        removedInRounds_ |= removed;
        singles_.lose(removed);
        return true;
    };
    for (bool goesOn = true; goesOn && !failed(); ++rounds) {
        finder.lookAt(singles_.state());
        goesOn = std::ranges::any_of(steps, takes);
    }
    return rounds;
}

const OuterTrial::Round& OuterTrial::roundOf(int loss) const {
    return *std::ranges::find_if(rounds_, [loss](const Round& round) { return round.removed.has(loss); });
}

const InnerProof& OuterTrial::proofOf(int loss) {
    const auto [known, isNew] = proofs_.try_emplace(loss);
    if (isNew)
        known->second = proveRemoval(graph_, roundOf(loss).before, roundOf(loss).step, loss);
    return known->second;
}

int OuterTrial::gather(const CandidateSet& losses, Support& support, CandidateSet& counted, int most) {
    singles_.gather(losses, support);
    int length = 0;
    CandidateSet followed;
    while (length <= most) {
        const int loss = ((support.lost & removedInRounds_) - followed).first();
        if (loss < 0)
            break;
        const InnerProof& proof = proofOf(loss);
        length += counted.has(loss) ? 0 : proof.length;
        counted.add(loss);
        followed.add(loss);
        singles_.gather(proof.premises, support);
    }
    return length;
}

int OuterTrial::lengthOfContradiction(int most) {
    int length = 1;
    CandidateSet counted;
    for (const CandidateSet& side : singles_.sidesOfContradiction()) {
        Support support;
        length += gather(side, support, counted, most - length);
        length += support.size();
    }
    return length;
}

int OuterTrial::lengthOfLoss(int candidate, int most) {
    CandidateSet loss;
    loss.add(candidate);
    Support support;
    CandidateSet counted;
    const int inner = gather(loss, support, counted, most);
    return inner + support.size();
}

Inference OuterTrial::write(std::optional<int> loss) {
    CandidateSet ends;
    if (loss)
        ends.add(*loss);
    else
        ends = graph_.choices[singles_.emptyChoice()].members;
    Support support;
    CandidateSet counted;
    gather(ends, support, counted, std::numeric_limits<int>::max());
    Inference assumption = inferenceOf(graph_, singles_.events().front(), Singles::none);
    for (const Singles::Event event : std::span(singles_.events()).subspan(1)) {
        if (!(event.holds ? support.placed : support.lost).has(event.candidate))
            continue;
        Inference& inference = assumption.consequences.emplace_back(
            inferenceOf(graph_, event, singles_.causeOf(event.candidate)));
        if (removedInRounds_.has(event.candidate)) {
            const Round& round = roundOf(event.candidate);
            inference.reason = Inference::Reason::Refuted;
            proveRemoval(graph_, round.before, round.step, event.candidate,
                         &inference.consequences.emplace_back());
        }
    }
    if (!loss)
        assumption.consequences.push_back(contradictionIn(graph_, singles_.emptyChoice()));
    return assumption;
}

} // namespace puzzlebench::sudoku::logic::nested
