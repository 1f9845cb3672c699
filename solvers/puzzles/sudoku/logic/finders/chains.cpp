// Alternating chains. A breadth-first search from each end meets the shortest chain to every other.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

/// The houses whose choices a chain may use.
enum HouseKinds { NoHouses = 0, InRows = 1, InColumns = 2, InOthers = 4, AllHouses = 7 };

struct ChainType {
    bool cellChoices = false;
    int houseChoices = NoHouses;
    /// These two must then occur.
    bool groups = false;
    bool sets = false;
    /// Weak links may join two candidates of a cell, and the ends may differ in their digit.
    bool changesDigit = false;
    /// It must close, and is then true all one way round or all the other.
    bool loops = false;
    /// In choices. Shorter chains have names of their own.
    int shortest = 3;
    int longest = std::numeric_limits<int>::max();
    /// The chain's length adds to it, unless it is fixed.
    Rating base = 0;
};

class ChainSearch {
public:
    ChainSearch(TechniqueFinder& finder, const ChainType& type)
        : finder_(finder),
          links_(type.sets ? finder.linksWithSets() : finder.links()),
          type_(type),
          before_(links_.size()),
          leftBy_(links_.size(), -1),
          closes_(links_.size(), -1) {
        const Digits digits = type.cellChoices ? ~Digits{0} : finder.changedDigits();
        for (int end = 0; end < links_.size(); ++end)
            before_[end] = (digits & only(links_[end].digit)) != 0 && takes(end) ? unseen : barred;
    }

    void run() {
        for (int first = 0; first < links_.size(); ++first) {
            if (before_[first] == barred || (type_.loops && !hasWhatItMust({&first, 1})))
                continue;
            searchFrom(first);
            if (type_.loops && type_.changesDigit && !type_.sets) // its short loops have all been met
                before_[first] = before_[LinkGraph::partner(first)] = barred;
        }
    }

private:
    static constexpr int unseen = -1;
    static constexpr int barred = -2;

    bool takes(int end) const {
        const LinkGraph::End& choice = links_[end];
        if (choice.house < 0 || choice.set >= 0)
            return type_.cellChoices;
        const House::Type type = finder_.typeOf(choice.house);
        const int ofLine = type == House::Type::Row ? InRows : InColumns;
        const int kind = type == House::Type::Row || type == House::Type::Column ? ofLine : InOthers;
        return (type_.houseChoices & kind) != 0 && (type_.groups || type_.sets || !links_.isGrouped(end));
    }

    /// Sudoku Explainer counts the statements of the proof, and a chain that comes back to its start has two
    /// fewer.
    Rating ratingOf(int choices, bool returns) const {
        if (type_.shortest == type_.longest)
            return type_.base;
        return finder_.ratingByLength(type_.base, 2 * choices - (returns ? 2 : 0));
    }

    void searchFrom(int first) {
        before_[first] = first;
        entries_.assign(1, first);
        for (const int rival : type_.loops ? links_.rivals(first) : std::span<const int>())
            closes_[rival] = mayFollow(rival, first) ? first : -1;
        std::size_t next = 0;
        for (int choices = 1; next < entries_.size() && choices <= type_.longest; ++choices) {
            if (!finder_.wants(ratingOf(std::max(choices, type_.shortest), true), lengthOf(choices)))
                break;
            for (const std::size_t layerEnd = entries_.size(); next < layerEnd; ++next) {
                if (choices >= type_.shortest && !type_.loops)
                    tryEnding(first, entries_[next], choices);
                if (choices + 1 >= type_.shortest && type_.loops)
                    tryClosing(first, entries_[next], choices + 1);
                extend(first, entries_[next]);
            }
        }
        for (const int entry : entries_)
            before_[entry] = unseen;
        finder_.work(std::ssize(entries_));
    }

    void extend(int first, int entry) {
        const LinkGraph::End& exit = links_[LinkGraph::partner(entry)];
        if (std::exchange(leftBy_[exit.twin], first) == first)
            return;
        for (const int rival : links_.rivals(LinkGraph::partner(entry)))
            if (before_[rival] == unseen && mayFollow(LinkGraph::partner(entry), rival)) {
                before_[rival] = entry;
                entries_.push_back(rival);
            }
    }

    /// A loop does more than the open chain of the same rating.
    int lengthOf(int choices) const { return type_.loops ? choices - 1 : choices; }

    void tryEnding(int first, int entry, int choices) {
        const int last = LinkGraph::partner(entry);
        const LinkGraph::End& start = links_[first];
        const bool sameDigit = start.digit == links_[last].digit;
        // The search from the other end meets the same chain.
        if (last < first || (!type_.changesDigit && !sameDigit) || !links_.concludes(first, last))
            return;
        const Rating rating =
            ratingOf(choices, sameDigit && start.cell >= 0 && start.cell == links_[last].cell);
        if (finder_.wants(rating, choices))
            report(chainTo(entry), rating);
    }

    /// Loops of one length differ in what they remove, so every way into the last choice counts.
    void tryClosing(int first, int entry, int choices) {
        constexpr int longestWithSets = 6;
        if (type_.sets && choices > longestWithSets)
            return;
        for (const int closing : links_.rivals(LinkGraph::partner(entry))) {
            const int last = LinkGraph::partner(closing);
            if (closes_[last] != first || before_[closing] == barred ||
                !mayFollow(LinkGraph::partner(entry), closing))
                continue;
            const Rating rating = ratingOf(choices, true);
            if (!finder_.wants(rating, lengthOf(choices)) || passes(entry, closing))
                continue;
            std::vector<int> chain = chainTo(entry);
            chain.push_back(closing);
            report(chain, rating);
        }
    }

