#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr int mostTries = 500;
constexpr std::size_t mostSetsTried = 40;
constexpr std::size_t mostSetsNamed = 5;

} // namespace

bool canSum(Digits digits, int count, int sum) {
    if (count == 1)
        return sum >= 1 && sum <= Shape::largestSize && (digits & only(sum));
    if (count == 0 || countOf(digits) < count)
        return count == 0 && sum == 0;
    int least = 0;
    int most = 0;
    Digits low = digits;
    Digits high = digits;
    for (int taken = 0; taken < count; ++taken) {
        least += lowest(low);
        most += highest(high);
        low &= low - 1;
        high ^= only(highest(high));
    }
    if (sum <= least || sum >= most)
        return sum == least || sum == most;
    const int top = highest(digits);
    return canSum(digits ^ only(top), count - 1, sum - top) || canSum(digits ^ only(top), count, sum);
}

Digits digitsThatSum(Digits digits, int count, int sum) {
    Digits useful = 0;
    for (Digits rest = count > 0 ? digits : 0; rest; rest &= rest - 1)
        if (const int digit = lowest(rest); canSum(digits ^ only(digit), count - 1, sum - digit))
            useful |= only(digit);
    return useful;
}

int sumOfDigits(Digits digits) {
    int sum = 0;
    for (const int digit : eachDigit(digits))
        sum += digit;
    return sum;
}

std::vector<Digits> setsThatSum(Digits digits, int count, int sum, std::size_t most) {
    std::vector<Digits> sets;
    const auto extend = [&](const auto& self, Digits taken, Digits open, int lacking, int rest) -> void {
        if (sets.size() == most || !canSum(open, lacking, rest))
            return;
        if (lacking == 0) {
            sets.push_back(taken);
            return;
        }
        const int digit = lowest(open);
        self(self, taken | only(digit), open ^ only(digit), lacking - 1, rest - digit);
        self(self, taken, open ^ only(digit), lacking, rest);
    };
    extend(extend, 0, digits, count, sum);
    return sets;
}

OpenSum::OpenSum(const Layout& layout, Cells cells, int total, const std::vector<Digits>& candidates)
    : layout_(layout), cells_(std::move(cells)), total_(total), chosen_(cells_.size()) {
    options_.reserve(cells_.size());
    for (const int cell : cells_) {
        options_.push_back(candidates[cell]);
        allDiffer_ &=
            std::ranges::all_of(cells_, [&](int other) { return other == cell || layout.sees(cell, other); });
    }
}

std::vector<Digits> OpenSum::useless() {
    std::vector<Digits> unproven = options_;
    std::vector<Digits> options = options_;
    for (std::size_t at = 0; at < cells_.size(); ++at) {
        for (const int digit : eachDigit(unproven[at])) {
            options[at] = only(digit);
            if (!canMake(options))
                continue;
            unproven[at] &= ~only(digit);
            for (std::size_t other = 0; other < cells_.size() && triesLeft_ >= 0; ++other)
                unproven[other] &= ~chosen_[other];
        }
        options[at] = options_[at] & ~unproven[at];
    }
    return unproven;
}

bool OpenSum::canBeMadeOf(Digits digits) {
    std::vector<Digits> options = options_;
    for (Digits& option : options)
        option &= digits;
    return canMake(options);
}

std::vector<Digits> OpenSum::combinations() {
    Digits open = 0;
    for (const Digits option : options_)
        open |= option;
    if (!allDiffer_)
        return {};
    std::vector<Digits> sets = setsThatSum(open, static_cast<int>(cells_.size()), total_, mostSetsTried + 1);
    if (sets.size() > mostSetsTried)
        return {};
    std::erase_if(sets, [&](Digits set) { return !canBeMadeOf(set); });
    return sets.size() > mostSetsNamed ? std::vector<Digits>() : sets;
}

bool OpenSum::canMake(const std::vector<Digits>& options) {
    triesLeft_ = mostTries;
    return fill(options, 0, total_);
}

bool OpenSum::fill(const std::vector<Digits>& options, std::size_t at, int rest) {
    if (at == cells_.size())
        return rest == 0;
    if (--triesLeft_ < 0)
        return true;
    Digits taken = 0;
    for (std::size_t before = 0; before < at; ++before)
        if (allDiffer_ || layout_.sees(cells_[before], cells_[at]))
            taken |= chosen_[before];
    Digits open = 0;
    int least = 0;
    int most = 0;
    for (std::size_t later = at; later < cells_.size(); ++later) {
        const Digits left = options[later] & (allDiffer_ ? ~taken : ~Digits{0});
        if (left == 0)
            return false;
        open |= left;
        least += lowest(left);
        most += highest(left);
    }
    if (rest < least || rest > most ||
        (allDiffer_ && !canSum(open, static_cast<int>(cells_.size() - at), rest)))
        return false;
    for (Digits untried = options[at] & ~taken; untried; untried &= untried - 1) {
        chosen_[at] = only(lowest(untried));
        if (fill(options, at + 1, rest - lowest(untried)))
            return true;
    }
    return false;
}

} // namespace puzzlebench::sudoku
