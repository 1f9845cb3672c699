#include "solvers/puzzles/sudoku/logic/finders/technique_finder.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

struct Stage {
    Technique technique;
    Finder find;
    Rating least;
};

/// By the least rating, so a finder runs only while it might still find the easiest step.
const std::vector<Stage>& searchOrder() {
    static const std::vector<Stage> stages = [] {
        std::vector<Stage> all;
        for (const TechniqueInfo& info : techniques()) {
            if (info.find)
                all.push_back({info.technique, info.find, info.least});
            if (info.harder.find)
                all.push_back({info.technique, info.harder.find, info.harder.least});
        }
        std::ranges::stable_sort(all, {}, &Stage::least);
        return all;
    }();
    return stages;
}

} // namespace

void TechniqueFinder::restart() {
    refresh();
    links_.reset();
}

std::optional<Deduction> TechniqueFinder::easiest(Rating ceiling, Rating enough) {
    enough_ = enough;
    keepsAll_ = false;
    bound_ = {ceiling + 1, 0};
    found_.clear();
    for (const Stage& stage : searchOrder()) {
        if (!wants(stage.least))
            break;
        work(cellCount());
        technique_ = stage.technique;
        stage.find(*this);
    }
    return found_.empty() ? std::nullopt : std::optional(std::move(found_.front()));
}

std::vector<Deduction> TechniqueFinder::all(Technique technique) {
    keepsAll_ = true;
    bound_ = {searchRating, 0};
    technique_ = technique;
    found_.clear();
    for (const Stage& stage : searchOrder())
        if (stage.technique == technique)
            stage.find(*this);
    return std::move(found_);
}

void TechniqueFinder::report(Deduction deduction, int length) {
    deduction.technique = technique_;
    deduction.rating = std::max(deduction.rating, infoOf(technique_).least);
    if (!wants(deduction.rating, length) || (deduction.placements.empty() && deduction.eliminations.empty()))
        return;
    std::ranges::sort(deduction.eliminations);
    if (!keepsAll_) {
        bound_ = {deduction.rating, length};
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

void addMark(Deduction& deduction, Candidate candidate, Mark::Role role) {
    if (std::ranges::find(deduction.marks, candidate, &Mark::candidate) == deduction.marks.end())
        deduction.marks.push_back({candidate, role});
}

} // namespace puzzlebench::sudoku::logic
