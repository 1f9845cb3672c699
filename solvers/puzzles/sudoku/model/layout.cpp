#include "solvers/puzzles/sudoku/model/layout.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/model/constraint_kind.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Constraints constraintsFor(const Shape& shape, const Clues& clues) {
    constexpr std::int64_t mostWeight = 2'000'000;
    const ClueContext context(shape, clues);
    Constraints constraints;
    std::int64_t weight = 0;
    for (const Clue& clue : clues)
        for (Clue& part : clue.kind->isSwitch() ? clue.kind->expand(context) : Clues{clue}) {
            constraints.push_back(std::make_shared<const Constraint>(std::move(part), context));
            weight += constraints.back()->conditions().weight();
            if (weight > mostWeight)
                throw InputError(Tr::tr("together they are past the limit of what can be searched"), 0,
                                 "clues");
        }
    return constraints;
}

} // namespace

Layout::Layout(Shape shape, Constraints constraints)
    : shape_(shape),
      constraints_(std::move(constraints)),
      valueConstraintsAt_(shape.cells()),
      housesOf_(shape.cells()),
      peers_(shape.cells()),
      loosePeers_(shape.cells()),
      sees_(shape.cells()) {
    addHouses();
    for (int house = 0; house < std::ssize(houses_); ++house) {
        separate(houses_[house].cells);
        for (const int cell : houses_[house].cells)
            housesOf_[cell].push_back(house);
    }
    const auto sharesHouse = sees_;
    for (const ConstraintPtr& constraint : constraints_)
        addConstraint(*constraint);
    for (int cell = 0; cell < shape.cells(); ++cell) {
        peers_[cell].reserve(sees_[cell].count());
        for (int other = 0; other < shape.cells(); ++other) {
            if (sees(cell, other))
                peers_[cell].push_back(other);
            if (sees(cell, other) && !sharesHouse[cell][other])
                loosePeers_[cell].push_back(other);
        }
    }
}

Layout::Layout(Shape shape, const Clues& clues) : Layout(shape, constraintsFor(shape, clues)) {
    clues_ = clues;
    kinds_.clear();
    for (const Clue& clue : clues_)
        if (!has(*clue.kind))
            kinds_.push_back(clue.kind);
}

Clues Layout::cluesOf(const ConstraintKind& kind) const {
    Clues found;
    std::ranges::copy_if(clues_, std::back_inserter(found),
                         [&](const Clue& clue) { return clue.kind == &kind; });
    return found;
}

bool Layout::has(const ConstraintKind& kind) const {
    return std::ranges::find(kinds_, &kind) != kinds_.end();
}

void Layout::addHouses() {
    using enum House::Type;
    const int size = shape_.size();
    for (const House::Type type : {Row, Column, shape_.hasBoxes() ? Box : Row})
        for (int number = 0; number < size; ++number)
            houses_.push_back({type, number});
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        houses_[shape_.row(cell)].cells.push_back(cell);
        houses_[size + shape_.column(cell)].cells.push_back(cell);
        houses_[2 * size + shape_.box(cell)].cells.push_back(cell);
    }
    for (const ConstraintPtr& constraint : constraints_)
        if (const auto type = constraint->houseType()) {
            const auto number = static_cast<int>(std::ranges::count(houses_, *type, &House::type));
            House& house = type == Region ? houses_[2 * size + number] : houses_.emplace_back();
            house = {*type, number, constraint->cells(), constraint.get()};
        }
}

void Layout::addConstraint(const Constraint& constraint) {
    if (!has(constraint.kind()))
        kinds_.push_back(&constraint.kind());
    if (!constraint.houseType())
        for (const Cells& cells : constraint.conditions().different)
            separate(cells);
    if (!constraint.restrictsValues())
        return;
    for (const int cell : constraint.cells())
        valueConstraintsAt_[cell].push_back(static_cast<int>(valueConstraints_.size()));
    valueConstraints_.push_back(&constraint);
}

void Layout::separate(const Cells& cells) {
    for (const int one : cells)
        for (const int other : cells)
            sees_[one][other] = one != other;
}

const std::shared_ptr<const Layout>& plainNine() {
    static const auto layout = std::make_shared<const Layout>(Shape{3, 3}, Clues());
    return layout;
}

QString nameOf(const House& house) {
    if (house.constraint)
        return house.constraint->name();
    const std::array names{Tr::tr("row %1"), Tr::tr("column %1"), Tr::tr("box %1")};
    return names.at(static_cast<std::size_t>(house.type)).arg(house.number + 1);
}

} // namespace puzzlebench::sudoku
