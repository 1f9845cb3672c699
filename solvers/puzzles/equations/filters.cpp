// Both filters work on whole numbers: machine words where nothing can overflow, and GMP's otherwise.

#include "solvers/puzzles/equations/filters.h"

#include "solvers/puzzles/equations/interval.h"
#include "solvers/puzzles/equations/ratio.h"

#include <numeric>

namespace puzzlebench::equations {
namespace {

/// The units of work for arithmetic on numbers up to this size.
std::int64_t costOf(const BigInt& largest) {
    return static_cast<std::int64_t>(mpz_size(largest.get_mpz_t())) + 1;
}

/// A linear comparison. What the later unknowns can add lies between two bounds, and is a multiple of their
/// weights' common divisor; in a column sum, that is the rule of the carries.
template <class Whole>
class SumFilter : public Filter {
public:
    SumFilter(const Comparison& comparison, const std::vector<int>& order, const BigInt& largest,
              const Equations& puzzle, Monitor& monitor)
        : monitor_(monitor),
          relation_(comparison.relation),
          lowest_(puzzle.lowest()),
          highest_(puzzle.highest()),
          cost_(costOf(largest) * std::ssize(order)),
          constant_(narrowed<Whole>(comparison.linear->constant)),
          terms_(order.size()),
          heaviestFirst_(order.size()) {
        BigInt divisor = 0;
        for (std::size_t at = order.size(); at-- > 0;) {
            const BigInt weight = weightOf(*comparison.linear, order[at]);
            terms_[at] = {order[at], narrowed<Whole>(weight), narrowed<Whole>(divisor),
                          puzzle.isHidden(order[at])};
            divisor = gcd(divisor, weight);
        }
        std::iota(heaviestFirst_.begin(), heaviestFirst_.end(), 0);
        std::ranges::sort(heaviestFirst_, std::greater(), [&](std::size_t at) {
            using std::abs;
            return Whole(abs(terms_[at].weight));
        });
    }

    Numbers narrow(std::size_t filled, Numbers candidates, Numbers unused, const Board& board) override {
        monitor_.work(cost_);
        known_ = constant_;
        for (std::size_t at = 0; at < filled; ++at)
            known_ += terms_[at].weight * board[terms_[at].unknown];
        const Term& next = terms_[filled];
        if (filled + 1 == terms_.size() && relation_ == '=' && next.weight != 0)
            return candidates & solvedFor(next.weight);
        boundTermsAfter(filled, unused);
        Numbers kept = 0;
        for (; candidates; candidates &= candidates - 1) {
            shortfall_ = next.weight * -(lowest_ + lowestOf(candidates));
            shortfall_ -= known_;
            if (canMakeUp(next.laterDivisor))
                kept |= candidates & -candidates;
        }
        return kept;
    }

private:
    struct Term {
        int unknown = noUnknown;
        Whole weight{};
        Whole laterDivisor{};
        bool hidden = false;
    };

    /// The number, if there is one, with which the last term makes up the rest.
    Numbers solvedFor(const Whole& weight) {
        shortfall_ = -known_ / weight;
        if (shortfall_ < lowest_ || shortfall_ > highest_ || shortfall_ * weight != -known_)
            return 0;
        if constexpr (std::is_same_v<Whole, BigInt>)
            return Numbers{1} << (toInt64(shortfall_) - lowest_);
        else
            return Numbers{1} << (shortfall_ - lowest_);
    }

    /// No number is used twice, so the heaviest term gets the most extreme number, the next the second...
    void boundTermsAfter(std::size_t filled, Numbers unused) {
        least_ = 0;
        most_ = 0;
        std::array<Numbers, 2> small{unused, unused};
        std::array<Numbers, 2> large{unused, unused};
        for (const std::size_t at : heaviestFirst_) {
            if (at <= filled)
                continue;
            const Whole& weight = terms_[at].weight;
            const bool negative = weight < 0;
            if (terms_[at].hidden) {
                (negative ? least_ : most_) += weight * highest_;
                continue;
            }
            const int low = lowestOf(small[negative]);
            const int high = highestOf(large[negative]);
            small[negative] ^= Numbers{1} << low;
            large[negative] ^= Numbers{1} << high;
            least_ += weight * (lowest_ + (negative ? high : low));
            most_ += weight * (lowest_ + (negative ? low : high));
        }
    }

