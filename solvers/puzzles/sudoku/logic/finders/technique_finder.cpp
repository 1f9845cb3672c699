#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

#include "solvers/puzzles/sudoku/logic/finders/trial_cache.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku::logic {

namespace {

/// Easier stages run faster than the candidates are copied.
constexpr int leastRankToRemember = 540;

} // namespace

void TechniqueFinder::restart() {
    refresh();
    links_.reset();
    linksWithSets_.reset();
}

void TechniqueFinder::run(const Stage& stage) {
    work(cellCount());
    technique_ = stage.technique;
    rank_ = stage.ranksByRating ? 0 : stage.rank;
    stage_ = &stage;
    stage.find(*this);
    if (onScale_ && found_.empty() && stage.rank > leastRankToRemember)
        fruitless_[&stage] = position().candidates();
}

CellSet TechniqueFinder::changedCells() const {
    const auto before = fruitless_.find(stage_);
    CellSet changed;
    for (int cell = 0; cell < cellCount(); ++cell)
        if (before == fruitless_.end() || before->second[cell] != position().candidates()[cell])
            changed.add(cell);
    return changed;
}

Digits TechniqueFinder::changedDigits() const {
    const auto before = fruitless_.find(stage_);
    if (before == fruitless_.end())
        return ~Digits{0};
    return std::transform_reduce(before->second.begin(), before->second.end(),
                                 position().candidates().begin(), Digits{0}, std::bit_or(), std::bit_xor());
}

std::optional<Deduction> TechniqueFinder::easiest(Rating ceiling, Rating enough,
                                                  const Repertoire& repertoire) {
    if (std::exchange(searchedUpTo_, ceiling) < ceiling)
        fruitless_.clear();
    enough_ = enough;
    keepsAll_ = false;
    onScale_ = !repertoire;
    bound_ = {10 * (ceiling + 1), 0, 0};
    found_.clear();
    for (const Stage& stage : onScale_ ? stagesOfScale() : stagesByRating()) {
        // A pattern that is made of two others ties with them, and is still to be preferred.
        const bool mayTie = !onScale_ || !stage.ranksByRating;
        if (stage.rank > bound_.rank || (stage.rank == bound_.rank && (found_.empty() || !mayTie)))
            break;
        if (onScale_ || repertoire->has(stage.technique))
            run(stage);
    }
    if (found_.empty() || found_.front().rating > ceiling)
        return std::nullopt;
    return std::move(found_.front());
}

std::vector<Deduction> TechniqueFinder::all(Technique technique) {
    keepsAll_ = technique != Technique::NestedForcingChain;
    onScale_ = false;
    enough_ = searchRating;
    bound_ = {10 * searchRating, 0, 0};
    found_.clear();
    for (const Stage& stage : stagesByRating())
        if (stage.technique == technique)
            run(stage);
    return std::move(found_);
}

std::vector<Deduction> TechniqueFinder::stepsOf(Technique other) const {
    return TechniqueFinder(position(), work_).all(other);
}

void TechniqueFinder::report(Deduction deduction, int length) {
    deduction.technique = technique_;
    deduction.rating = std::clamp(deduction.rating, infoOf(technique_).least, infoOf(technique_).most);
    deduction.length = length;
    if (!wants(deduction.rating, length) || (deduction.placements.empty() && deduction.eliminations.empty()))
        return;
    std::ranges::sort(deduction.eliminations);
    const auto repeats = std::ranges::unique(deduction.eliminations);
    deduction.eliminations.erase(repeats.begin(), repeats.end());
    if (!keepsAll_) {
        bound_ = orderOf(deduction.rating, length);
        found_.clear();
    }
    found_.push_back(std::move(deduction));
}

Rating TechniqueFinder::ratingByLength(Rating base, int length) const {
    for (int passed = 4; length > passed; passed += std::bit_floor(static_cast<unsigned>(passed)) / 2)
        ++base;
    return std::min(base, infoOf(technique_).most);
}

const LinkGraph& TechniqueFinder::links() {
    if (!links_) {
        links_.emplace(*this);
        work(8 * links_->size());
    }
    return *links_;
}

const LinkGraph& TechniqueFinder::linksWithSets() {
    if (!linksWithSets_) {
        linksWithSets_.emplace(*this, withBentSets(*this, almostLockedSets(*this, 2, largestSetFor(size()))));
        work(64 * linksWithSets_->size());
    }
    return *linksWithSets_;
}

TrialCache& TechniqueFinder::trials(Reach reach) {
    std::shared_ptr<TrialCache>& cache = trials_[reach];
    if (!cache)
        cache = std::make_shared<TrialCache>(*this, reach);
    cache->catchUp();
    return *cache;
}

void TechniqueFinder::mark(Deduction& deduction, const CellSet& cells, Digits digits, Mark::Role role) const {
    for (const int cell : cells)
        for (const int digit : eachDigit(candidates(cell) & digits))
            addMark(deduction, {cell, digit}, role);
}

void TechniqueFinder::eliminate(Deduction& deduction, const CellSet& cells, Digits digits) const {
    for (const int cell : cells)
        for (const int digit : eachDigit(candidates(cell) & digits))
            deduction.eliminations.push_back({cell, digit});
}

Deduction joinSteps(const Deduction& one, const Deduction& other) {
    const auto unite = []<class Item>(std::vector<Item>& items, const std::vector<Item>& more) {
        std::ranges::copy_if(more, std::back_inserter(items),
                             [&](const Item& item) { return std::ranges::count(items, item) == 0; });
    };
    Deduction step = one;
    unite(step.eliminations, other.eliminations);
    unite(step.houses, other.houses);
    unite(step.cells, other.cells);
    step.digits |= other.digits;
    step.links.insert(step.links.end(), other.links.begin(), other.links.end());
    for (const Mark& mark : other.marks)
        addMark(step, mark.candidate, mark.role);
    if (step.parts.empty())
        step.parts = {one};
    step.parts.push_back(other);
    return step;
}

void addMark(Deduction& deduction, Candidate candidate, Mark::Role role) {
    if (std::ranges::find(deduction.marks, candidate, &Mark::candidate) == deduction.marks.end())
        deduction.marks.push_back({candidate, role});
}

} // namespace puzzlebench::sudoku::logic
