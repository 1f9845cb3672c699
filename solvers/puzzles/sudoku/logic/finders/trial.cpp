#include "solvers/puzzles/sudoku/logic/finders/trial.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr std::int16_t noNode = -1;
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

int Trial::lengthOfRefutation() const {
    const int last = static_cast<int>(nodes.size()) - 1;
    std::vector<int> claim;
    for (const int cause : causesOf(last))
        if (cause != denial)
            std::ranges::copy(proofOf(cause), std::back_inserter(claim));
    std::ranges::sort(claim);
    return static_cast<int>(std::ranges::unique(claim).begin() - claim.begin() + 1 +
                            std::ssize(proofOf(denial)));
}

bool Trial::dropLosses(const Candidates& candidates) {
    if (nodes.size() >= mostNodes)
        return false;
    std::vector<int> moved(nodes.size());
    int kept = 0;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const auto [cell, digit] = nodes[at].candidate;
        moved[at] = candidates[cell] & only(digit) ? kept : noNode;
        if (moved[at] != noNode)
            nodes[kept++] = nodes[at];
    }
    nodes.resize(kept);
    for (int& cause : causes)
        cause = moved[cause];
    denial = failed ? moved[denial] : 0;
    return moved[0] == 0 && std::ranges::count(causes, noNode) == 0;
}

ImplicationTracer::ImplicationTracer(const TechniqueFinder& finder, Reach reach)
    : finder_(finder),
      reach_(reach),
      followsConstraints_(reach != Reach::OneDigit && !finder.layout().valueConstraints().empty()),
      houses_(finder.cellCount()),
      nodeOf_(2 * finder.cellCount() * Shape::largestSize, noNode) {
    for (int turn = 0; turn < finder.houseCount(); ++turn) {
        const int house = (turn + 2 * finder.size()) % finder.houseCount();
        for (int place = 0; place < finder.size(); ++place)
            houses_[finder.cellAt(house, place)].emplace_back(house, 1U << place);
    }
}

const Trial& ImplicationTracer::assume(Candidate candidate, bool holds) {
    for (const Trial::Node& node : trial_.nodes)
        nodeOf(node.candidate, node.holds) = noNode;
    trial_.nodes.clear();
    trial_.failed = false;
    touched_.clear();
    clearBlame();
    candidates_ = finder_.position().candidates();
    places_.assign(finder_.allPlaces().begin(), finder_.allPlaces().end());

    holds ? affirm(candidate, Reason::Assumed) : exclude(candidate, Reason::Assumed);
    if (holds)
        followTruth(0);
    for (int next = 0; next < std::ssize(trial_.nodes) && goesOn(); ++next) {
        if (!trial_.nodes[next].holds)
            followFalsehood(next);
        // Dearer reasons are sought only where the plain ones have run out.
        const auto ranOut = [&] { return next + 1 == std::ssize(trial_.nodes) && goesOn(); };
        while (ranOut() && !touched_.empty())
            followConstraint();
        if (reach_ == Reach::Patterns && ranOut())
            followConfinements();
        for (int house = reach_ == Reach::Patterns && ranOut() ? 0 : finder_.houseCount();
             house < finder_.houseCount(); ++house)
            followPairs(house);
    }
    finder_.work(std::ssize(trial_.nodes) + finder_.size());
    return trial_;
}

bool ImplicationTracer::goesOn() const {
    return !trial_.failed && trial_.nodes.size() < mostNodes;
}

void ImplicationTracer::clearBlame() {
    firstBlamed_ = trial_.nodes.empty() ? 0 : trial_.nodes.back().firstCause + trial_.nodes.back().causeCount;
    trial_.causes.resize(firstBlamed_);
    deepestBlamed_ = 0;
}

void ImplicationTracer::blame(int node) {
    trial_.causes.push_back(node);
    deepestBlamed_ = std::max(deepestBlamed_, trial_.nodes[node].depth);
}

void ImplicationTracer::blameCell(int cell, Digits digits) {
    for (const int digit : eachDigit(finder_.candidates(cell) & ~candidates_[cell] & digits))
        blame(nodeOf({cell, digit}, false));
}

