#pragma once

#include "solvers/puzzles/sudoku/logic/finders/link_graph.h"

#include <functional>
#include <optional>

namespace puzzlebench::sudoku::logic {

/// Runs the techniques' finder functions on a position, which read it and report to it. Each asks wants()
/// before it builds a deduction, and before any costly part of its search.
class TechniqueFinder : public CandidateIndex {
public:
    /// Lets a stop take effect, as Monitor::work does.
    using Work = std::function<void(std::int64_t units)>;

    TechniqueFinder(const Position& position, Work work) : CandidateIndex(position), work_(std::move(work)) {}

    /// Call when the position has changed.
    void restart();
    /// A nested chain that rates no more than `enough` is taken without looking for a shorter one.
    std::optional<Deduction> easiest(Rating ceiling, Rating enough = 0);
    std::vector<Deduction> all(Technique technique);

    /// Confines the techniques that look at one constraint to this one, by its position in the layout.
    void lookOnlyAt(int constraint) { only_ = constraint; }
    bool looksAt(int constraint) const { return only_ < 0 || only_ == constraint; }

    /// The technique that is sought just now. One finder may serve several.
    Technique technique() const { return technique_; }
    /// Among steps of one rating, the one of the least `length` is the easiest, and then the first.
    bool wants(Rating rating, int length = 0) const { return std::pair(rating, length) < bound_; }
    /// For techniques with one rating.
    bool wantsMore() const { return wants(infoOf(technique_).least); }
    bool hasEasiest() const { return !keepsAll_ && !found_.empty(); }
    bool hasEnough() const { return hasEasiest() && bound_.first <= enough_; }
    /// Fills in the technique, and its least rating where none is set. A step that changes nothing is
    /// dropped.
    void report(Deduction deduction, int length = 0);
    void work(std::int64_t units) const { work_(units); }

    /// A tenth above `base` for each of the lengths 4, 6, 8, 12, 16, 24, 32... that `length` passes.
    Rating ratingByLength(Rating base, int length) const;
    const LinkGraph& links();

    /// These take the cells that have the digits as candidates, and skip the others.
    void mark(Deduction& deduction, const CellSet& cells, Digits digits,
              Mark::Role role = Mark::Role::Pattern) const;
    void eliminate(Deduction& deduction, const CellSet& cells, Digits digits) const;

private:
    Work work_;
    std::optional<LinkGraph> links_;
    Technique technique_ = Technique::Search;
    std::pair<Rating, int> bound_;
    Rating enough_ = 0;
    bool keepsAll_ = false;
    int only_ = -1;
    std::vector<Deduction> found_;
};

/// Unless the candidate has a mark already.
void addMark(Deduction& deduction, Candidate candidate, Mark::Role role);

} // namespace puzzlebench::sudoku::logic
