// Two or three cells cannot take digits that leave nothing to a cell which sees them all.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <QVarLengthArray>

namespace puzzlebench::sudoku::logic {
namespace {

class AlignedCells {
public:
    /// The `excluders` see all the cells, and have no more candidates than there are cells.
    AlignedCells(TechniqueFinder& finder, Cells cells, const CellSet& excluders)
        : finder_(finder), cells_(std::move(cells)), excluders_(excluders) {}

    void examine() {
        fill(0, 0);
        Deduction step{.cells = cells_};
        for (std::size_t at = 0; at < cells_.size(); ++at)
            finder_.eliminate(step, CellSet::ofOne(cells_[at]), ~possible_.at(at));
        if (step.eliminations.empty())
            return;
        finder_.mark(step, CellSet::of(cells_), ~Digits{0});
        finder_.mark(step, emptied_, ~Digits{0}, Mark::Role::Second);
        step.sets = {emptied_.list()};
        finder_.report(std::move(step));
    }

private:
    void fill(std::size_t at, Digits used) {
        if (at == cells_.size()) {
            keepUnlessExcluded(used);
            return;
        }
        Digits open = finder_.candidates(cells_[at]);
        for (std::size_t before = 0; before < at; ++before)
            open &= finder_.peers(cells_[at]).has(cells_[before]) ? ~taken_.at(before) : open;
        for (const int digit : eachDigit(open)) {
            taken_.at(at) = only(digit);
            fill(at + 1, used | only(digit));
            if (isSettled(at))
                return;
        }
    }

    /// Whether no other digit at this place could show anything new.
    bool isSettled(std::size_t place) const {
        for (std::size_t at = 0; at < cells_.size(); ++at)
            if ((at < place ? taken_.at(at) : finder_.candidates(cells_[at])) & ~possible_.at(at))
                return false;
        return true;
    }

    void keepUnlessExcluded(Digits used) {
        for (const int excluder : excluders_)
            if (!(finder_.candidates(excluder) & ~used)) {
                emptied_.add(excluder);
                return;
            }
        for (std::size_t at = 0; at < cells_.size(); ++at)
            possible_.at(at) |= taken_.at(at);
    }

    TechniqueFinder& finder_;
    Cells cells_;
    CellSet excluders_;
    CellSet emptied_;
    std::array<Digits, 3> taken_{};
    std::array<Digits, 3> possible_{};
};

/// The cells that see at least two of these.
CellSet seeingTwo(const TechniqueFinder& finder, const CellSet& cells) {
    CellSet once;
    CellSet twice;
    for (const int cell : cells) {
        twice |= once & finder.peers(cell);
        once |= finder.peers(cell);
    }
    return twice;
}

/// The pair with each of the `thirds` that sees one of its cells.
void examineTriples(TechniqueFinder& finder, std::array<int, 2> pair, const CellSet& thirds,
                    const CellSet& excluders) {
    const Digits ofPair = finder.candidates(pair[0]) | finder.candidates(pair[1]);
    QVarLengthArray<std::pair<int, Digits>, 32> wanting; // what the third cell must add to empty each
    for (const int excluder : excluders)
        if (const Digits missing = finder.candidates(excluder) & ~ofPair; isSettled(missing))
            wanting.emplace_back(excluder, missing);
    if (wanting.size() < 2)
        return;
    for (const int third : thirds&(finder.peers(pair[0]) | finder.peers(pair[1]))) {
        if (third == pair[0] || third == pair[1])
            continue;
        int useful = 0; // with just one, a wing or a subset would do
        for (const auto& [excluder, missing] : wanting)
            useful += !(missing & ~finder.candidates(third)) && finder.peers(third).has(excluder) ? 1 : 0;
        if (useful >= 2 && finder.wantsMore())
            AlignedCells(finder, {pair[0], pair[1], third}, excluders & finder.peers(third)).examine();
    }
}

} // namespace

void findAlignedExclusions(TechniqueFinder& finder, int count) {
    CellSet blanks;
    CellSet small;
    for (int cell = 0; cell < finder.cellCount(); ++cell) {
        const int candidates = countOf(finder.candidates(cell));
        if (candidates >= 2)
            blanks.add(cell);
        if (candidates >= 2 && candidates <= count)
            small.add(cell);
    }
    const CellSet changed = finder.changedCells();
    CellSet near = changed; // of the first two cells, one has changed or sees a cell that has
    for (const int cell : changed& small)
        near |= finder.peers(cell);
    CellSet later = blanks;
    for (const int one : blanks) {
        later = later - CellSet::ofOne(one);
        for (const int other :
             seeingTwo(finder, small & finder.peers(one)) & (near.has(one) ? later : later & near)) {
            const CellSet excluders = small & finder.peers(one) & finder.peers(other);
            const bool isNew = changed.has(one) || changed.has(other) || changed.meets(excluders);
            finder.work(finder.size());
            if (count > 2)
                examineTriples(finder, {one, other}, isNew ? small : small & changed, excluders);
            else if (isNew && finder.wantsMore())
                AlignedCells(finder, {one, other}, excluders).examine();
        }
    }
}

} // namespace puzzlebench::sudoku::logic