void ImplicationTracer::blameHouse(int house, int digit) {
    for (const int place : eachBit(finder_.places(house, digit) & ~placesOf(house, digit)))
        blame(nodeOf({finder_.cellAt(house, place), digit}, false));
}

void ImplicationTracer::addNode(Candidate candidate, bool holds, Reason reason, int source) {
    nodeOf(candidate, holds) = static_cast<std::int16_t>(trial_.nodes.size());
    // Written in place: copying a node whose fields were just stored stalls the processor.
    Trial::Node& node = trial_.nodes.emplace_back();
    node.candidate.cell = candidate.cell;
    node.candidate.digit = candidate.digit;
    node.holds = holds;
    node.reason = reason;
    node.source = source;
    node.firstCause = firstBlamed_;
    node.causeCount = static_cast<int>(trial_.causes.size()) - firstBlamed_;
    node.depth = deepestBlamed_ + 1;
}

/// The candidate is false, though the blamed nodes leave no other way.
void ImplicationTracer::fail(Candidate candidate, Reason reason, int source) {
    const int denial = nodeOf(candidate, false);
    const bool ofHouse = reason == Reason::LastInHouse;
    blame(denial);
    addNode(candidate, false, ofHouse ? Reason::EmptyHouse : Reason::EmptyCell, ofHouse ? source : -1);
    trial_.denial = denial;
    trial_.failed = true;
}

void ImplicationTracer::affirm(Candidate candidate, Reason reason, int source) {
    if (trial_.failed || nodeOf(candidate, true) != noNode)
        return;
    nodeOf(candidate, false) == noNode ? addNode(candidate, true, reason, source)
                                       : fail(candidate, reason, source);
}

void ImplicationTracer::exclude(Candidate candidate, Reason reason, int source) {
    if (trial_.failed || !(candidates_[candidate.cell] & only(candidate.digit)) ||
        nodeOf(candidate, false) != noNode)
        return;
    addNode(candidate, false, reason, source);
    if (const int truth = nodeOf(candidate, true); truth != noNode) {
        clearBlame();
        for (int cause = 0; cause < trial_.nodes[truth].causeCount; ++cause)
            blame(trial_.causesOf(truth)[cause]);
        fail(candidate, trial_.nodes[truth].reason, trial_.nodes[truth].source);
    }
}

void ImplicationTracer::followTruth(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    clearBlame();
    blame(node);
    for (const int other : eachDigit(reach_ == Reach::OneDigit ? 0 : candidates_[cell] & ~only(digit)))
        exclude({cell, other}, Reason::Excluded);
    for (const auto& [house, bit] : houses_[cell])
        for (const int place : eachBit(placesOf(house, digit) & ~bit))
            exclude({finder_.cellAt(house, place), digit}, Reason::Excluded);
    for (const int peer : finder_.layout().loosePeers(cell))
        exclude({peer, digit}, Reason::Excluded);
}

void ImplicationTracer::followFalsehood(int node) {
    const int known = static_cast<int>(trial_.nodes.size());
    reach_ == Reach::Static ? followChoices(node) : followSingles(node);
    for (int truth = known, end = static_cast<int>(trial_.nodes.size()); truth < end && goesOn(); ++truth)
        followTruth(truth);
}

void ImplicationTracer::followChoices(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    const auto force = [&](Candidate other, Reason reason, int source) {
        clearBlame();
        blame(node);
        affirm(other, reason, source);
    };
    if (isPair(finder_.candidates(cell)))
        force({cell, lowest(finder_.candidates(cell) ^ only(digit))}, Reason::LastInCell, -1);
    for (const auto& [house, bit] : houses_[cell])
        if (const Places others = finder_.places(house, digit) ^ bit; isSingle(others))
            force({finder_.cellAt(house, std::countr_zero(others)), digit}, Reason::LastInHouse, house);
}

