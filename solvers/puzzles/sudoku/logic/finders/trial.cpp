#include "solvers/puzzles/sudoku/logic/finders/trial.h"

#include "solvers/puzzles/sudoku/constraints/sums.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr int noNode = -1;
/// More than any trial on 9 × 9 has. On larger grids it bounds time and memory.
constexpr std::size_t mostNodes = 1000;

} // namespace

std::vector<int> Trial::proofOf(int node) const {
    std::vector<char> needed(node + 1);
    needed[0] = 1;
    needed[node] = 1;
    std::vector<int> proof;
    for (int at = node; at >= 0; --at) {
        if (!needed[at])
            continue;
        proof.push_back(at);
        for (const int cause : causesOf(at))
            needed[cause] = 1;
    }
    std::ranges::reverse(proof);
    return proof;
}

Trier::Trier(const Hunt& hunt, Reach reach)
    : hunt_(hunt),
      reach_(reach),
      placeBits_(hunt.cellCount()),
      nodeOf_(2 * hunt.cellCount() * hunt.size(), noNode) {
    for (int house = 0; house < hunt.houseCount(); ++house)
        for (int place = 0; place < hunt.size(); ++place)
            placeBits_[hunt.cellAt(house, place)].push_back(1U << place);
}

const Trial& Trier::assume(Candidate candidate, bool holds) {
    for (const Trial::Node& node : trial_.nodes)
        nodeOf(node.candidate, node.holds) = noNode;
    trial_.nodes.clear();
    trial_.causes.clear();
    trial_.failed = false;
    touchedCages_.clear();
    blamed_.clear();
    candidates_ = hunt_.position().candidates();
    places_.assign(hunt_.allPlaces().begin(), hunt_.allPlaces().end());

    holds ? affirm(candidate, Reason::Assumed) : exclude(candidate, Reason::Assumed);
    for (int next = 0; next < std::ssize(trial_.nodes) && goesOn(); ++next) {
        if (trial_.nodes[next].holds)
            followTruth(next);
        else
            reach_ == Reach::Static ? followChoices(next) : followSingles(next);
        // Dearer reasons are sought only where the plain ones have run out.
        const auto ranOut = [&] { return next + 1 == std::ssize(trial_.nodes) && goesOn(); };
        while (ranOut() && !touchedCages_.empty())
            followCages();
        if (reach_ == Reach::Patterns && ranOut())
            followConfinements();
        for (int house = 0; reach_ == Reach::Patterns && house < hunt_.houseCount() && ranOut(); ++house)
            followPairs(house);
    }
    hunt_.work(std::ssize(trial_.nodes) + hunt_.size());
    return trial_;
}

bool Trier::goesOn() const {
    return !trial_.failed && trial_.nodes.size() < mostNodes;
}

void Trier::blameCell(int cell, Digits digits) {
    for (const int digit : eachDigit(hunt_.candidates(cell) & ~candidates_[cell] & digits))
        blamed_.push_back(nodeOf({cell, digit}, false));
}

void Trier::blameHouse(int house, int digit) {
    for (const int place : eachBit(hunt_.places(house, digit) & ~placesOf(house, digit)))
        blamed_.push_back(nodeOf({hunt_.cellAt(house, place), digit}, false));
}

void Trier::addNode(Candidate candidate, bool holds, Reason reason, int house) {
    Trial::Node node{candidate,
                     holds,
                     reason,
                     house,
                     static_cast<int>(trial_.causes.size()),
                     static_cast<int>(blamed_.size())};
    for (const int cause : blamed_) {
        trial_.causes.push_back(cause);
        node.depth = std::max(node.depth, trial_.nodes[cause].depth + 1);
    }
    nodeOf(candidate, holds) = static_cast<int>(trial_.nodes.size());
    trial_.nodes.push_back(node);
}

void Trier::affirm(Candidate candidate, Reason reason, int house) {
    if (nodeOf(candidate, true) == noNode)
        addNode(candidate, true, reason, house);
}

void Trier::exclude(Candidate candidate, Reason reason, int house) {
    const auto [cell, digit] = candidate;
    if (trial_.failed || !(candidates_[cell] & only(digit)))
        return;
    candidates_[cell] ^= only(digit);
    addNode(candidate, false, reason, house);
    if (reach_ == Reach::Static)
        return;
    int emptyHouse = -1;
    const std::vector<int>& houses = hunt_.layout().housesOf(cell);
    for (std::size_t at = 0; at < houses.size(); ++at) {
        Places& places = placesOf(houses[at], digit);
        places ^= placeBits_[cell][at];
        if (places == 0)
            emptyHouse = houses[at];
    }
    const bool emptyCell = reach_ != Reach::OneDigit && candidates_[cell] == 0;
    if (emptyCell || emptyHouse >= 0) {
        blamed_.clear();
        emptyCell ? blameCell(cell) : blameHouse(emptyHouse, digit);
        addNode(candidate, false, emptyCell ? Reason::EmptyCell : Reason::EmptyHouse,
                emptyCell ? -1 : emptyHouse);
        trial_.failed = true;
    }
    const Cage* cage = reach_ == Reach::OneDigit ? nullptr : hunt_.layout().cageOf(cell);
    if (cage && reason != Reason::CageSum && std::ranges::count(touchedCages_, cage) == 0)
        touchedCages_.push_back(cage);
}

