#include "solvers/puzzles/sudoku/model/constraint.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"
#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// Tries the ways to fill a few blanks, which must meet some conditions and differ where they see each other.
class Filler {
public:
    Filler(const Layout& layout, const Conditions& conditions, const Cells& blanks, Candidates& candidates)
        : layout_(layout),
          conditions_(conditions),
          blanks_(blanks),
          candidates_(candidates),
          seen_(blanks.size()) {}

    /// Takes away the candidates that are part of no way. One that would take long to settle stays.
    void narrow() {
        constexpr int mostTries = 100;
        for (std::size_t at = 0; at < blanks_.size(); ++at)
            for (const int digit : eachDigit(candidates_[blanks_[at]])) {
                triesLeft_ = mostTries;
                if (!(seen_[at] & only(digit)) && !fills(blanks_[at], digit))
                    candidates_[blanks_[at]] &= ~only(digit);
            }
    }

    static constexpr std::size_t mostBlanks = 9;

private:
    bool fills(int cell, int digit) {
        std::array<Digits, mostBlanks> before{};
        std::ranges::transform(blanks_, before.begin(), [&](int blank) { return candidates_[blank]; });
        if (std::ranges::count(std::span(before).first(blanks_.size()), 0) > 0)
            return false;
        candidates_[cell] = only(digit);
        const bool filled = --triesLeft_ < 0 || (settle() && fillsRest());
        for (std::size_t at = 0; at < blanks_.size(); ++at)
            candidates_[blanks_[at]] = before[at];
        return filled;
    }

    bool fillsRest() {
        for (const int cell : blanks_) {
            if (isSettled(candidates_[cell]))
                continue;
            for (Digits untried = candidates_[cell]; untried; untried &= untried - 1)
                if (fills(cell, lowest(untried)))
                    return true;
            return false;
        }
        for (std::size_t at = 0; at < blanks_.size(); ++at)
            seen_[at] |= candidates_[blanks_[at]];
        return true;
    }

    bool settle() {
        Narrower narrower(candidates_);
        do {
            if (!conditions_.narrow(narrower))
                return false;
            for (const int cell : blanks_)
                for (const int other : blanks_)
                    if (isSettled(narrower[cell]) && layout_.sees(cell, other) &&
                        !narrower.keep(other, ~narrower[cell]))
                        return false;
        } while (narrower.takeChanged());
        return true;
    }

    const Layout& layout_;
    const Conditions& conditions_;
    const Cells& blanks_;
    Candidates& candidates_;
    /// For each blank, the digits that some way has shown.
    std::vector<Digits> seen_;
    int triesLeft_ = 0;
};

} // namespace

Constraint::Constraint(Clue clue, const ClueContext& context)
    : clue_(std::move(clue)), conditions_{context.shape} {
    kind().state(conditions_, clue_, context);
    cells_ = conditions_.cells();
    cells_.insert(cells_.begin(), clue_.cells.begin(), clue_.cells.end());
    cells_ = withoutRepeats(cells_);
}

bool Constraint::covers(int cell) const {
    return std::ranges::find(cells_, cell) != cells_.end();
}

Cells Constraint::blanks(const std::vector<int>& digits) const {
    Cells found;
    found.reserve(cells_.size());
    std::ranges::copy_if(cells_, std::back_inserter(found), [&](int cell) { return digits[cell] == 0; });
    std::ranges::sort(found);
    return found;
}

std::optional<House::Type> Constraint::houseType() const {
    return std::ssize(cells_) == shape().size() ? kind().house : std::nullopt;
}

bool Constraint::narrowFrom(const std::vector<int>& digits, Grid& grid) const {
    for (const int cell : cells_)
        grid[cell] = digits[cell] == 0 ? shape().allDigits() : only(digits[cell]);
    Narrower narrower(grid);
    return conditions_.narrow(narrower);
}

