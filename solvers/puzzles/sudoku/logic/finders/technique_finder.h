#pragma once

#include "solvers/core/run/run_control.h"
#include "solvers/puzzles/sudoku/logic/finders/link_graph.h"
#include "solvers/puzzles/sudoku/logic/finders/stages.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace puzzlebench::sudoku::logic {

class TrialCache;
enum class Reach;
/// Runs the techniques' finder functions on a position, which read it and report to it. Each asks wants()
/// before it builds a deduction, and before any costly part of its search.
class TechniqueFinder : public CandidateIndex {
public:
    /// Lets a stop take effect, as Monitor::work does.
    using Work = std::function<void(std::int64_t units)>;

    TechniqueFinder(const Position& position, Work work) : CandidateIndex(position), work_(std::move(work)) {}
    TechniqueFinder(const Position& position, RunControl& control)
        : TechniqueFinder(position, [&control](std::int64_t units) { control.work(units); }) {}

    /// Call when the position has lost candidates.
    void restart();
    /// A nested chain that rates no more than `enough` is taken without looking for a shorter one.
    std::optional<Deduction> easiest(Rating ceiling, Rating enough, const Repertoire& repertoire);
    /// Of nested chains, which are countless, it gives just one.
    std::vector<Deduction> all(Technique technique);

    /// For a finder whose patterns are made of another technique's.
    std::vector<Deduction> stepsOf(Technique other) const;

    /// Confines the techniques that look at one constraint to this one, by its position in the layout.
    void lookOnlyAt(int constraint) { only_ = constraint; }
    bool looksAt(int constraint) const { return only_ < 0 || only_ == constraint; }

    /// The technique that is sought just now. One finder may serve several.
    Technique technique() const { return technique_; }
    /// Among steps of one rating, the one of the least `length` is the easiest, and then the first.
    bool wants(Rating rating, int length = 0) const { return orderOf(rating, length) < bound_; }
    /// Only such forms of a technique may be reported as Sudoku Explainer knows.
    bool onScale() const { return onScale_; }
    /// For techniques with one rating.
    bool wantsMore() const { return wants(infoOf(technique_).least); }
    bool hasEasiest() const { return !keepsAll_ && !found_.empty(); }
    bool hasEnough() const { return hasEasiest() && bound_.rating <= enough_; }
    /// Fills in the technique, and its least rating where none is set. A step that changes nothing is
    /// dropped.
    void report(Deduction deduction, int length = 0);
    void work(std::int64_t units) const { work_(units); }

    /// A tenth above `base` for each of the lengths 4, 6, 8, 12, 16, 24, 32... that `length` passes.
    Rating ratingByLength(Rating base, int length) const;
    const LinkGraph& links();
    /// With the choices that almost locked sets offer, too.
    const LinkGraph& linksWithSets();
    /// Up to date with the position.
    TrialCache& trials(Reach reach);
    /// A step of the running stage must involve one of these cells, since it found none before they changed.
    CellSet changedCells() const;
    /// Likewise, the digits that those cells have lost.
    Digits changedDigits() const;

    /// These take the cells that have the digits as candidates, and skip the others.
    void mark(Deduction& deduction, const CellSet& cells, Digits digits,
              Mark::Role role = Mark::Role::Pattern) const;
    void eliminate(Deduction& deduction, const CellSet& cells, Digits digits) const;

private:
    struct Order {
        int rank = 0;
        Rating rating = 0;
        int length = 0;

        auto operator<=>(const Order&) const = default;
    };

    Order orderOf(Rating rating, int length) const {
        return {rank_ == 0 ? 10 * rating : rank_, rating, length};
    }
    void run(const Stage& stage);

    Work work_;
    std::optional<LinkGraph> links_;
    std::optional<LinkGraph> linksWithSets_;
    std::map<Reach, std::shared_ptr<TrialCache>> trials_;
    /// For each stage of the scale, the candidates with which it last found nothing up to `searchedUpTo_`.
    std::map<const Stage*, Candidates> fruitless_;
    Rating searchedUpTo_ = 0;
    const Stage* stage_ = nullptr;
    Technique technique_ = Technique::Search;
    /// Of the running stage; 0 where its steps rank by their ratings.
    int rank_ = 0;
    Order bound_;
    bool onScale_ = false;
    Rating enough_ = 0;
    bool keepsAll_ = false;
    int only_ = -1;
    std::vector<Deduction> found_;
};

/// For a finder that meets the same result by countless ways, and should build only the shortest.
class ShortestSteps {
public:
    bool admits(const std::vector<Candidate>& losses, int length) {
        const auto [known, isNew] = lengths_.try_emplace(losses, length);
        return isNew || std::exchange(known->second, std::min(known->second, length)) > length;
    }

private:
    std::map<std::vector<Candidate>, int> lengths_;
};

/// One step that does what both do, and has them as its parts.
Deduction joinSteps(const Deduction& one, const Deduction& other);

/// Unless the candidate has a mark already.
void addMark(Deduction& deduction, Candidate candidate, Mark::Role role);

} // namespace puzzlebench::sudoku::logic
