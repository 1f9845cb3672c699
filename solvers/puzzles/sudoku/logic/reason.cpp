#include "solvers/puzzles/sudoku/logic/reason.h"

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku::logic {
namespace {

template <class... Lists>
std::size_t bytesOfLists(const Lists&... lists) {
    return (... + (lists.capacity() * sizeof(typename Lists::value_type)));
}

std::size_t bytesOfProof(const std::vector<Inference>& inferences) {
    std::size_t bytes = bytesOfLists(inferences);
    for (const Inference& inference : inferences)
        bytes += bytesOfLists(inference.cells) + bytesOfProof(inference.consequences);
    return bytes;
}

} // namespace

QString DeductionReason::caption(const Puzzle& puzzle) const {
    const Wording wording = word(static_cast<const Sudoku&>(puzzle), deduction);
    return Tr::tr("%1 (%2). %3").arg(wording.title, ratingText(deduction.rating), wording.explanation);
}

std::size_t DeductionReason::bytes() const {
    const Deduction& step = deduction;
    return sizeof(*this) + bytesOfProof(step.cases) +
           bytesOfLists(candidates, step.placements, step.eliminations, step.houses, step.covers, step.cells,
                        step.marks, step.links, step.sets, step.combinations);
}

} // namespace puzzlebench::sudoku::logic
