#include "solvers/puzzles/sudoku/search/sliced/search.h"

#include "solvers/puzzles/sudoku/search/sliced/narrowing.h"

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku::sliced {
namespace {

using tuned::laneCount;

template <class Visit>
void forEachLane(const Slice& slice, Visit visit) {
    for (int word = 0; word < laneCount / 64; ++word)
        for (std::uint64_t rest = slice[word]; rest; rest &= rest - 1)
            visit(word * 64 + std::countr_zero(rest));
}

} // namespace

class alignas(64) Search::Lanes {
public:
    explicit Lanes(const Rules& ofGrid)
        : rules(ofGrid),
          weights(rules.variables.size(), firstWeight),
          slices_(64 * rules.words),
          before_(rules.cells * rules.size),
          scratch_(rules.cells + rules.scratch),
          ladders_(rules.variables.size() * rungs),
          hasLadder_(rules.variables.size()),
          failures_(rules.scopes.size()) {
        for (int variable = 0; variable < std::ssize(rules.variables); ++variable)
            for (int options = 2; options <= std::min(rungs, rules.variables[variable].count); ++options)
                ranking_.push_back({variable, options});
    }

    template <int FixedSize>
    void takeTurn() {
        constexpr int turnsBetweenRankings = 4;
        fill();
        if (turns_++ % turnsBetweenRankings == 0)
            rank();
        Slice* const bits = slices_.data();
        const int cellBits = rules.cells * rules.size;
        tuned::transpose({bits, bits + 64 * rules.words});
        Narrowing<FixedSize> narrowing(rules, bits, scratch_.data(), busy_, failures_);
        for (int round = 0; round < 2; ++round) {
            if (round > 0)
                std::copy_n(bits, cellBits, before_.data());
            narrowing.run();
        }
        Slice changed{};
        for (int bit = 0; bit < cellBits; ++bit)
            changed |= bits[bit] ^ before_.data()[bit];
        const Slice dead = busy_ & narrowing.dead;
        const Slice stable = busy_ & ~dead & ~changed;
        Slice solved = stable;
        choose(solved);
        tuned::transpose({bits, bits + 64 * rules.words});
        forEachLane(dead | solved, [this](int lane) { tally.share += shares_[lane]; });
        forEachLane(solved, [this](int lane) { copyOut(lane, tally.solutions); });
        forEachLane(stable & ~solved, [this](int lane) { split(lane); });
        busy_ &= ~dead & ~solved;
    }

    /// Puts the positions of the lanes on the stack.
    void empty() {
        forEachLane(busy_, [this](int lane) {
            copyOut(lane, stack);
            shares.push_back(shares_[lane]);
        });
        busy_ = Slice{};
    }

    bool isFinished() const { return shares.empty() && isEmpty(busy_); }

    const Rules& rules;
    /// The positions that wait, end to end, and each one's part of the whole search.
    std::vector<std::uint64_t> stack;
    std::vector<double> shares;
    /// For each variable, how often its rules have failed of late. They are whole numbers, since fractions
    /// would round differently from one processor to the next, and change the order of the solutions.
    std::vector<std::int64_t> weights;
    Tally tally;

private:
    /// A variable with more options than this is taken to have this many.
    static constexpr int rungs = 7;
    /// What one failure adds, shared among the cells of its rule.
    static constexpr std::int64_t firstWeight = 5040;

    /// A variable, where it has just so many options.
    struct Choice {
        int variable;
        int options;
    };

    /// Between turns, each lane's position lies in every 64th slice, in one of its four words.
    std::uint64_t& wordOf(int lane, int word) {
        return reinterpret_cast<std::uint64_t*>(slices_.data() + 64 * word + lane % 64)[lane / 64];
    }

    void copyOut(int lane, std::vector<std::uint64_t>& positions) {
        for (int word = 0; word < rules.words; ++word)
            positions.push_back(wordOf(lane, word));
    }

    void fill() {
        forEachLane(~busy_, [this](int lane) {
            if (shares.empty())
                return;
            const std::uint64_t* const position = stack.data() + (shares.size() - 1) * rules.words;
            for (int word = 0; word < rules.words; ++word)
                wordOf(lane, word) = position[word];
            shares_[lane] = shares.back();
            shares.pop_back();
            busy_[lane / 64] |= std::uint64_t{1} << lane % 64;
        });
        stack.resize(shares.size() * rules.words);
    }

    /// Puts the choices in the order of their weight for each option.
    void rank() {
        constexpr int memory = 512;
        for (std::int64_t& weight : weights)
            weight -= (weight - firstWeight) / memory;
        for (std::size_t scope = 0; scope < failures_.size(); ++scope) {
            const std::int64_t blame =
                std::exchange(failures_[scope], 0) * firstWeight / std::ssize(rules.scopes[scope]);
            for (const int cell : rules.scopes[scope])
                weights[cell] += blame;
        }
        auto weight = weights.begin() + rules.cells;
        for (const Rules::Set& set : rules.sets)
            *weight++ = std::transform_reduce(set.cells.begin(), set.cells.end(), std::int64_t{0},
                                              std::plus(), [this](int cell) { return weights[cell]; }) /
                        std::ssize(set.cells);
        const auto isBetter = [this](const Choice& one, const Choice& other) {
            return weights[one.variable] * other.options > weights[other.variable] * one.options;
        };
        // It is nearly in order already, and equals keep theirs.
        for (auto choice = ranking_.begin(); choice != ranking_.end(); ++choice)
            for (auto place = choice; place != ranking_.begin() && isBetter(*place, place[-1]); --place)
                std::iter_swap(place, place - 1);
    }

    /// Rung k says where the variable has more than k options.
    const Slice* ladderOf(int variable) {
        Slice* const ladder = ladders_.data() + variable * rungs;
        if (std::exchange(hasLadder_[variable], 1))
            return ladder;
        std::array<Slice, rungs> more{};
        const auto [first, count] = rules.variables[variable];
        for (const Slice& bit : std::span(slices_.data() + first, count)) {
#pragma GCC unroll 8
            for (int rung = rungs - 1; rung > 0; --rung)
                more[rung] |= more[rung - 1] & bit;
            more[0] |= bit;
        }
        std::ranges::copy(more, ladder);
        return ladder;
    }

    /// Gives each of these lanes its best variable, and leaves those that have none to choose.
    void choose(Slice& lanes) {
        std::ranges::fill(hasLadder_, 0);
        for (auto choice = ranking_.begin(); choice != ranking_.end() && !isEmpty(lanes); ++choice) {
            const Slice* const ladder = ladderOf(choice->variable);
            const Slice taken =
                lanes & ladder[1] & (choice->options < rungs ? ~ladder[choice->options] : ~Slice{});
            lanes &= ~taken;
            if (!isEmpty(taken))
                forEachLane(taken, [&](int lane) { chosen_[lane] = choice->variable; });
        }
    }

    /// The lane keeps the first of its variable's options, and the stack gets the others.
    void split(int lane) {
        copyOut(lane, stack);
        std::uint64_t* const other = stack.data() + stack.size() - rules.words;
        const auto [first, count] = rules.variables[chosen_[lane]];
        int options = 0;
        for (int bit = first; bit < first + count; ++bit) {
            const std::uint64_t mask = other[bit / 64] & std::uint64_t{1} << bit % 64;
            (options == 0 ? other[bit / 64] : wordOf(lane, bit / 64)) ^= mask;
            options += mask != 0 ? 1 : 0;
        }
        const double part = shares_[lane] / options;
        shares.push_back(std::exchange(shares_[lane], part) - part);
        ++tally.guesses;
    }

    Slice busy_{};
    std::array<double, laneCount> shares_{};
    std::array<int, laneCount> chosen_{};
    SliceBuffer slices_;
    SliceBuffer before_;
    SliceBuffer scratch_;
    SliceBuffer ladders_;
    std::vector<char> hasLadder_;
    std::vector<int> failures_;
    std::vector<Choice> ranking_;
    std::int64_t turns_ = 0;
};

namespace {

// The same turn, compiled for each instruction set. Flattening carries the set into all that it calls.

[[gnu::flatten]] void takePortableTurn(Search::Lanes& lanes) {
    lanes.takeTurn<0>();
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] void takeAvx2Turn(Search::Lanes& lanes) {
    if (lanes.rules.size == 9)
        lanes.takeTurn<9>();
    else
        lanes.takeTurn<0>();
}
#endif

} // namespace

Search::Search(const Rules& rules, tuned::InstructionSet instructions)
    : lanes_(std::make_unique<Lanes>(rules)), instructions_(instructions) {}

Search::Search(Search&&) noexcept = default;
Search::~Search() = default;

Search Search::withoutPositions() const {
    Search other(lanes_->rules, instructions_);
    other.lanes_->weights = lanes_->weights;
    return other;
}

void Search::clear() {
    lanes_->empty();
    lanes_->stack.clear();
    lanes_->shares.clear();
}

void Search::start(const Candidates& candidates) {
    clear();
    lanes_->stack = lanes_->rules.positionOf(candidates);
    lanes_->shares.assign(1, 1);
}

void Search::run(int turns, std::size_t mostSolutions) {
    auto* takeTurn = takePortableTurn;
#ifdef __x86_64__
    if (instructions_ == tuned::InstructionSet::Avx2)
        takeTurn = takeAvx2Turn;
#endif
    while (turns-- > 0 && !isFinished() &&
           lanes_->tally.solutions.size() / lanes_->rules.words < mostSolutions)
        takeTurn(*lanes_);
}

bool Search::isFinished() const {
    return lanes_->isFinished();
}

void Search::balance(std::span<Search> searches) {
    if (searches.size() < 2)
        return;
    const Rules& rules = searches.front().lanes_->rules;
    std::vector<std::uint64_t> positions;
    std::vector<double> shares;
    std::vector<std::int64_t> weights(rules.variables.size());
    for (const Search& search : searches) {
        Lanes& lanes = *search.lanes_;
        lanes.empty();
        std::ranges::copy(std::exchange(lanes.stack, {}), std::back_inserter(positions));
        std::ranges::copy(std::exchange(lanes.shares, {}), std::back_inserter(shares));
        for (std::size_t at = 0; at < weights.size(); ++at)
            weights[at] += lanes.weights[at] / std::ssize(searches);
    }
    // Each stack keeps its largest positions at the bottom, so that it stays small.
    std::vector<std::size_t> order(shares.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return shares[at]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        Lanes& lanes = *searches[rank % searches.size()].lanes_;
        std::ranges::copy(std::span(positions).subspan(order[rank] * rules.words, rules.words),
                          std::back_inserter(lanes.stack));
        lanes.shares.push_back(shares[order[rank]]);
    }
    for (const Search& search : searches)
        search.lanes_->weights = weights;
}

Search::Tally Search::takeTally() {
    return std::exchange(lanes_->tally, {});
}

} // namespace puzzlebench::sudoku::sliced
