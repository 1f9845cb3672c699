// Three or more almost locked sets: in a chain, or as the petals round the stem of a death blossom.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// Shows the sets in two colours by turns, and takes the digits from what sees all their places in `ends`.
Deduction concludeFromSets(const TechniqueFinder& finder, std::span<const AlmostLocked* const> sets,
                           std::span<const AlmostLocked* const> ends, Digits digits) {
    Deduction step;
    for (const int digit : eachDigit(digits)) {
        CellSet victims = finder.holders(digit);
        for (const AlmostLocked* end : ends)
            victims &= end->victimsOf(digit);
        finder.eliminate(step, victims, only(digit));
    }
    if (step.eliminations.empty())
        return step;
    CellSet cells;
    for (const AlmostLocked* set : sets) {
        finder.mark(step, set->cells, set->digits,
                    step.sets.size() % 2 == 0 ? Mark::Role::Pattern : Mark::Role::Second);
        step.sets.push_back(set->cells.list());
        cells |= set->cells;
    }
    step.cells = cells.list();
    return step;
}

void addJoint(const TechniqueFinder& finder, Deduction& step, const CellSet& one, const CellSet& other,
              int digit) {
    step.joints.push_back(digit);
    step.digits |= only(digit);
    step.links.push_back(
        {{(one & finder.holders(digit)).first(), digit}, {(other & finder.holders(digit)).first(), digit}});
}

/// Breadth first from each set and each digit that it may hold, over the sets that lose a digit in turn.
class AlsChainSearch {
public:
    explicit AlsChainSearch(TechniqueFinder& finder)
        : finder_(finder),
          sets_(almostLockedSets(finder, 1, largestSetFor(finder.size()))),
          joined_(sets_.size() * finder.size()),
          isSeen_(joined_.size()) {
        for (int one = 0; one < std::ssize(sets_); ++one) {
            finder.work(one);
            for (int other = 0; other < one; ++other)
                for (const int digit : eachDigit(joiningDigits(finder, sets_[one], sets_[other]))) {
                    joined_[slotOf(one, digit)].push_back(other);
                    joined_[slotOf(other, digit)].push_back(one);
                }
        }
    }

    void run() {
        for (int first = 0; first < std::ssize(sets_); ++first)
            for (const int digit : eachDigit(sets_[first].digits))
                searchFrom(first, digit);
    }

private:
    /// A set that has lost a digit to the one before it.
    struct Visit {
        int set = 0;
        int lost = 0;
        int before = -1;
        int sets = 1;
    };

    int slotOf(int set, int digit) const { return set * finder_.size() + digit - 1; }
    Rating ratingOf(int sets) const { return infoOf(finder_.technique()).least + std::max(0, sets - 4); }

    void searchFrom(int first, int held) {
        const bool isWing = finder_.technique() == Technique::AlsXYWing;
        visits_.assign(1, {first});
        pass(0, held);
        for (int at = 1; at < std::ssize(visits_) && finder_.wants(ratingOf(visits_[at].sets)); ++at) {
            const Visit visit = visits_[at];
            if (visit.sets >= (isWing ? 3 : 4) && visit.set > first)
                conclude(at, held);
            if (visit.sets < (isWing ? 3 : longest))
                for (const int digit : eachDigit(sets_[visit.set].digits & ~only(visit.lost)))
                    pass(at, digit);
        }
        for (const Visit& visit : std::span(visits_).subspan(1))
            isSeen_[slotOf(visit.set, visit.lost)] = 0;
        finder_.work(std::ssize(visits_));
    }

    void pass(int from, int digit) {
        for (const int next : joined_[slotOf(visits_[from].set, digit)])
            if (next != visits_.front().set && std::exchange(isSeen_[slotOf(next, digit)], 1) == 0)
                visits_.push_back({next, digit, from, visits_[from].sets + 1});
    }