std::vector<Digits> Constraint::uselessCandidates(const Layout& layout, const Cells& blanks,
                                                  const std::vector<int>& digits,
                                                  const Candidates& candidates, Effort effort) const {
    if (knownSum())
        return OpenSum(layout, blanks, sumLeft(digits), candidates).useless();
    Candidates left = candidates;
    for (const int cell : cells_)
        if (digits[cell] != 0)
            left[cell] = only(digits[cell]);
    Narrower narrower(left);
    const bool possible = std::ranges::none_of(blanks, [&](int cell) { return left[cell] == 0; }) &&
                          conditions_.narrow(narrower);
    // What plain narrowing shows is easier to see, so it comes as a step of its own.
    const bool stuck = std::ranges::all_of(blanks, [&](int cell) { return left[cell] == candidates[cell]; });
    if (effort == Effort::Trying && possible && stuck && blanks.size() <= Filler::mostBlanks &&
        cells_.size() > 2)
        Filler(layout, conditions_, blanks, left).narrow();
    std::vector<Digits> useless;
    useless.reserve(blanks.size());
    for (const int cell : blanks)
        useless.push_back(candidates[cell] & ~(possible ? left[cell] : 0));
    return useless;
}

Digits Constraint::digitsFor(int cell, const std::vector<int>& digits) const {
    Grid grid;
    if (!narrowFrom(digits, grid))
        return 0;
    Digits left = grid[cell];
    // An automaton that reads a cell twice may take it for two digits until it is settled.
    if (!conditions_.automata.empty() && blanks(digits).size() == 1)
        for (const int digit : eachDigit(left)) {
            grid[cell] = only(digit);
            if (Narrower narrower(grid); !conditions_.narrow(narrower))
                left ^= only(digit);
        }
    return left;
}

Cells Constraint::violations(const std::vector<int>& digits) const {
    if (Grid grid; narrowFrom(digits, grid))
        return {};
    // Of a long line, only the neighbours at fault.
    Cells filled;
    for (const auto& [first, second, partners] : conditions_.pairs)
        if (digits[first] != 0 && digits[second] != 0 &&
            !(partners[digits[first] - 1] & only(digits[second])))
            filled.insert(filled.end(), {first, second});
    if (filled.empty())
        std::ranges::copy_if(cells_, std::back_inserter(filled), [&](int cell) { return digits[cell] != 0; });
    return filled;
}

bool Constraint::isMetBy(const Solution& solution) const {
    const auto allDiffer = [&](const Cells& cells) {
        Digits used = 0;
        for (const int cell : cells)
            used |= only(solution[cell]);
        return countOf(used) == std::ssize(cells);
    };
    Grid grid;
    return std::ranges::all_of(conditions_.different, allDiffer) && narrowFrom(solution, grid);
}

std::optional<int> Constraint::knownSum() const {
    const auto& sums = conditions_.sums;
    const bool isPlainSum = kind().addsUp && sums.size() == 1 && sums.front().isPlain() &&
                            sums.front().cells.size() == cells_.size();
    return isPlainSum ? std::optional(sums.front().total) : std::nullopt;
}

int Constraint::sumLeft(const std::vector<int>& digits) const {
    int sum = knownSum().value();
    for (const int cell : cells_)
        sum -= digits[cell];
    return sum;
}

bool Constraint::survivesSwap(std::span<const int> loop) const {
    // Such a rule does not mind the order of its digits, so it is enough that it keeps both.
    const bool isOneSet = conditions_.different.size() == 1 && (!restrictsValues() || isDistinctSum());
    const std::size_t length = loop.size();
    for (std::size_t at = 0; at < length; ++at)
        if (covers(loop[at]) &&
            !(isOneSet && (covers(loop[(at + 1) % length]) || covers(loop[(at + length - 1) % length]))))
            return false;
    return true;
}

QString Constraint::name() const {
    return nameOf(shape(), clue_);
}

QString Constraint::reason() const {
    return isDistinctSum() ? Tr::tr("by its cage's sum") : Tr::tr("by %1").arg(name());
}

Graphics Constraint::graphics() const {
    return graphicsOf(shape(), clue_);
}

QString nameOf(const Shape& shape, const Clue& clue) {
    if (clue.cells.empty())
        return Tr::tr("the rule %1").arg(QLatin1String(clue.kind->id));
    if (clue.kind->name)
        return clue.kind->name(shape, clue);
    return Tr::tr("the %1 at %2").arg(Tr::tr(clue.kind->noun), cellNames(shape, {clue.cells.front()}));
}

Graphics graphicsOf(const Shape& shape, const Clue& clue) {
    return clue.kind->draw ? clue.kind->draw(shape, clue) : Graphics();
}

} // namespace puzzlebench::sudoku