    bool canMakeUp(const Whole& divisor) const {
        if (relation_ != '=')
            return relation_ == '<' ? least_ < shortfall_ : most_ > shortfall_;
        return least_ <= shortfall_ && shortfall_ <= most_ && (divisor <= 1 || shortfall_ % divisor == 0);
    }

    Monitor& monitor_;
    char relation_;
    Value lowest_;
    Value highest_;
    std::int64_t cost_;
    Whole constant_;
    std::vector<Term> terms_;
    std::vector<std::size_t> heaviestFirst_;
    // Kept between calls, so that wide numbers reuse their memory.
    Whole known_{};
    Whole shortfall_{};
    Whole least_{};
    Whole most_{};
};

/// Any comparison. The difference must be able to reach the right side of 0; and once the last k columns of
/// every word are known, an equation must hold in its last k digits, with its fractions multiplied out.
template <class Whole>
class ProductFilter : public Filter {
public:
    ProductFilter(const Comparison& comparison, const std::vector<int>& order, const BigInt& largest,
                  const Equations& puzzle, Monitor& monitor)
        : comparison_(comparison),
          puzzle_(puzzle),
          order_(order),
          monitor_(monitor),
          lowest_(puzzle.lowest()),
          cost_(costOf(largest) * std::ssize(comparison.words)),
          splits_(comparison.words.size()),
          known_(puzzle.unknowns()),
          ranges_(puzzle.unknowns()) {
        for (const Linear<BigInt>& word : comparison.words) {
            words_.push_back({narrowed<Whole>(word.constant)});
            roughWords_.push_back({roughly(word.constant)});
            for (const auto& [unknown, weight] : word.terms) {
                words_.back().terms.push_back({unknown, narrowed<Whole>(weight)});
                roughWords_.back().terms.push_back({unknown, roughly(weight)});
            }
        }
        for (const int unknown : order)
            floors_.push_back(puzzle.avoidsZero(unknown) ? 1 : puzzle.lowest());
        findModuli(puzzle.base());
    }

    Numbers narrow(std::size_t filled, Numbers candidates, Numbers unused, const Board& board) override {
        for (std::size_t at = 0; at < order_.size(); ++at) {
            if (at < filled) {
                assume(order_[at], board[order_[at]]);
                continue;
            }
            known_[order_[at]] = 0;
            const bool hidden = puzzle_.isHidden(order_[at]);
            const Value least = hidden ? lowest_ : lowest_ + lowestOf(unused);
            const Value most = hidden ? puzzle_.highest() : lowest_ + highestOf(unused);
            ranges_[order_[at]] = {static_cast<double>(std::max(floors_[at], least)),
                                   static_cast<double>(most)};
        }
        splitWords(order_[filled]);
        const bool last = filled + 1 == order_.size();
        Numbers kept = 0;
        for (; candidates; candidates &= candidates - 1) {
            monitor_.work(cost_);
            assume(order_[filled], lowest_ + lowestOf(candidates));
            if (last ? holdsExactly() : lastDigitsAgree(moduli_[filled]) && withinReach())
                kept |= candidates & -candidates;
        }
        return kept;
    }

private:
    struct Split {
        Whole rest{};
        Whole weight{};
    };

    static double roughly(const BigInt& number) {
        constexpr std::size_t mostBits = 1000;
        return mpz_sizeinbase(number.get_mpz_t(), 2) > mostBits ? Interval::infinity : number.get_d();
    }

    /// A modulus stands where an unknown completes further columns, and 0 elsewhere.
    void findModuli(int base) {
        std::vector<std::size_t> firstColumn(known_.size(), std::numeric_limits<std::size_t>::max());
        for (const std::vector<Place>& word : comparison_.difference.operands)
            for (std::size_t column = 0; column < word.size(); ++column)
                if (const int unknown = word[word.size() - 1 - column].unknown; unknown != noUnknown)
                    firstColumn[unknown] = std::min(firstColumn[unknown], column);
        moduli_.resize(order_.size());
        std::size_t complete = firstColumn[order_.back()];
        for (std::size_t at = order_.size() - 1; at-- > 0;) {
            if (firstColumn[order_[at]] >= complete || comparison_.relation != '=' || !comparison_.polynomial)
                continue;
            BigInt modulus;
            mpz_ui_pow_ui(modulus.get_mpz_t(), base, static_cast<unsigned>(complete));
            moduli_[at] = narrowed<Whole>(modulus);
            complete = firstColumn[order_[at]];
        }
    }

