// Alternating chains. A breadth-first search from each end meets the shortest chain to every other.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

#include <algorithm>

namespace puzzlebench::sudoku::logic {
namespace {

struct ChainType {
    bool cellChoices = false;
    bool houseChoices = false;
    bool groups = false;
    /// Weak links may join two candidates of a cell, and the ends may differ in their digit.
    bool changesDigit = false;
    /// In choices. Shorter chains have names of their own.
    int shortest = 3;
    /// Of a chain with so many choices. It is `closed` where its ends are rivals, and that never rates
    /// higher.
    std::function<Rating(int choices, bool closed)> rating;
};

class ChainSearch {
public:
    ChainSearch(TechniqueFinder& finder, ChainType type)
        : finder_(finder), links_(finder.links()), type_(std::move(type)), before_(links_.size()) {
        for (int end = 0; end < links_.size(); ++end)
            before_[end] = takes(end) ? unseen : barred;
    }

    void run() {
        for (int first = 0; first < links_.size(); ++first)
            if (before_[first] == unseen)
                searchFrom(first);
    }

private:
    static constexpr int unseen = -1;
    static constexpr int barred = -2;

    bool takes(int end) const {
        return links_[end].house < 0 ? type_.cellChoices
                                     : type_.houseChoices && (type_.groups || !links_.isGrouped(end));
    }

    void searchFrom(int first) {
        before_[first] = first;
        entries_.assign(1, first);
        std::size_t next = 0;
        for (int choices = 1; next < entries_.size(); ++choices) {
            if (!finder_.wants(type_.rating(std::max(choices, type_.shortest), true), choices))
                break;
            for (const std::size_t layerEnd = entries_.size(); next < layerEnd; ++next) {
                if (choices >= type_.shortest)
                    tryEnding(first, entries_[next], choices);
                extend(entries_[next]);
            }
        }
        for (const int entry : entries_)
            before_[entry] = unseen;
        finder_.work(std::ssize(entries_));
    }

    void extend(int entry) {
        const LinkGraph::End& exit = links_[LinkGraph::partner(entry)];
        for (const int rival : links_.rivals(LinkGraph::partner(entry)))
            if (before_[rival] == unseen && (type_.changesDigit || links_[rival].digit == exit.digit)) {
                before_[rival] = entry;
                entries_.push_back(rival);
            }
    }

    void tryEnding(int first, int entry, int choices) {
        const int last = LinkGraph::partner(entry);
        // The search from the other end meets the same chain.
        if (last < first || (!type_.changesDigit && links_[first].digit != links_[last].digit) ||
            !links_.concludes(first, last))
            return;
        const Rating rating = type_.rating(choices, std::ranges::count(links_.rivals(last), first) > 0);
        if (!finder_.wants(rating, choices))
            return;
        std::vector<int> chain{entry};
        while (chain.back() != first)
            chain.push_back(before_[chain.back()]);
        if (type_.groups && std::ranges::none_of(chain, [&](int end) { return links_.isGrouped(end); }))
            return;
        std::ranges::reverse(chain);
        Deduction step = links_.deduce(chain);
        step.rating = rating;
        finder_.report(std::move(step), choices);
    }

    TechniqueFinder& finder_;
    const LinkGraph& links_;
    ChainType type_;
    /// For each end that the search has entered a choice by, the entry of the choice before.
    std::vector<int> before_;
    std::vector<int> entries_;
};

} // namespace

void findXChains(TechniqueFinder& finder) {
    for (const bool groups : {false, true}) {
        const auto rating = [&](int choices, bool) {
            const Rating asPattern = infoOf(Technique::XChain).least + 4 * (choices - 3) + (groups ? 3 : 0);
            return choices <= 4 ? asPattern : finder.ratingByLength(groups ? 67 : 65, 2 * choices);
        };
        ChainSearch(finder, {.houseChoices = true, .groups = groups, .rating = rating}).run();
    }
}

void findXYChains(TechniqueFinder& finder) {
    const auto rating = [&](int choices, bool closed) {
        return closed ? finder.ratingByLength(65, 2 * choices - 2) : finder.ratingByLength(70, 2 * choices);
    };
    ChainSearch(finder, {.cellChoices = true, .rating = rating}).run();
}

void findAlternatingChains(TechniqueFinder& finder) {
    const auto rating = [&](int choices, bool) { return finder.ratingByLength(70, 2 * choices); };
    ChainSearch(
        finder,
        {.cellChoices = true, .houseChoices = true, .changesDigit = true, .shortest = 2, .rating = rating})
        .run();
}

void findGroupedChains(TechniqueFinder& finder) {
    const auto rating = [&](int choices, bool) {
        return finder.ratingByLength(groupedChainRating, 2 * choices);
    };
    ChainSearch(finder, {.cellChoices = true,
                         .houseChoices = true,
                         .groups = true,
                         .changesDigit = true,
                         .shortest = 2,
                         .rating = rating})
        .run();
}

} // namespace puzzlebench::sudoku::logic