void ImplicationTracer::strike(int node) {
    const Trial::Node& loss = trial_.nodes[node];
    const auto [cell, digit] = loss.candidate;
    candidates_[cell] ^= only(digit);
    for (const auto& [house, bit] : houses_[cell])
        placesOf(house, digit) ^= bit;
    if (!followsConstraints_)
        return;
    for (const int constraint : finder_.layout().valueConstraintsAt(cell))
        if ((loss.reason != Reason::Constraint || constraint != loss.source) &&
            std::ranges::count(touched_, constraint) == 0)
            touched_.push_back(constraint);
}

void ImplicationTracer::followSingles(int node) {
    const auto [cell, digit] = trial_.nodes[node].candidate;
    strike(node);
    const auto isNews = [&](Candidate single) { return nodeOf(single, true) == noNode; };
    if (reach_ != Reach::OneDigit && isSingle(candidates_[cell]) &&
        isNews({cell, lowest(candidates_[cell])})) {
        clearBlame();
        blameCell(cell);
        affirm({cell, lowest(candidates_[cell])}, Reason::LastInCell);
    }
    for (const auto& [house, bit] : houses_[cell]) {
        if (!isSingle(placesOf(house, digit)))
            continue;
        const Candidate single{finder_.cellAt(house, std::countr_zero(placesOf(house, digit))), digit};
        if (!isNews(single))
            continue;
        clearBlame();
        blameHouse(house, digit);
        affirm(single, Reason::LastInHouse, house);
    }
}

void ImplicationTracer::followConstraint() {
    const int number = touched_.front();
    touched_.erase(touched_.begin());
    const Constraint& constraint = *finder_.layout().valueConstraints()[number];
    const std::vector<int>& digits = finder_.position().digits();
    const Cells blanks = constraint.blanks(digits);
    finder_.work(std::ssize(blanks) * finder_.size());
    const std::vector<Digits> useless = constraint.uselessCandidates(
        finder_.layout(), blanks, digits, candidates_, Constraint::Effort::Narrowing);
    clearBlame();
    for (const int cell : blanks)
        blameCell(cell);
    for (std::size_t at = 0; at < useless.size(); ++at)
        for (const int digit : eachDigit(useless[at]))
            exclude({blanks[at], digit}, Reason::Constraint, number);
}

void ImplicationTracer::followConfinements() {
    finder_.work(std::ssize(places_));
    for (int house = 0; house < finder_.houseCount(); ++house)
        for (int digit = 1; digit <= finder_.size() && goesOn(); ++digit) {
            const Places places = placesOf(house, digit);
            if (places == finder_.places(house, digit) || isSingle(places))
                continue;
            clearBlame();
            blameHouse(house, digit);
            for (const int cell : finder_.seeing(finder_.cellsAt(house, places), digit))
                exclude({cell, digit}, Reason::Confined, house);
        }
}

void ImplicationTracer::followPairs(int house) {
    finder_.work(finder_.size());
    const auto cellAt = [&](int place) { return finder_.cellAt(house, place); };
    std::array<Digits, Shape::largestSize> sets{};
    for (int place = 0; place < finder_.size(); ++place)
        sets[place] = isPair(candidates_[cellAt(place)]) ? candidates_[cellAt(place)] : 0;
    forEachChoice(std::span(sets).first(finder_.size()), 2, 2, [&](Places places, Digits digits) {
        clearBlame();
        for (const int place : eachBit(places))
            blameCell(cellAt(place), ~digits);
        for (const int digit : eachDigit(digits))
            for (const int place : eachBit(placesOf(house, digit) & ~places))
                exclude({cellAt(place), digit}, Reason::NakedPair, house);
    });
    for (int digit = 1; digit <= finder_.size(); ++digit)
        sets[digit - 1] = isPair(placesOf(house, digit)) ? placesOf(house, digit) : 0;
    forEachChoice(std::span(sets).first(finder_.size()), 2, 2, [&](Digits digits, Places places) {
        clearBlame();
        for (const int digit : eachDigit(digits))
            blameHouse(house, digit);
        for (const int place : eachBit(places))
            for (const int digit : eachDigit(candidates_[cellAt(place)] & ~digits))
                exclude({cellAt(place), digit}, Reason::HiddenPair, house);
    });
}

} // namespace puzzlebench::sudoku::logic