    void assume(int unknown, Value number) {
        known_[unknown] = number;
        ranges_[unknown] = {static_cast<double>(number), static_cast<double>(number)};
    }

    /// Candidates differ in the next unknown alone, so the rest of each word is added up once.
    void splitWords(int next) {
        next_ = next;
        for (std::size_t operand = 0; operand < words_.size(); ++operand) {
            Split& split = splits_[operand];
            split.rest = words_[operand].constant;
            split.weight = 0;
            for (const auto& [unknown, weight] : words_[operand].terms) {
                split.rest += weight * known_[unknown];
                if (unknown == next)
                    split.weight = weight;
            }
        }
    }

    /// With 0 for the unknowns that are still open. Null where it divides by zero and that matters.
    const Ratio<Whole>* difference(bool zeroDivisorMatters) {
        const auto load = [&](std::size_t operand, Ratio<Whole>& ratio) {
            ratio.numerator = splits_[operand].rest + splits_[operand].weight * known_[next_];
            ratio.denominator = 1;
        };
        const auto apply = [&](char operation, Ratio<Whole>& left, const Ratio<Whole>& right) {
            left.apply(operation, right);
            return !zeroDivisorMatters || left.denominator != 0;
        };
        return evaluate(comparison_.difference, ratios_, load, apply);
    }

    bool holdsExactly() {
        const Ratio<Whole>* ratio = difference(true);
        if (!ratio)
            return false;
        const int sign = (ratio->numerator > 0) - (ratio->numerator < 0);
        return satisfies(comparison_.relation, ratio->denominator < 0 ? -sign : sign);
    }

    bool lastDigitsAgree(const Whole& modulus) {
        return modulus == 0 || difference(false)->numerator % modulus == 0;
    }

    bool withinReach() {
        const auto load = [&](std::size_t operand, Interval& interval) {
            double least = roughWords_[operand].constant;
            double most = least;
            for (const auto& [unknown, weight] : roughWords_[operand].terms) {
                least += weight * ranges_[unknown].low;
                most += weight * ranges_[unknown].high;
            }
            interval = Interval::around(least, most);
        };
        const auto apply = [](char operation, Interval& left, const Interval& right) {
            left = left.apply(operation, right);
            return true;
        };
        const Interval& range = *evaluate(comparison_.difference, intervals_, load, apply);
        if (comparison_.relation == '=')
            return range.hasZero();
        return comparison_.relation == '<' ? range.low < 0 : range.high > 0;
    }

    const Comparison& comparison_;
    const Equations& puzzle_;
    std::vector<int> order_;
    Monitor& monitor_;
    Value lowest_;
    std::int64_t cost_;
    std::vector<Linear<Whole>> words_;
    std::vector<Linear<double>> roughWords_;
    std::vector<Value> floors_;
    std::vector<Whole> moduli_;
    std::vector<Split> splits_;
    int next_ = noUnknown;
    std::vector<Value> known_;
    std::vector<Interval> ranges_;
    std::vector<Ratio<Whole>> ratios_;
    std::vector<Interval> intervals_;
};

} // namespace

std::unique_ptr<Filter> filterFor(const Comparison& comparison, const std::vector<int>& order,
                                  const Equations& puzzle, Monitor& monitor) {
    const BigInt largest = largestValue(comparison, puzzle);
    const auto make = [&]<class Whole>() -> std::unique_ptr<Filter> {
        if (comparison.linear)
            return std::make_unique<SumFilter<Whole>>(comparison, order, largest, puzzle, monitor);
        return std::make_unique<ProductFilter<Whole>>(comparison, order, largest, puzzle, monitor);
    };
    return fitsInt64(largest) ? make.operator()<Value>() : make.operator()<BigInt>();
}

} // namespace puzzlebench::equations
