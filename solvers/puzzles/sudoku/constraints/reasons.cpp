#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include "solvers/puzzles/sudoku/model/sums.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace puzzlebench::sudoku {
namespace {

/// Calls `visit(digits)` for each way to fill the cells in which those that see each other differ, while
/// `mayGoOn(digits so far)` allows. False where it gave up, as there were too many.
bool forEachFilling(const Layout& layout, const Cells& cells, const Candidates& candidates,
                    const std::function<bool(const std::vector<int>&)>& mayGoOn,
                    const std::function<void(const std::vector<int>&)>& visit) {
    int triesLeft = 300'000;
    std::vector<int> digits;
    const auto extend = [&](const auto& self) -> void {
        if (--triesLeft < 0 || !mayGoOn(digits))
            return;
        if (digits.size() == cells.size()) {
            visit(digits);
            return;
        }
        const int cell = cells[digits.size()];
        Digits options = candidates[cell];
        for (std::size_t at = 0; at < digits.size(); ++at)
            options &= layout.sees(cell, cells[at]) ? ~only(digits[at]) : options;
        for (const int digit : eachDigit(options)) {
            digits.push_back(digit);
            self(self);
            digits.pop_back();
        }
    };
    extend(extend);
    return triesLeft >= 0;
}

/// The cells on one side of the equation.
Cells sideOf(const SumCondition& sum, int sign) {
    Cells cells;
    for (std::size_t at = 0; at < sum.cells.size(); ++at)
        if (sum.weights[at] * sign > 0)
            cells.push_back(sum.cells[at]);
    return cells;
}

QString explainOneSum(const Loss& loss, const SumCondition& sum) {
    const auto place = std::ranges::find(sum.cells, loss.cell);
    if (place == sum.cells.end() ||
        std::ranges::any_of(sum.weights, [](int weight) { return std::abs(weight) > 1; }))
        return {};
    const int sign = sum.weights[place - sum.cells.begin()];
    const Shape& shape = loss.layout.shape();
    const Cells own = sideOf(sum, sign);
    const Cells opposite = sideOf(sum, -sign);
    Cells rest = own;
    std::erase(rest, loss.cell);
    const auto [leastRest, mostRest] = sumRange(loss.layout, rest, loss.candidates);
    const auto [least, most] = sumRange(loss.layout, opposite, loss.candidates);
    const int total = sign * sum.total;
    const std::pair range(total + least - mostRest, total + most - leastRest);
    const bool tooLow = lowest(loss.digits) < range.first;
    const bool tooHigh = highest(loss.digits) > range.second;
    if ((!tooLow && !tooHigh) || (total != 0 && !opposite.empty()))
        return {};
    QString limit = tooLow ? Tr::tr("at least %1").arg(range.first) : Tr::tr("at most %1").arg(range.second);
    limit = tooLow && tooHigh ? rangeText(range) : limit;
    const QString goal = opposite.empty()
                             ? QString::number(total)
                             : QString("%1 (%2)").arg(termsText(shape, opposite), rangeText({least, most}));
    if (rest.empty())
        return Tr::tr("%1 is %2, as it equals %3.").arg(cellText(loss, loss.cell), limit, goal);
    return Tr::tr("%1 is %2, as with %3 (%4) it makes %5.")
        .arg(cellText(loss, loss.cell), limit, termsText(shape, rest), rangeText({leastRest, mostRest}),
             goal);
}

/// "7 = 3 + 4". Digits whose weights are alike may change places, so they are put in order.
QString equationText(const SumCondition& sum, const std::vector<int>& digits) {
    std::array<std::multiset<std::pair<int, int>>, 2> sides;
    for (std::size_t at = 0; at < digits.size(); ++at)
        sides[sum.weights[at] > 0 ? 0 : 1].insert({-std::abs(sum.weights[at]), digits[at]});
    if (sides[0].size() > sides[1].size() && !sides[1].empty())
        std::swap(sides[0], sides[1]);
    QStringList texts;
    for (const auto& side : sides) {
        std::vector<int> terms;
        terms.reserve(side.size());
        for (const auto& [weight, digit] : side)
            terms.push_back(-weight * digit);
        texts.append(sumText(terms));
    }
    texts.removeAll(QString());
    return texts.join(sum.total == 0 ? " = " : " − ");
}

} // namespace

QString cellText(const Loss& loss, int cell) {
    return cellNames(loss.layout.shape(), {cell});
}

