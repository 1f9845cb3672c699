#include "solvers/puzzles/sudoku/logic/proof.h"

#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

namespace puzzlebench::sudoku::logic {
namespace {

using Reason = Inference::Reason;

Candidate candidateOf(const Inference& inference) {
    return {inference.cells.front(), inference.digit};
}

bool leadsTo(const Layout& layout, const Inference& cause, const Inference& effect) {
    const auto [cell, digit] = candidateOf(cause);
    const bool inSameCell = cell == effect.cells.front();
    switch (effect.reason) {
    case Reason::Excluded:
        return cause.holds && (digit == effect.digit ? layout.sees(cell, effect.cells.front()) : inSameCell);
    case Reason::LastInCell:
        return !cause.holds && inSameCell;
    case Reason::LastInHouse:
        return !cause.holds && digit == effect.digit &&
               std::ranges::count(layout.houses()[effect.source].cells, cell) > 0;
    default:
        return false;
    }
}

void drawCase(const Layout& layout, const Inference& assumption, int branch, Deduction& step) {
    addMark(step, candidateOf(assumption), Mark::Role::Special);
    std::vector<const Inference*> known{&assumption};
    for (const Inference& effect : assumption.consequences) {
        if (effect.reason == Reason::EmptyCell)
            step.cells.push_back(effect.cells.front());
        else if (effect.reason == Reason::EmptyHouse)
            step.covers.push_back(effect.source);
        else
            addMark(step, candidateOf(effect), effect.holds ? Mark::Role::Pattern : Mark::Role::Second);
        for (std::size_t at = known.size(); at-- > 0;) {
            if (!leadsTo(layout, *known[at], effect))
                continue;
            step.links.push_back({candidateOf(*known[at]), candidateOf(effect), effect.holds, branch});
            if (!effect.holds)
                break; // one true candidate is enough to rule it out
        }
        known.push_back(&effect);
    }
}

void addBranches(const Layout& layout, const Inference& assumption, Branch branch, int number,
                 std::vector<Branch>& branches) {
    Branch& added = branches.emplace_back(branch);
    added.picture.cases = {assumption};
    drawCase(layout, assumption, number, added.picture);
    ++branch.depth;
    branch.picture.placements.clear();
    const auto settle = [&](const Inference& inference) {
        (inference.holds ? branch.placed : branch.ruledOut).push_back(candidateOf(inference));
    };
    settle(assumption);
    for (const Inference& effect : assumption.consequences) {
        branch.picture.eliminations = {candidateOf(effect)};
        if (effect.reason == Reason::Refuted)
            addBranches(layout, effect.consequences.front(), branch, number, branches);
        settle(effect);
    }
}

} // namespace

void drawCases(const Layout& layout, Deduction& step) {
    for (const Inference& assumption : step.cases)
        addMark(step, candidateOf(assumption), Mark::Role::Special);
    for (int number = 0; number < std::ssize(step.cases); ++number)
        drawCase(layout, step.cases[number], number, step);
}

std::vector<Branch> branchesOf(const Layout& layout, const Deduction& step) {
    const Branch bare{
        {.technique = step.technique, .placements = step.placements, .eliminations = step.eliminations}};
    std::vector<Branch> branches;
    for (int number = 0; number < std::ssize(step.cases); ++number)
        addBranches(layout, step.cases[number], bare, number, branches);
    return branches;
}

} // namespace puzzlebench::sudoku::logic
