#include "solvers/judge/shrinking.h"

#include "solvers/core/edits.h"
#include "solvers/core/instances.h"

#include <QSet>

#include <map>

namespace puzzlebench::judge {
namespace {

class Shrinker {
public:
    struct OutOfTime {};

    Shrinker(const Program& program, Failure& failure, double seconds, RunControl& control)
        : program_(program),
          failure_(failure),
          kind_(failure.test.cases.front()->kind()),
          deadline_(control.seconds() + seconds),
          control_(control) {
        tried_.insert(failure.test.input);
    }

    void shrinkAll() {
        do {
            dropCases();
            for (std::size_t at = 0; at < failure_.test.cases.size(); ++at)
                shrinkCase(at);
        } while (dropCases() || findShorter());
    }

private:
    /// Where they fail for the first time, they become the failure's.
    bool fails(const std::vector<PuzzlePtr>& cases) {
        control_.work();
        if (control_.seconds() > deadline_)
            throw OutOfTime();
        Test test{.name = failure_.test.name,
                  .purpose = failure_.test.purpose,
                  .cases = cases,
                  .input = inputFor(cases)};
        if (test.input.isEmpty())
            return false;
        if (tried_.contains(test.input))
            return test.input == failure_.test.input;
        addAnswers(test, control_);
        Result result = program_.run(test, control_.stopToken());
        const bool alike = result.verdict == failure_.result.verdict;
        tried_.insert(test.input);
        if (alike)
            failure_ = {std::move(test), std::move(result)};
        return alike;
    }

    /// Returns whether any could go.
    bool dropCases() {
        const std::vector<PuzzlePtr> cases = failure_.test.cases;
        if (cases.size() == 1)
            return false;
        if (fails({cases[failure_.result.wrongCase]}))
            return true;
        for (const auto& [from, to] : stretchesOf(std::ssize(cases))) {
            std::vector<PuzzlePtr> rest = cases;
            rest.erase(rest.begin() + from, rest.begin() + to);
            if (!rest.empty() && fails(rest)) {
                dropCases();
                return true;
            }
        }
        return false;
    }

    void shrinkCase(std::size_t at) {
        const auto failsWith = [&](const Draft& draft) {
            std::vector<PuzzlePtr> cases = failure_.test.cases;
            cases[at] = validate(draft);
            return fails(cases);
        };
        if (!kind_.problem.simplify) {
            shrink(failure_.test.cases[at],
                   [&](const Puzzle& smaller) { return failsWith(smaller.draft()); });
            return;
        }
        for (PuzzlePtr before; std::exchange(before, failure_.test.cases[at]) != failure_.test.cases[at];)
            for (const QJsonObject& changes : kind_.problem.simplify(*before))
                if (failsWith(withChanges(before->draft(), changes)))
                    break;
    }

    /// No single change may keep a fault that a quite different, shorter input shows too.
    bool findShorter() {
        constexpr int drawsOfEachSize = 40;
        constexpr std::size_t mostTried = 250;
        if (kind_.problem.mostCases > 1)
            return false; // such cases all have one length
        std::map<std::pair<qsizetype, QByteArray>, PuzzlePtr> shorter;
        Dice dice(defaultSeed);
        for (int draw = 0; draw < drawsOfEachSize * Problem::largestRandom && shorter.size() < mostTried;
             ++draw) {
            const PuzzlePtr puzzle =
                validate(Draft{&kind_, kind_.problem.random(1 + draw / drawsOfEachSize, dice)});
            if (const QByteArray input = inputFor({puzzle}); input.size() < failure_.test.input.size())
                shorter.emplace(std::pair(input.size(), input), puzzle);
        }
        return std::ranges::any_of(shorter, [this](const auto& entry) { return fails({entry.second}); });
    }

    const Program& program_;
    Failure& failure_;
    const Kind& kind_;
    double deadline_;
    RunControl& control_;
    QSet<QByteArray> tried_;
};

} // namespace

double secondsToShrink(const Failure& failure, const Limits& limits) {
    return failure.result.verdict == Verdict::TimeLimit ? std::max(8.0, 3 * limits.seconds) : 30;
}

Failure shrinkFailure(const Program& program, Failure failure, double seconds, RunControl& control) {
    try {
        Shrinker(program, failure, seconds, control).shrinkAll();
    } catch (const Shrinker::OutOfTime&) {
        failure.isSmallest = false;
    }
    return failure;
}

} // namespace puzzlebench::judge
