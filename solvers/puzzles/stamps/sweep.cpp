// A layered count over frontiers; see frontier.h. Choices that lead to one frontier merge, and only their
// number is kept, by size where sizes matter. A piece is counted at its last stamp: when taking that stamp
// leaves one part, and no required stamp lies ahead.

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/stamps/frontier.h"

#include <algorithm>
#include <limits>

namespace puzzlebench::stamps {

const char* const sweepInWords = Tr::noop("for each cell, from every frontier:\n"
                                          "  a stamp: take it, or leave it\n"
                                          "  a required stamp: take it\n"
                                          "  a gap: leave it\n"
                                          "  (drop frontiers that cut a part off)\n"
                                          "  (equal frontiers add their counts)\n"
                                          "  (a take that leaves one part counts)");

namespace {

constexpr Phrase passStamp{StepKind::Note,
                           Tr::noop("Take {1:stamp} or leave it. Choices with the same frontier merge: "
                                    "{2:states}, of which one is shown."),
                           2};
constexpr Phrase passRequired{StepKind::Note, Tr::noop("Only choices that take {1:stamp} go on: {2:states}."),
                              3};
constexpr Phrase passGap{StepKind::Note,
                         Tr::noop("A gap. Parts that end here can never be joined: {2:states} left."), 4};

using State = std::array<std::uint8_t, widestSweep>;

/// The states after some cell. Each has `terms` counts of `limbs` limbs, and all lie in one array.
class Layer {
public:
    /// Empties the layer, with room for so many states that filling it never stalls to move them.
    void reset(std::size_t mostStates, int terms, int limbs) {
        states_.clear();
        counts_.clear();
        numbers_.clear();
        terms_ = terms;
        limbs_ = limbs;
        merges_ = 0;
        nearlyFull_ = false;
        states_.reserve(mostStates);
        counts_.reserve(mostStates * terms * limbs);
        numbers_.reserve(mostStates);
    }

    void beginWithNothingTaken() {
        reset(1, 1, 1);
        counts_[numberOf({})] = 1;
    }

    /// Adds the counts of a state of the layer before, each `shift` sizes up.
    void add(const State& state, const Layer& before, std::size_t from, int shift) {
        const int terms = std::min(before.terms_, terms_ - shift);
        if (terms == 0 || mpn_zero_p(before.count(from, 0), terms * before.limbs_))
            return; // every choice that led here has too many stamps
        const std::size_t first = (numberOf(state) * terms_ + shift) * limbs_;
        mp_limb_t* sum = &counts_[first];
        for (int term = 0; term < terms; ++term, sum += limbs_) {
            mpn_add(sum, sum, limbs_, before.count(from, term), before.limbs_);
            nearlyFull_ |= sum[limbs_ - 1] > std::numeric_limits<mp_limb_t>::max() >> spareBits;
        }
    }

    void addTo(BigInt& total, std::size_t state, int term) const {
        mpz_t view;
        mpz_add(total.get_mpz_t(), total.get_mpz_t(), mpz_roinit_n(view, count(state, term), limbs_));
    }

    const std::vector<State>& states() const { return states_; }
    std::int64_t merges() const { return merges_; }
    int terms() const { return terms_; }
    int limbsForNext() const { return limbs_ + (nearlyFull_ ? 1 : 0); }
    std::int64_t workPerState() const { return 1 + std::int64_t{terms_} * limbs_ / 16; }

    static double bytesFor(std::size_t states, int terms, int limbs) {
        constexpr double bytesOfKeys = 4 * sizeof(State); // in the list, and in a table that is partly empty
        return static_cast<double>(states) * (bytesOfKeys + 1.0 * terms * limbs * sizeof(mp_limb_t));
    }
    double bytes() const { return bytesFor(states_.size(), terms_, limbs_); }

private:
    /// A sum has far fewer than 2^16 addends, so one layer cannot use up this headroom.
    static constexpr int spareBits = 16;

    std::size_t numberOf(const State& state) {
        const auto [number, isNew] = numbers_.findOrAdd(state, states_.size());
        if (isNew) {
            states_.push_back(state);
            counts_.resize(states_.size() * terms_ * limbs_);
        }
        merges_ += isNew ? 0 : 1;
        return number;
    }

    const mp_limb_t* count(std::size_t state, int term) const {
        return &counts_[(state * terms_ + term) * limbs_];
    }

    std::vector<State> states_;
    std::vector<mp_limb_t> counts_;
    HashTable<State, std::size_t> numbers_;
    std::int64_t merges_ = 0;
    int terms_ = 0;
    int limbs_ = 0;
    bool nearlyFull_ = false;
};

class FrontierSweep {
public:
    FrontierSweep(const Stamps& puzzle, Monitor& monitor)
        : puzzle_(puzzle),
          monitor_(monitor),
          order_(puzzle),
          largest_(puzzle.sizesFor(monitor.goal()).largest),
          shift_(puzzle.cut() || monitor.goal() == Goal::CountBySize ? 1 : 0),
          requiredAhead_(std::ssize(puzzle.required())),
          bySize_(monitor.goal() == Goal::CountBySize ? largest_ : 0) {}

