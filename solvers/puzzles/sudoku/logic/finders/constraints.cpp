// What the sums of killer cages tell.

#include "solvers/puzzles/sudoku/constraints/sums.h"
#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <numeric>

namespace puzzlebench::sudoku::logic {
namespace {

/// Of innies or outies. More would tell little, and nobody would spot them.
constexpr int mostLeftOver = 4;
constexpr Rating perCellLeftOver = 5;

template <class Visit>
void forEachOpenCage(Hunt& hunt, const Visit& visit) {
    for (const Cage& cage : hunt.layout().cages()) {
        if (!hunt.wantsMore())
            return;
        Sum sum = Sum::ofCage(hunt.layout(), cage, hunt.position().digits(), hunt.position().candidates());
        hunt.work(std::ssize(sum.cells()) * hunt.size());
        if (!sum.cells().empty())
            visit(sum);
    }
}

/// Where the sum has one cell, its digit; else its useless candidates.
void reportSum(Hunt& hunt, Sum& sum, Deduction step = {}) {
    step.cells = sum.cells();
    step.sum = sum.total();
    const std::vector<Digits> useless = sum.useless();
    for (std::size_t at = 0; at < useless.size(); ++at) {
        const int cell = step.cells[at];
        const Digits kept = hunt.candidates(cell) & ~useless[at];
        if (kept == 0)
            return; // the position is wrong
        if (useless.size() == 1)
            step.placements = {{cell, lowest(kept)}};
        else
            hunt.eliminate(step, CellSet::ofOne(cell), useless[at]);
        step.digits |= kept;
    }
    if (!step.eliminations.empty())
        step.combinations = sum.combinations();
    hunt.report(std::move(step));
}

/// The rule of 45, for houses that do not overlap.
class Accountant {
public:
    explicit Accountant(Hunt& hunt) : hunt_(hunt) {
        for (const Cage& cage : hunt.layout().cages()) {
            const Sum sum =
                Sum::ofCage(hunt.layout(), cage, hunt.position().digits(), hunt.position().candidates());
            if (!sum.cells().empty())
                cages_.push_back({CellSet::of(sum.cells()), sum.total()});
        }
    }

    void balance(const std::vector<int>& houses) {
        Part innies;
        for (const int house : houses) {
            innies.total += hunt_.size() * (hunt_.size() + 1) / 2;
            for (const int cell : hunt_.layout().houses()[house].cells) {
                innies.total -= hunt_.position().digits()[cell];
                if (hunt_.position().digits()[cell] == 0)
                    innies.cells.add(cell);
            }
        }
        const Part whole = innies;
        Part reaching;
        for (const Part& cage : cages_) {
            if (whole.cells.contains(cage.cells))
                innies = {innies.cells - cage.cells, innies.total - cage.total};
            else if (whole.cells.meets(cage.cells))
                reaching = {reaching.cells | cage.cells, reaching.total + cage.total};
        }
        hunt_.work(std::ssize(cages_) + hunt_.cellCount());
        if (innies.cells == whole.cells && houses.size() == 1 && reaching.cells.empty())
            return; // no cage has a say
        report(innies, houses);
        if (reaching.cells.contains(innies.cells))
            report({reaching.cells - innies.cells, reaching.total - innies.total}, houses);
    }

private:
    struct Part {
        CellSet cells;
        int total = 0;
    };

    void report(const Part& part, const std::vector<int>& houses) {
        const int count = part.cells.size();
        const Rating rating = infoOf(Technique::RuleOf45).least + perCellLeftOver * (count - 1);
        if (count == 0 || count > mostLeftOver || !hunt_.wants(rating))
            return;
        Sum sum(hunt_.layout(), part.cells.list(), part.total, hunt_.position().candidates());
        reportSum(hunt_, sum, {.rating = rating, .houses = houses});
    }

    Hunt& hunt_;
    std::vector<Part> cages_;
};

} // namespace

void findLastInCages(Hunt& hunt) {
    forEachOpenCage(hunt, [&](Sum& sum) {
        if (sum.cells().size() == 1)
            reportSum(hunt, sum);
    });
}

void findCageCombinations(Hunt& hunt) {
    forEachOpenCage(hunt, [&](Sum& sum) {
        if (sum.cells().size() > 1)
            reportSum(hunt, sum);
    });
}

void findCagePointing(Hunt& hunt) {
    forEachOpenCage(hunt, [&](Sum& sum) {
        const CellSet cells = CellSet::of(sum.cells());
        for (int digit = 1; digit <= hunt.size() && hunt.wantsMore(); ++digit) {
            const CellSet places = cells & hunt.holders(digit);
            const CellSet victims = hunt.seeing(places, digit);
            if (places.empty() || victims.empty() || sum.canBeMadeOf(~only(digit)))
                continue;
            Deduction step{.cells = sum.cells(),
                           .digits = only(digit),
                           .sum = sum.total(),
                           .combinations = sum.combinations()};
            hunt.mark(step, places, step.digits);
            hunt.eliminate(step, victims, step.digits);
            hunt.report(std::move(step));
        }
    });
}

void findInniesAndOuties(Hunt& hunt) {
    if (hunt.layout().cages().empty())
        return;
    Accountant accountant(hunt);
    for (int house = 0; house < hunt.houseCount(); ++house)
        accountant.balance({house});
    // Then rows, and columns, that lie side by side.
    for (int count = 2; count < hunt.size() && hunt.wantsMore(); ++count)
        for (int first = 0; first < 2 * hunt.size(); ++first)
            if (first % hunt.size() + count <= hunt.size()) {
                std::vector<int> lines(count);
                std::iota(lines.begin(), lines.end(), first);
                accountant.balance(lines);
            }
}

} // namespace puzzlebench::sudoku::logic
