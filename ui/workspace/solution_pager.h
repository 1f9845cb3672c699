#pragma once

#include "ui/workspace/run/runner.h"
#include "ui/workspace/scene.h"
#include "ui/workspace/solution_fetcher.h"

namespace puzzlebench {

/// Goes through the solutions of an answered puzzle, a page at a time, or shades the board by all of them.
class SolutionPager : public QObject {
    Q_OBJECT

public:
    static constexpr int pageSize = 6;

    SolutionPager(const Runner& runner, JobGroup& jobs);

    /// Call when the runner's state has changed.
    void restart();
    /// Whether there is an answer with solutions. Without one, the calls below do nothing.
    bool isOpen() const { return open_; }

    /// Counting from 1. Empty while a solution is shown that was drawn without finding its number.
    std::optional<BigInt> number() const { return numbered_ ? std::optional(current_) : std::nullopt; }
    /// 1, or 0 where they are the steps of one solution, and 0 is the start.
    int lowest() const;
    /// How many there are, or are at least.
    const BigInt& known() const { return known_; }
    bool isKnownExactly() const { return knownExactly_; }
    /// Whether the answer was found without counting them all.
    bool wasCutShort() const { return open_ && runner_.outcome().cutShort; }
    /// Such an answer's solutions are counted for a moment unasked. This goes on to the end.
    void countAll() { count({}); }
    /// Empty unless they are being counted.
    std::optional<double> shareCounted() const;
    const BigInt& pageStart() const { return pageStart_; }
    const std::vector<Board>& page() const { return page_; }
    /// The place on the page of the solution that is shown, or noSlot.
    int placeShown() const { return placeShown_; }
    /// See Scene::differences.
    const std::optional<std::vector<bool>>& differences() const { return differences_; }

    // These three end the shading, since the user wants to see a solution.
    void choose(const BigInt& number);
    void stepBy(int solutions) { choose(current_ + solutions); }
    void chooseAtRandom();

    /// What the board can be shaded by.
    const Traits& traits() const { return traits_; }
    /// Null while the board is not shaded. The choice outlasts an edit.
    const Trait* shading() const;
    /// By the trait's label; without one, the shading ends.
    void shadeBy(std::optional<QString> label);

Q_SIGNALS:
    /// It has opened or closed.
    void restarted();
    /// The number, the count or the shading has changed.
    void moved();
    /// Counting has begun, or has ended without a number.
    void countChanged();
    /// The page or the differences have changed.
    void pageChanged();
    void sceneChosen(const Scene& scene);
    /// The solution as a line, what is being done, or why that failed.
    void statusChanged(const QString& status);
    /// Why solutions are reached one by one, or nothing.
    void noticeChanged(const QString& notice);

private:
    void count(std::optional<double> seconds);
    void findDifferences();
    void goTo(const BigInt& number);
    void takePage(const BigInt& first, std::vector<Board> boards);
    void showCurrent();
    void showSolution(const Board& solution, const QString& preface = {});

    const Runner& runner_;
    bool open_ = false;
    bool numbered_ = true;
    BigInt current_;
    BigInt known_;
    bool knownExactly_ = true;
    BigInt pageStart_;
    std::vector<Board> page_;
    int placeShown_ = noSlot;
    Traits traits_;
    std::optional<QString> shadedBy_;
    std::optional<std::vector<bool>> differences_;
    SolutionFetcher fetcher_;
    Job counting_;
    Job comparing_;
};

} // namespace puzzlebench
