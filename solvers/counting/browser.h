#pragma once

#include "solvers/counting/shortcuts.h"

#include <mutex>

namespace puzzlebench {

/// The way into a puzzle's solutions, numbered from 1 as `list` prints them. It opens the method's space when
/// first needed, and keeps it. Where there is none, or it does not fit, the same results come by enumeration.
/// Any thread may call; calls take turns.
class Browser {
public:
    /// Told once, on the calling thread, why solutions will be reached one by one.
    using Notice = std::function<void(const QString&)>;

    /// Of the request, the method and the budget count. With the number of solutions, a method that has no
    /// space enumerates only once, if they are few enough to keep.
    Browser(PuzzlePtr puzzle, Request request, Notice notice = {}, std::optional<BigInt> solutions = {});

    /// Hands solutions `first` to `last` to the observer. The outcome is that of a list up to `last`.
    Outcome list(const BigInt& first, const std::optional<BigInt>& last, const Observer& observer);
    std::vector<Board> page(const BigInt& first, int most, Observer observer = {});
    /// Hands over independent, uniform draws. The outcome counts all solutions.
    Outcome sample(const BigInt& draws, std::optional<std::uint64_t> seed, const Observer& observer);
    /// Whether `sample` is far quicker than going to a solution by its number. It does not wait its turn.
    bool samplesWithoutNumbers() const { return withoutNumbers_; }
    /// For each cell, the number of solutions in which it has the trait.
    std::vector<BigInt> frequencies(const Trait& trait, const Observer& observer = {});

private:
    /// Null where solutions must be enumerated.
    const SolutionSpace* space(Monitor& monitor, const Observer& observer);
    /// Whether a list that has found so many in this time should stop searching, since the space is now open.
    bool overtakesSearch(const Monitor& outer, const Observer& observer, std::optional<double>& patience);
    /// Opens the space as well, where there is one.
    BigInt sizeForDrawing(Monitor& monitor, const Observer& observer);
    void draw(const BigInt& draws, Monitor& monitor, const Observer& observer);
    void drawFromSuperset(BigInt draws, Monitor& monitor, const Observer& observer);
    SpacePtr keepAll(const Monitor& outer, const Observer& observer) const;
    BigInt count(const Monitor& outer, const Observer& observer);
    void enumerate(const std::optional<BigInt>& last, const Monitor& outer, Observer observer,
                   std::function<void(const Board&)> visit) const;
    void sampleByEnumeration(BigInt draws, const std::function<BigInt()>& draw, const Monitor& outer,
                             const Observer& observer) const;
    /// Runs `body` in the method's place, with the limit and the seed of `asked`.
    Outcome run(const Request& asked, const Observer& observer,
                const std::function<void(Monitor&, Finding&)>& body);
    double boardBytes() const;

    PuzzlePtr puzzle_;
    Request request_;
    Notice notice_;
    std::optional<BigInt> solutions_;
    const Shortcuts* shortcuts_;
    std::optional<Shortcuts::Superset> superset_;
    std::unique_ptr<Browser> supersetBrowser_;
    bool withoutNumbers_;
    std::mutex turn_;
    bool opened_ = false;
    SpacePtr space_;
};

} // namespace puzzlebench