    /// For two rivals.
    bool mayFollow(int exit, int entry) const {
        return type_.changesDigit || links_[exit].digit == links_[entry].digit;
    }

    /// Whether the chain up to the entry has the choice of that end.
    bool passes(int entry, int end) const {
        for (; entry / 2 != end / 2; entry = before_[entry])
            if (before_[entry] == entry)
                return false;
        return true;
    }

    std::vector<int> chainTo(int entry) const {
        std::vector<int> chain{entry};
        while (before_[chain.back()] != chain.back())
            chain.push_back(before_[chain.back()]);
        std::ranges::reverse(chain);
        return chain;
    }

    /// A loop may start anywhere, so it starts with such a choice.
    bool hasWhatItMust(std::span<const int> chain) const {
        return std::ranges::any_of(chain, [&](int end) {
            return type_.sets ? links_[end].set >= 0 : !type_.groups || links_.isGrouped(end);
        });
    }

    void report(std::span<const int> chain, Rating rating) {
        if (!hasWhatItMust(chain))
            return;
        const int length = lengthOf(static_cast<int>(chain.size()));
        const std::vector<Candidate> losses =
            type_.loops ? links_.lossesByLoop(chain, finder_.onScale()) : links_.lossesByEnds(chain);
        if (losses.empty() || !shortest_.admits(losses, 100 * rating + length))
            return;
        Deduction step = links_.deduce(chain);
        if (type_.loops) {
            step.placements.clear();
            step.eliminations = losses;
            step.links.push_back({step.links.back().to, step.links.front().from});
        }
        step.rating = rating;
        finder_.report(std::move(step), length);
    }

    TechniqueFinder& finder_;
    const LinkGraph& links_;
    ChainType type_;
    /// For each end that the search has entered a choice by, the entry of the choice before.
    std::vector<int> before_;
    std::vector<int> entries_;
    /// For each set of twins, the latest start from which the search has gone on through them.
    std::vector<int> leftBy_;
    /// For each end, the latest start that it is a rival of.
    std::vector<int> closes_;
    ShortestSteps shortest_;
};

ChainType anyChoices(Rating rating) {
    return {
        .cellChoices = true, .houseChoices = AllHouses, .changesDigit = true, .shortest = 2, .base = rating};
}

ChainType plainLoop() {
    ChainType type = anyChoices(infoOf(Technique::AlternatingChain).least);
    type.loops = true;
    return type;
}

ChainType withGroups(ChainType type) {
    type.groups = true;
    type.base = groupedChainRating;
    return type;
}

ChainType withSets(ChainType type) {
    type.sets = true;
    type.base = setChainRating;
    return type;
}

} // namespace

/// Their rating grows with the kinds of houses that they mix, and is highest with groups.
void findStrongLinks(TechniqueFinder& finder, int count) {
    const Rating least = infoOf(Technique::XChain).least + 4 * (count - 3);
    const auto search = [&](int houses, Rating more, bool groups) {
        if (finder.wants(least + more, count))
            ChainSearch(finder, {.houseChoices = houses,
                                 .groups = groups,
                                 .shortest = count,
                                 .longest = count,
                                 .base = least + more})
                .run();
    };
    search(AllHouses, 2, false);
    if (finder.onScale() && !finder.hasEasiest()) { // then fewer kinds of houses have none either
        search(AllHouses, 3, true);
        return;
    }
    for (const int houses : {InRows, InColumns})
        search(houses, 0, false);
    for (const int houses : {InRows | InColumns, InRows | InOthers, InColumns | InOthers})
        search(houses, 1, false);
    search(AllHouses, 3, true);
}

void findLongXChains(TechniqueFinder& finder) {
    ChainSearch(finder, {.houseChoices = AllHouses, .base = 66}).run();
}

void findXChains(TechniqueFinder& finder) {
    findStrongLinks(finder, 3);
    findStrongLinks(finder, 4);
    findLongXChains(finder);
    ChainSearch(finder, {.houseChoices = AllHouses, .groups = true, .base = 68}).run();
}

void findXYChains(TechniqueFinder& finder) {
    ChainSearch(finder, {.cellChoices = true, .base = infoOf(Technique::XYChain).least}).run();
}

void findAlternatingChains(TechniqueFinder& finder) {
    ChainSearch(finder, anyChoices(infoOf(Technique::AlternatingChain).least)).run();
}

void findGroupedChains(TechniqueFinder& finder) {
    ChainSearch(finder, withGroups(anyChoices(0))).run();
}

void findChainsWithSets(TechniqueFinder& finder) {
    if (finder.wantsMore())
        ChainSearch(finder, withSets(anyChoices(0))).run();
}

void findLoops(TechniqueFinder& finder) {
    if (finder.onScale() && !finder.hasEasiest())
        return; // whatever a loop removes, an open chain would have found
    const Rating ofOneKind = infoOf(Technique::ContinuousLoop).least;
    ChainSearch(finder, {.houseChoices = AllHouses, .loops = true, .base = ofOneKind}).run();
    ChainSearch(finder, {.cellChoices = true, .loops = true, .base = ofOneKind}).run();
    ChainSearch(finder, plainLoop()).run();
    if (!finder.onScale())
        ChainSearch(finder, withGroups(plainLoop())).run();
}

void findLoopsWithSets(TechniqueFinder& finder) {
    if (finder.wants(setChainRating, 1))
        ChainSearch(finder, withSets(plainLoop())).run();
}

} // namespace puzzlebench::sudoku::logic
