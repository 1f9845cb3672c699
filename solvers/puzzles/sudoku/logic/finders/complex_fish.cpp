// Fish whose bases and covers may be any houses. A fish can only remove what no template of its digit uses,
// so the search starts from those candidates. With one of them as the target, the places of n bases that it
// does not see must fit into n - 1 covers; the last cover is a house of the target.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"
#include "solvers/puzzles/sudoku/logic/finders/templates.h"

namespace puzzlebench::sudoku::logic {
namespace {

class ComplexFishSearch {
public:
    ComplexFishSearch(TechniqueFinder& finder, int digit) : finder_(finder), digit_(digit) {
        for (int house = 0; house < finder.houseCount(); ++house)
            places_.push_back(finder.cellsOf(house) & finder.holders(digit));
    }

    void run(int largest) {
        const CellSet targets = outsideTemplates(finder_, digit_, templatesOf(finder_, digit_));
        for (size_ = 2; size_ <= largest && !targets.empty(); ++size_)
            chooseBases(0, {}, {}, targets);
    }

private:
    bool isSiamese() const { return finder_.technique() == Technique::SiameseFish; }

    /// A place in two bases is a fin, whatever covers it.
    void chooseBases(int from, const CellSet& body, const CellSet& shared, const CellSet& targets) {
        if (std::ssize(bases_) == size_) {
            body_ = body;
            shared_ = shared;
            coverBases(targets);
            return;
        }
        for (int house = from; house < finder_.houseCount(); ++house) {
            const CellSet twice = body & places_[house];
            CellSet left = targets;
            for (const int fin : twice)
                left &= finder_.peers(fin);
            if (places_[house].size() < 2 || left.empty() || twice == places_[house])
                continue;
            bases_.push_back(house);
            chooseBases(house + 1, body | places_[house], shared | twice, left);
            bases_.pop_back();
        }
    }

    void coverBases(const CellSet& targets) {
        finder_.work(size_);
        fish_.clear();
        for (const int target : targets - body_)
            chooseCovers(target, body_ - finder_.peers(target));
        for (std::size_t at = 0; at < fish_.size(); ++at)
            if (isSiamese())
                pairWithEarlier(at);
            else if (typeOf(fish_[at]) == finder_.technique())
                report(fish_[at], ratingOf(fish_[at]));
    }

    bool isFree(int house) const {
        return std::ranges::count(bases_, house) + std::ranges::count(covers_, house) == 0;
    }

    void chooseCovers(int target, const CellSet& uncovered) {
        const bool isLast = std::ssize(covers_) == size_ - 1;
        if (isLast != uncovered.empty())
            return;
        for (const int house : finder_.layout().housesOf(isLast ? target : uncovered.first())) {
            if (!isFree(house))
                continue;
            covers_.push_back(house);
            isLast ? keepFish() : chooseCovers(target, uncovered - places_[house]);
            covers_.pop_back();
        }
    }

    void keepFish() {
        CellSet covered;
        for (const int cover : covers_) {
            if (!places_[cover].meets(body_))
                return;
            covered |= places_[cover];
        }
        const CellSet fins = (body_ - covered) | shared_;
        CellSet victims = covered - body_;
        for (const int fin : fins)
            victims &= finder_.peers(fin);
        Deduction step{.houses = bases_, .covers = covers_, .digits = only(digit_)};
        std::ranges::sort(step.covers);
        if (std::ranges::count(fish_, step.covers, &Deduction::covers) > 0)
            return;
        step.cells = body_.list();
        finder_.mark(step, fins, step.digits, Mark::Role::Special);
        finder_.mark(step, body_, step.digits);
        finder_.eliminate(step, victims, step.digits);
        fish_.push_back(std::move(step));
    }

    /// Technique::XWing stands for any fish of rows against columns.
    Technique typeOf(const Deduction& fish) const {
        const auto count = [&](const std::vector<int>& houses, House::Type type) {
            return std::ranges::count(houses, type, [&](int house) { return finder_.typeOf(house); });
        };
        for (const auto& [rows, columns] :
             {std::tie(fish.houses, fish.covers), std::tie(fish.covers, fish.houses)}) {
            if (count(rows, House::Type::Row) == size_ && count(columns, House::Type::Column) == size_)
                return Technique::XWing;
            if (count(rows, House::Type::Column) == 0 && count(columns, House::Type::Row) == 0)
                return Technique::FrankenFish;
        }
        return Technique::MutantFish;
    }

    Rating ratingOf(const Deduction& fish) const {
        constexpr std::array finned{Technique::FinnedXWing, Technique::FinnedSwordfish,
                                    Technique::FinnedJellyfish};
        const Technique type = typeOf(fish);
        if (type == Technique::XWing)
            return infoOf(finned.at(std::min(size_, 4) - 2)).least;
        return infoOf(type).least + (type == Technique::FrankenFish ? 3 : 2) * (size_ - 2);
    }

    void report(Deduction step, Rating rating) {
        step.rating = rating;
        if (shortest_.admits(step.eliminations, 100 * rating + static_cast<int>(step.cells.size())))
            finder_.report(std::move(step), isSiamese() ? -1 : 0);
    }

    void pairWithEarlier(std::size_t at) {
        const Deduction& one = fish_[at];
        for (const Deduction& other : std::span(fish_).first(at)) {
            std::vector<int> covers;
            std::ranges::set_union(one.covers, other.covers, std::back_inserter(covers));
            if (std::ranges::includes(one.eliminations, other.eliminations) ||
                std::ranges::includes(other.eliminations, one.eliminations))
                continue;
            Deduction step = joinSteps(one, other);
            step.covers = covers;
            report(std::move(step), std::max(ratingOf(one), ratingOf(other)));
        }
    }

    TechniqueFinder& finder_;
    int digit_;
    std::vector<CellSet> places_;
    int size_ = 0;
    std::vector<int> bases_;
    std::vector<int> covers_;
    CellSet body_;
    CellSet shared_;
    /// Those of the present bases.
    std::vector<Deduction> fish_;
    ShortestSteps shortest_;
};

void findFishUpTo(TechniqueFinder& finder, int largest) {
    for (int digit = 1; digit <= finder.size() && finder.size() <= largestWithTemplates; ++digit)
        ComplexFishSearch(finder, digit).run(largest);
}

} // namespace

void findComplexFish(TechniqueFinder& finder) {
    findFishUpTo(finder, finder.technique() == Technique::MutantFish ? 6 : 4);
}

void findSiameseFish(TechniqueFinder& finder) {
    findFishUpTo(finder, 4);
}

} // namespace puzzlebench::sudoku::logic