std::vector<int> listOfDigits(Digits digits) {
    std::vector<int> list;
    for (const int digit : eachDigit(digits))
        list.push_back(digit);
    return list;
}

QString digitsText(Digits digits) {
    if (countOf(digits) > 3 && digits == digitsFromTo(lowest(digits), highest(digits)))
        return rangeText({lowest(digits), highest(digits)});
    QStringList words;
    for (const int digit : eachDigit(digits))
        words.append(QString::number(digit));
    const QString last = words.isEmpty() ? QString() : words.takeLast();
    return words.isEmpty() ? last : Tr::tr("%1 or %2").arg(words.join(", "), last);
}

QString rangeText(std::pair<int, int> range) {
    return range.first == range.second ? QString::number(range.first)
                                       : Tr::tr("%1 to %2").arg(range.first).arg(range.second);
}

QString termsText(const Shape& shape, const Cells& cells) {
    return cellNames(shape, cells).replace(", ", " + ");
}

QString sumText(const std::vector<int>& digits) {
    QStringList terms;
    for (const int digit : digits)
        terms.append(QString::number(digit));
    return terms.join(" + ");
}

std::pair<int, int> sumRange(const Layout& layout, const Cells& cells, const Candidates& candidates) {
    std::pair<int, int> range{std::numeric_limits<int>::max(), 0};
    const auto include = [&](const std::vector<int>& digits) {
        const int sum = std::reduce(digits.begin(), digits.end());
        range = {std::min(range.first, sum), std::max(range.second, sum)};
    };
    if (forEachFilling(
            layout, cells, candidates, [](const std::vector<int>&) { return true; }, include) &&
        range.first <= range.second)
        return range;
    range = {0, 0};
    for (const int cell : cells)
        range = {range.first + lowest(candidates[cell]), range.second + highest(candidates[cell])};
    return range;
}

QString explainByPartner(const Loss& loss, const QString& relation) {
    for (const PairCondition& pair : loss.constraint.conditions().pairs) {
        if (pair.first != loss.cell && pair.second != loss.cell)
            continue;
        const PairCondition fromPartner = pair.second == loss.cell ? pair : pair.reversed();
        const Digits options = loss.candidates[fromPartner.first];
        const Digits lonely = loss.digits & ~fromPartner.partnersOf(options);
        if (lonely == 0)
            continue;
        const QString rule = relation.arg(cellText(loss, pair.first), cellText(loss, pair.second));
        if (!(lonely & fromPartner.partnersOf(loss.layout.shape().allDigits())))
            return Tr::tr("%1, and no digit goes with %2 in that way.").arg(rule, digitsText(lonely));
        return Tr::tr("%1, and %2 is %3.").arg(rule, cellText(loss, fromPartner.first), digitsText(options));
    }
    return {};
}

QString explainBySum(const Loss& loss) {
    for (const SumCondition& sum : loss.constraint.conditions().sums)
        if (QString reason = explainOneSum(loss, sum); !reason.isEmpty())
            return reason;
    return {};
}

QStringList sumCombinations(const Layout& layout, const Constraint& constraint, const Candidates& candidates,
                            int most) {
    if (constraint.conditions().sums.size() != 1)
        return {};
    const SumCondition& sum = constraint.conditions().sums.front();
    QStringList texts;
    if (sum.distinct) {
        OpenSum open(layout, sum.cells, sum.total, candidates);
        constexpr std::size_t mostTried = 2000;
        for (const Digits set : setsThatSum(layout.shape().allDigits(), static_cast<int>(sum.cells.size()),
                                            sum.total, mostTried))
            if (texts.size() < most && open.canBeMadeOf(set))
                texts.append(sumText(listOfDigits(set)));
        return texts;
    }
    Candidates narrowed = candidates;
    const auto mayGoOn = [&](const std::vector<int>& digits) {
        for (std::size_t at = 0; at < sum.cells.size(); ++at)
            narrowed[sum.cells[at]] = at < digits.size() ? only(digits[at]) : candidates[sum.cells[at]];
        Narrower narrower(narrowed);
        return texts.size() < most && sum.narrow(narrower);
    };
    const bool complete =
        forEachFilling(layout, sum.cells, candidates, mayGoOn, [&](const std::vector<int>& digits) {
            if (const QString text = equationText(sum, digits); !texts.contains(text))
                texts.append(text);
        });
    texts.sort();
    if (!complete)
        texts.append("…");
    return texts;
}

} // namespace puzzlebench::sudoku
