#include "solvers/puzzles/sudoku/logic/wording/step_names.h"

#include <algorithm>
#include <map>
#include <set>

namespace puzzlebench::sudoku::logic {
namespace {

QString joined(const QStringList& items, const char* pattern) {
    if (items.size() < 2)
        return items.value(0);
    return Tr::tr(pattern).arg(items.first(items.size() - 1).join(", "), items.last());
}

} // namespace

QString allOf(const QStringList& items) {
    return joined(items, Tr::noop("%1 and %2"));
}

QString anyOf(const QStringList& items) {
    return joined(items, Tr::noop("%1 or %2"));
}

QString asSentence(QString text) {
    if (text.size() > 1 && !text[1].isDigit())
        text[0] = text[0].toUpper();
    return text;
}

QString StepNames::house(int house) const {
    const House& named = layout().houses()[house];
    return named.constraint ? named.constraint->name() : nameOf(named);
}

QStringList StepNames::cells(const Cells& cells) const {
    QStringList names;
    for (const int each : cells)
        names.append(cell(each));
    return names;
}

QStringList StepNames::digits(Digits digits) const {
    QStringList names;
    for (const int each : eachDigit(digits))
        names.append(digit(each));
    return names;
}

QString StepNames::houses(const std::vector<int>& houses) const {
    QStringList names;
    QStringList numbers;
    std::set<House::Type> types;
    for (const int each : std::set(houses.begin(), houses.end())) {
        names.append(house(each));
        numbers.append(QString::number(layout().houses()[each].number + 1));
        types.insert(layout().houses()[each].type);
    }
    using enum House::Type;
    for (const auto& [type, pattern] :
         {std::pair{Row, Tr::noop("rows %1")}, {Column, Tr::noop("columns %1")}, {Box, Tr::noop("boxes %1")}})
        if (names.size() > 1 && types == std::set{type})
            return Tr::tr(pattern).arg(allOf(numbers));
    return allOf(names);
}

QString StepNames::blocksOf(const Cells& cells) const {
    std::vector<int> blocks;
    for (const int each : cells)
        blocks.push_back(layout().housesOf(each)[2]);
    return houses(blocks);
}

Cells StepNames::cellsMarked(Mark::Role role) const {
    std::set<int> marked;
    for (const Mark& mark : step_.marks)
        if (mark.role == role)
            marked.insert(mark.candidate.cell);
    return {marked.begin(), marked.end()};
}

Digits StepNames::digitsMarked(Mark::Role role) const {
    Digits marked = 0;
    for (const Mark& mark : step_.marks)
        marked |= mark.role == role ? only(mark.candidate.digit) : 0;
    return marked;
}

Digits StepNames::digitsMarkedIn(const Cells& cells) const {
    Digits marked = 0;
    for (const Mark& mark : step_.marks)
        marked |= std::ranges::count(cells, mark.candidate.cell) > 0 ? only(mark.candidate.digit) : 0;
    return marked;
}

Digits StepNames::digitsEliminated() const {
    Digits eliminated = 0;
    for (const Candidate& candidate : step_.eliminations)
        eliminated |= only(candidate.digit);
    return eliminated;
}

std::vector<std::pair<Cells, Digits>> StepNames::lossesByDigits() const {
    std::map<int, Digits> losses;
    for (const Candidate& candidate : step_.eliminations)
        losses[candidate.cell] |= only(candidate.digit);
    std::vector<std::pair<Cells, Digits>> groups;
    for (const auto& [loser, lost] : losses) {
        if (const auto alike = std::ranges::find(groups, lost, &std::pair<Cells, Digits>::second);
            alike != groups.end())
            alike->first.push_back(loser);
        else
            groups.emplace_back(Cells{loser}, lost);
    }
    return groups;
}

QString StepNames::conclusion() const {
    QStringList clauses;
    for (const Candidate& placed : step_.placements)
        clauses.append(Tr::tr("%1 is %2").arg(cell(placed.cell), digit(placed.digit)));
    for (const auto& [losers, lost] : lossesByDigits())
        clauses.append(Tr::tr("%1 cannot be %2").arg(allOf(cells(losers)), anyOf(digits(lost))));
    return clauses.size() > 2 ? clauses.join("; ") : joined(clauses, Tr::noop("%1, and %2"));
}

QString StepNames::result() const {
    QStringList parts;
    for (const Candidate& placed : step_.placements)
        parts.append(cell(placed.cell) + " = " + digit(placed.digit));
    for (const auto& [losers, lost] : lossesByDigits())
        parts.append(cells(losers).join(", ") + " ≠ " + digits(lost).join(", "));
    return parts.join("; ");
}

} // namespace puzzlebench::sudoku::logic