    std::vector<BigInt> run() {
        layer_.beginWithNothingTaken();
        for (int position = 0; position < order_.length() && !layer_.states().empty(); ++position) {
            const int cell = order_.cellAt(position);
            const Cell what = puzzle_.sheet().cells[cell];
            monitor_.beginPhase(1.0 * position / order_.length(), (position + 1.0) / order_.length());
            pass(what, position % order_.width);
            showFrontier(position);
            monitor_.step(phraseFor(what), cell, {cell, std::ssize(layer_.states())});
        }
        for (int position = 0; position < order_.length(); ++position)
            monitor_.set(order_.cellAt(position), Unmarked);
        return std::move(bySize_);
    }

private:
    static const Phrase& phraseFor(Cell what) {
        if (what == Cell::Gap)
            return passGap;
        return what == Cell::Required ? passRequired : passStamp;
    }

    void pass(Cell what, int lane) {
        requiredAhead_ -= what == Cell::Required ? 1 : 0;
        const int terms = std::min(layer_.terms() + (what == Cell::Gap ? 0 : shift_), largest_ + 1);
        const std::size_t states = layer_.states().size();
        monitor_.requireMemory(layer_.bytes() + Layer::bytesFor(2 * states, terms, layer_.limbsForNext()),
                               Tr::noop("a narrower sheet needs less, and grow needs almost none"));
        next_.reset(2 * states, terms, layer_.limbsForNext());

        BigInt pieces;
        for (std::size_t from = 0; from < states; ++from) {
            State state = layer_.states()[from];
            const frontier::Lanes lanes = std::span(state).first(order_.width);
            if (what != Cell::Required && frontier::leave(lanes, lane))
                next_.add(state, layer_, from, 0);
            if (what != Cell::Gap) {
                state = layer_.states()[from];
                if (frontier::take(lanes, lane) == 1 && requiredAhead_ == 0)
                    countPieces(from, pieces);
                next_.add(state, layer_, from, shift_);
            }
            monitor_.setShare(static_cast<std::int64_t>(from), static_cast<std::int64_t>(states));
            monitor_.work(layer_.workPerState());
        }
        std::swap(layer_, next_);
        monitor_.addStates(std::ssize(layer_.states()));
        monitor_.addMerges(layer_.merges());
        monitor_.addFound(pieces);
    }

    /// Term n of the state counts pieces of n + 1 stamps, now that one more is taken.
    void countPieces(std::size_t state, BigInt& pieces) {
        const int first = bySize_.empty() ? puzzle_.cut().value_or(1) - 1 : 0;
        for (int term = first; term < std::min(layer_.terms(), largest_); ++term) {
            if (puzzle_.wants(term + 1))
                layer_.addTo(pieces, state, term);
            if (!bySize_.empty())
                layer_.addTo(bySize_[term], state, term);
        }
    }

    /// Shows the state with the most parts, which is the one that tells most of what a state is.
    void showFrontier(int position) {
        State shown{};
        if (monitor_.watched() && !layer_.states().empty())
            shown = *std::ranges::max_element(layer_.states(), {}, [](const State& state) {
                return std::pair(std::ranges::max(state), -std::ranges::count(state, 0));
            });
        if (position >= order_.width)
            monitor_.set(order_.cellAt(position - order_.width), Swept);
        for (int at = std::max(0, position - order_.width + 1); at <= position; ++at)
            monitor_.set(order_.cellAt(at), Frontier + shown[at % order_.width]);
        monitor_.set(puzzle_.anchorSlot(), order_.cellAt(position));
    }

    const Stamps& puzzle_;
    Monitor& monitor_;
    SweepOrder order_;
    int largest_;
    int shift_; ///< 1 where counts are kept by size, else 0
    std::int64_t requiredAhead_;
    std::vector<BigInt> bySize_;
    Layer layer_;
    Layer next_;
};

} // namespace

SweepOrder::SweepOrder(const Stamps& puzzle) {
    const Sheet& sheet = puzzle.sheet();
    const std::vector<int>& stamps = puzzle.stamps();
    if (stamps.empty())
        return;
    const auto [leftmost, rightmost] =
        std::ranges::minmax(stamps, {}, [&](int cell) { return sheet.column(cell); });
    first = sheet.row(stamps.front()) * sheet.columns + sheet.column(leftmost);
    width = sheet.column(rightmost) - sheet.column(leftmost) + 1;
    lines = sheet.row(stamps.back()) - sheet.row(stamps.front()) + 1;
    toNextLine = sheet.columns;
    if (width > lines) {
        std::swap(width, lines);
        std::swap(toNextCell, toNextLine);
    }
}

Finding sweepFrontier(const Stamps& puzzle, Monitor& monitor) {
    return {.bySize = FrontierSweep(puzzle, monitor).run()};
}

} // namespace puzzlebench::stamps
