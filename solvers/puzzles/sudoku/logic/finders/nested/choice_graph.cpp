#include "solvers/puzzles/sudoku/logic/finders/nested/choice_graph.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic::nested {

ChoiceGraph::ChoiceGraph(const CandidateIndex& index) {
    for (int cell = 0; cell < index.cellCount(); ++cell)
        for (const int digit : eachDigit(index.candidates(cell)))
            candidates.push_back({cell, digit});
    const auto setOf = [this](const auto& cells, Digits digits) {
        CandidateSet set;
        for (const int cell : cells)
            for (auto at = std::ranges::lower_bound(candidates, Candidate{cell});
                 at != candidates.end() && at->cell == cell; ++at)
                if (digits & only(at->digit))
                    set.add(static_cast<int>(at - candidates.begin()));
        return set;
    };
    CandidateSet all;
    for (const auto [cell, digit] : candidates) {
        all.add(static_cast<int>(clashes.size()));
        clashes.push_back(setOf(std::array{cell}, ~only(digit)) |
                          setOf(index.peers(cell) & index.holders(digit), only(digit)));
    }
    for (int cell = 0; cell < index.cellCount(); ++cell)
        if (index.candidates(cell) != 0)
            choices.push_back({setOf(std::array{cell}, index.candidates(cell))});
    for (int house = 0; house < index.houseCount(); ++house)
        for (int digit = 1; digit <= index.size(); ++digit)
            if (index.places(house, digit) != 0)
                choices.push_back({setOf(index.cellsOf(house) & index.holders(digit), only(digit)), house});
    choicesOf.resize(candidates.size());
    for (int choice = 0; choice < std::ssize(choices); ++choice)
        choices[choice].members.forEach([&](int member) { choicesOf[member].push_back(choice); });
    start = stateWith(all, {});
}

State ChoiceGraph::stateWith(const CandidateSet& alive, const CandidateSet& placed) const {
    State state{alive, placed, std::vector<std::uint8_t>(choices.size())};
    alive.forEach([&](int candidate) {
        for (const int choice : choicesOf[candidate])
            ++state.counts[choice];
    });
    return state;
}

} // namespace puzzlebench::sudoku::logic::nested
