// Two base cells, where a line meets a box, hold two of three or four digits. If every template of such a
// digit that uses a base cell also uses one of two targets, then the targets hold the same two digits.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/finders/templates.h"

namespace puzzlebench::sudoku::logic {
namespace {

class ExocetFinder {
public:
    explicit ExocetFinder(TechniqueFinder& finder) : finder_(finder) {
        for (int digit = 1; digit <= finder.size(); ++digit)
            templates_.push_back(templatesOf(finder, digit));
    }

    void tryCrossing(int line, int block) {
        CellSet band;
        for (int other = 0; other < finder_.houseCount(); ++other)
            if (other != block && finder_.isBlock(other) &&
                finder_.cellsOf(other).meets(finder_.cellsOf(line)))
                band |= finder_.cellsOf(other);
        const CellSet crossing = finder_.cellsOf(line) & finder_.cellsOf(block);
        for (const int one : crossing)
            for (const int other : crossing) {
                const Digits digits = finder_.candidates(one) | finder_.candidates(other);
                if (one < other && finder_.candidates(one) != 0 && finder_.candidates(other) != 0 &&
                    countOf(digits) >= 3 && countOf(digits) <= 4)
                    tryBase(CellSet::of({one, other}), digits, band - finder_.cellsOf(line));
            }
    }

private:
    void tryBase(const CellSet& base, Digits digits, const CellSet& band) {
        std::vector<const CellSet*> throughBase;
        for (const int digit : eachDigit(digits)) {
            finder_.work(std::ssize(templates_[digit - 1]));
            for (const CellSet& cells : templates_[digit - 1])
                if (cells.meets(base))
                    throughBase.push_back(&cells);
        }
        if (throughBase.empty())
            return;
        for (const int target : *throughBase.front() & band) {
            CellSet partners = band;
            for (const CellSet* cells : throughBase)
                if (!cells->has(target))
                    partners &= *cells;
            for (const int partner : partners == band ? CellSet() : partners)
                report(base, CellSet::of({target, partner}), digits);
        }
    }

    void report(const CellSet& base, const CellSet& targets, Digits digits) {
        Deduction step{
            .cells = (base | targets).list(), .digits = digits, .sets = {base.list(), targets.list()}};
        finder_.mark(step, base, digits);
        finder_.mark(step, targets, digits, Mark::Role::Second);
        finder_.eliminate(step, targets, ~digits);
        finder_.report(std::move(step));
    }

    TechniqueFinder& finder_;
    std::vector<std::vector<CellSet>> templates_;
};

} // namespace

void findExocets(TechniqueFinder& finder) {
    if (finder.size() > largestWithTemplates)
        return;
    ExocetFinder exocets(finder);
    for (int block = 0; block < finder.houseCount(); ++block)
        for (int line = 0; line < 2 * finder.size() && finder.isBlock(block) && finder.wantsMore(); ++line)
            exocets.tryCrossing(line, block);
}

} // namespace puzzlebench::sudoku::logic