void Trier::followTruth(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    blamed_.assign(1, node);
    for (const int other : eachDigit(reach_ == Reach::OneDigit ? 0 : candidates_[cell] & ~only(digit)))
        exclude({cell, other}, Reason::Excluded);
    for (const int peer : hunt_.peers(cell) & hunt_.holders(digit))
        exclude({peer, digit}, Reason::Excluded);
}

void Trier::followChoices(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    blamed_.assign(1, node);
    if (isPair(hunt_.candidates(cell)))
        affirm({cell, lowest(hunt_.candidates(cell) ^ only(digit))}, Reason::LastInCell);
    const std::vector<int>& houses = hunt_.layout().housesOf(cell);
    for (std::size_t at = 0; at < houses.size(); ++at)
        if (const Places others = hunt_.places(houses[at], digit) ^ placeBits_[cell][at]; isSingle(others))
            affirm({hunt_.cellAt(houses[at], std::countr_zero(others)), digit}, Reason::LastInHouse,
                   houses[at]);
}

void Trier::followSingles(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    if (reach_ != Reach::OneDigit && isSingle(candidates_[cell])) {
        blamed_.clear();
        blameCell(cell);
        affirm({cell, lowest(candidates_[cell])}, Reason::LastInCell);
    }
    for (const int house : hunt_.layout().housesOf(cell)) {
        if (!isSingle(placesOf(house, digit)))
            continue;
        blamed_.clear();
        blameHouse(house, digit);
        affirm({hunt_.cellAt(house, std::countr_zero(placesOf(house, digit))), digit}, Reason::LastInHouse,
               house);
    }
}

void Trier::followCages() {
    Sum sum = Sum::ofCage(hunt_.layout(), *touchedCages_.front(), hunt_.position().digits(), candidates_);
    touchedCages_.erase(touchedCages_.begin());
    hunt_.work(std::ssize(sum.cells()) * hunt_.size());
    const std::vector<Digits> useless = sum.useless();
    blamed_.clear();
    for (const int cell : sum.cells())
        blameCell(cell);
    for (std::size_t at = 0; at < useless.size(); ++at)
        for (const int digit : eachDigit(useless[at]))
            exclude({sum.cells()[at], digit}, Reason::CageSum);
}

void Trier::followConfinements() {
    hunt_.work(std::ssize(places_));
    for (int house = 0; house < hunt_.houseCount(); ++house)
        for (int digit = 1; digit <= hunt_.size() && goesOn(); ++digit) {
            const Places places = placesOf(house, digit);
            if (places == hunt_.places(house, digit) || isSingle(places))
                continue;
            blamed_.clear();
            blameHouse(house, digit);
            for (const int cell : hunt_.seeing(hunt_.cellsAt(house, places), digit))
                exclude({cell, digit}, Reason::Confined, house);
        }
}

void Trier::followPairs(int house) {
    hunt_.work(hunt_.size());
    const auto cellAt = [&](int place) { return hunt_.cellAt(house, place); };
    std::array<Digits, Shape::largestSize> sets{};
    for (int place = 0; place < hunt_.size(); ++place)
        sets[place] = isPair(candidates_[cellAt(place)]) ? candidates_[cellAt(place)] : 0;
    forEachChoice(std::span(sets).first(hunt_.size()), 2, 2, [&](Places places, Digits digits) {
        blamed_.clear();
        for (const int place : eachBit(places))
            blameCell(cellAt(place), ~digits);
        for (const int digit : eachDigit(digits))
            for (const int place : eachBit(placesOf(house, digit) & ~places))
                exclude({cellAt(place), digit}, Reason::NakedPair, house);
    });
    for (int digit = 1; digit <= hunt_.size(); ++digit)
        sets[digit - 1] = isPair(placesOf(house, digit)) ? placesOf(house, digit) : 0;
    forEachChoice(std::span(sets).first(hunt_.size()), 2, 2, [&](Digits digits, Places places) {
        blamed_.clear();
        for (const int digit : eachDigit(digits))
            blameHouse(house, digit);
        for (const int place : eachBit(places))
            for (const int digit : eachDigit(candidates_[cellAt(place)] & ~digits))
                exclude({cellAt(place), digit}, Reason::HiddenPair, house);
    });
}

} // namespace puzzlebench::sudoku::logic
