#include "solvers/judge/test_set.h"

#include "solvers/core/solve.h"
#include "solvers/files/reading.h"
#include "solvers/files/writing.h"

#include <QBuffer>
#include <QSet>

namespace puzzlebench::judge {
namespace {

constexpr int randomTests = 3 * Problem::largestRandom;

Test poseTest(const Kind& kind, const Problem::Test& design) {
    Test test{.name = design.name, .purpose = design.purpose};
    for (const QJsonObject& fields : design.cases)
        test.cases.push_back(validate(Draft{&kind, fields}));
    test.input = inputFor(test.cases);
    if (test.input.isEmpty())
        throw std::logic_error("outside its problem's bounds: " + test.name.toStdString());
    return test;
}

Problem::Test drawTest(const Problem& problem, int size, Dice& dice) {
    Problem::Test test{"random", Tr::tr("Random, and small.")};
    for (int cases = 1 + dice.roll(std::min(problem.mostCases, size)); cases > 0; --cases)
        test.cases.push_back(problem.random(size, dice));
    return test;
}

/// Shares out what room there is, so that even a few tests hold both sorts.
void keepAtMost(Problem::Tests& tests, std::size_t room) {
    while (tests.edgeCases.size() + tests.largest.size() > room)
        (tests.edgeCases.size() > tests.largest.size() ? tests.edgeCases : tests.largest).pop_back();
}

std::vector<Test> poseTests(const Kind& kind, Dice& dice, std::optional<int> secretTests) {
    Problem::Tests designed = kind.problem.tests(dice);
    const auto wanted = static_cast<std::size_t>(secretTests.value_or(mostSecretTests));
    keepAtMost(designed, wanted - wanted / 3);
    const int drawn = secretTests
                          ? static_cast<int>(wanted - designed.edgeCases.size() - designed.largest.size())
                          : randomTests;
    std::vector<Test> tests;
    QSet<QByteArray> inputs;
    const auto addAll = [&](const std::vector<Problem::Test>& designs) {
        for (const Problem::Test& design : designs)
            inputs.insert(tests.emplace_back(poseTest(kind, design)).input);
    };
    addAll(designed.samples);
    for (Test& test : tests)
        test.isSample = true;
    addAll(designed.edgeCases);
    for (int number = 0; number < drawn; ++number) {
        constexpr int mostDraws = 30;
        const int size = 1 + (number * Problem::largestRandom + Problem::largestRandom / 2) / drawn;
        Test test;
        // There are few inputs of the smallest sizes, so a repeated one makes way for a larger.
        for (int draws = 0; draws == 0 || (inputs.contains(test.input) && draws < mostDraws); ++draws)
            test = poseTest(kind,
                            drawTest(kind.problem, std::min(size + draws / 3, Problem::largestRandom), dice));
        inputs.insert(tests.emplace_back(std::move(test)).input);
    }
    addAll(designed.largest);
    return tests;
}

} // namespace

const Problem& problemOf(const Kind& kind) {
    if (!kind.problem)
        throw UsageError(Tr::tr("%1 has no programming problem").arg(kind.id));
    return kind.problem;
}

QByteArray inputFor(const std::vector<PuzzlePtr>& cases) {
    const Problem& problem = cases.front()->kind().problem;
    PuzzleWriter writer(problem.format);
    QByteArray text;
    try {
        for (const PuzzlePtr& puzzle : cases) {
            text += writer.write(*puzzle);
            if (!problem.allows(*puzzle))
                return {};
        }
    } catch (const InputError&) {
        return {};
    }
    return writer.header(std::ssize(cases)) + text;
}

void addAnswers(Test& test, RunControl& control) {
    const Kind& kind = test.cases.front()->kind();
    const Observer stoppable{.stop = control.stopToken()};
    QBuffer input(&test.input);
    input.open(QIODevice::ReadOnly);
    readPuzzles(input, {&kind}, {.required = &kind}, [&](const Entry& entry) {
        const PuzzlePtr puzzle = validate(entry);
        const Outcome outcome = solve(*puzzle, {}, stoppable);
        verify(*puzzle, {}, outcome, stoppable);
        test.answers.append(entry.answerPrefix + outcome.answer + '\n');
    });
}

std::vector<Test> makeTests(const Kind& kind, std::uint64_t seed, RunControl& control,
                            std::optional<int> secretTests) {
    problemOf(kind);
    Dice dice(seed);
    std::vector<Test> tests = poseTests(kind, dice, secretTests);
    const int digits = std::max(2, static_cast<int>(QString::number(tests.size()).size()));
    for (std::int64_t number = 0; Test & test : tests) {
        control.setShare(number++, std::ssize(tests));
        control.work();
        test.name = QString("%1-%2").arg(number, digits, 10, QChar('0')).arg(test.name);
        addAnswers(test, control);
    }
    return tests;
}

} // namespace puzzlebench::judge