    void conclude(int last, int held) {
        const std::array ends{&sets_[visits_.front().set], &sets_[visits_[last].set]};
        const Digits common = ends[0]->digits & ends[1]->digits & ~only(held) & ~only(visits_[last].lost);
        std::vector<Candidate> losses;
        for (const int digit : eachDigit(common))
            for (const int cell : ends[0]->victimsOf(digit) & ends[1]->victimsOf(digit))
                losses.push_back({cell, digit});
        if (losses.empty())
            return;
        std::vector<const AlmostLocked*> chain;
        std::vector<int> joints;
        int length = 0;
        for (int at = last; at >= 0; at = visits_[at].before) {
            chain.push_back(&sets_[visits_[at].set]);
            joints.push_back(visits_[at].lost);
            length += chain.back()->count;
        }
        // Single cells alone make an XY-wing or an XY-chain.
        if (length == std::ssize(chain) || !shortest_.admits(losses, length))
            return;
        Deduction step = concludeFromSets(finder_, chain, ends, common);
        for (std::size_t at = 1; at < chain.size(); ++at)
            addJoint(finder_, step, chain[at - 1]->cells, chain[at]->cells, joints[at - 1]);
        step.rating = ratingOf(visits_[last].sets);
        finder_.report(std::move(step), length);
    }

    static constexpr int longest = 10;

    TechniqueFinder& finder_;
    std::vector<AlmostLocked> sets_;
    /// For each set and digit, the sets that this digit joins it to.
    std::vector<std::vector<int>> joined_;
    std::vector<char> isSeen_;
    std::vector<Visit> visits_;
    ShortestSteps shortest_;
};

class BlossomSearch {
public:
    BlossomSearch(TechniqueFinder& finder, std::span<const AlmostLocked> sets, int stem)
        : finder_(finder), stem_(stem) {
        for (const int digit : eachDigit(finder.candidates(stem))) {
            std::vector<const AlmostLocked*>& offered = offered_.emplace_back();
            for (const AlmostLocked& set : sets)
                if ((set.digits & only(digit)) && set.victimsOf(digit).has(stem))
                    offered.push_back(&set);
        }
    }

    void run() {
        for (const int digit : eachDigit(finder_.layout().shape().allDigits() & ~finder_.candidates(stem_)))
            addPetal(digit, finder_.holders(digit), ~finder_.candidates(stem_));
    }

private:
    void addPetal(int digit, const CellSet& victims, Digits common) {
        if (petals_.size() == offered_.size()) {
            report(common);
            return;
        }
        finder_.work(std::ssize(offered_[petals_.size()]));
        std::vector<std::pair<CellSet, Digits>> tried;
        for (const AlmostLocked* petal : offered_[petals_.size()]) {
            if (!(petal->digits & only(digit)) || !petal->victimsOf(digit).meets(victims))
                continue;
            const std::pair left(victims & petal->victimsOf(digit), common & petal->digits);
            if (std::ranges::count(tried, left) > 0)
                continue; // a smaller petal has done the same
            tried.push_back(left);
            petals_.push_back(petal);
            addPetal(digit, left.first, left.second);
            petals_.pop_back();
        }
    }

    void report(Digits common) {
        Deduction step = concludeFromSets(finder_, petals_, petals_, common);
        for (const int digit : eachDigit(finder_.candidates(stem_)))
            addJoint(finder_, step, CellSet::ofOne(stem_), petals_[step.joints.size()]->cells, digit);
        finder_.mark(step, CellSet::ofOne(stem_), step.digits, Mark::Role::Special);
        step.cells.push_back(stem_);
        step.rating = infoOf(Technique::DeathBlossom).least + static_cast<int>(petals_.size()) - 3;
        const auto length = static_cast<int>(step.cells.size());
        finder_.report(std::move(step), length);
    }

    TechniqueFinder& finder_;
    int stem_;
    /// For each candidate of the stem, the sets that it takes that digit from.
    std::vector<std::vector<const AlmostLocked*>> offered_;
    std::vector<const AlmostLocked*> petals_;
};

} // namespace

void findAlsChains(TechniqueFinder& finder) {
    if (finder.wantsMore())
        AlsChainSearch(finder).run();
}

void findDeathBlossoms(TechniqueFinder& finder) {
    constexpr int mostPetals = 4;
    const std::vector<AlmostLocked> sets = almostLockedSets(finder, 1, largestSetFor(finder.size()));
    for (int stem = 0; stem < finder.cellCount(); ++stem)
        if (const int petals = countOf(finder.candidates(stem)); petals >= 2 && petals <= mostPetals)
            BlossomSearch(finder, sets, stem).run();
}

} // namespace puzzlebench::sudoku::logic
