#include "solvers/puzzles/sudoku/model/constraint.h"

#include "solvers/core/base/text.h"

#include <algorithm>

namespace puzzlebench::sudoku {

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

Candidates Constraint::narrowed(const std::vector<int>& digits, Candidates candidates) const {
    for (const int cell : cells_)
        if (digits[cell] != 0)
            candidates[cell] = only(digits[cell]);
    Narrower narrower(candidates);
    return narrow(narrower) ? candidates : Candidates();
}

std::vector<Digits> Constraint::uselessCandidates(const Layout& /*layout*/, const Cells& blanks,
                                                  const std::vector<int>& digits,
                                                  const Candidates& candidates) const {
    const Candidates left = narrowed(digits, candidates);
    std::vector<Digits> useless;
    for (const int cell : blanks)
        useless.push_back(candidates[cell] & ~(left.empty() ? 0 : left[cell]));
    return useless;
}

Digits Constraint::digitsFor(int cell, const std::vector<int>& digits) const {
    const Candidates left = narrowed(digits, Candidates(shape_.cells(), shape_.allDigits()));
    return left.empty() ? 0 : left[cell];
}

Cells Constraint::violations(const std::vector<int>& digits) const {
    Cells filled;
    if (narrowed(digits, Candidates(shape_.cells(), shape_.allDigits())).empty())
        std::ranges::copy_if(cells_, std::back_inserter(filled), [&](int cell) { return digits[cell] != 0; });
    return filled;
}

int Constraint::sumLeft(const std::vector<int>& digits) const {
    int sum = knownSum().value();
    for (const int cell : cells_)
        sum -= digits[cell];
    return sum;
}

bool Constraint::survivesSwap(std::span<const int> loop) const {
    return std::ranges::none_of(loop, [this](int cell) { return covers(cell); });
}

bool Constraint::holdsBothDigits(std::span<const int> loop) const {
    const std::size_t length = loop.size();
    for (std::size_t at = 0; at < length; ++at)
        if (covers(loop[at]) && !covers(loop[(at + 1) % length]) && !covers(loop[(at + length - 1) % length]))
            return false;
    return true;
}

QString Constraint::reason() const {
    return Tr::tr("by %1").arg(name());
}

} // namespace puzzlebench::sudoku
