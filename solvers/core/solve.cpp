#include "solvers/core/solve.h"

namespace puzzlebench {
namespace {

constexpr Phrase finished{StepKind::Note, Tr::noop("Finished.")};

void requireServed(const Kind& kind, Goal goal) {
    if (goal != Goal::Answer && !kind.lists())
        throw UsageError(
            Tr::tr("%1 has one answer and no solutions to count or list; use solve").arg(kind.id));
    if (goal == Goal::CountBySize && !kind.countsBySize())
        throw UsageError(Tr::tr("the solutions of %1 have no sizes to count by").arg(kind.id));
}

const Method* fastestMethod(const Puzzle& puzzle, Goal goal, const QString& otherThan = {}) {
    for (const QString& name : puzzle.rankMethods(goal)) {
        const Method& method = puzzle.kind().method(name);
        if (name != otherThan && (goal != Goal::List || method.lists) && puzzle.refusal(method).isEmpty())
            return &method;
    }
    return nullptr;
}

std::optional<BigInt> solutionsNeeded(const Puzzle& puzzle, const Request& request) {
    if (request.goal == Goal::Answer)
        return puzzle.kind().answerIsSolution ? std::optional(request.limit.value_or(2)) : std::nullopt;
    if (request.goal == Goal::Count && request.limit) {
        const BigInt weight = puzzle.weight();
        return BigInt((*request.limit + weight - 1) / weight);
    }
    return request.goal == Goal::List ? request.limit : std::nullopt;
}

bool agree(const Outcome& one, const Outcome& other, Goal goal) {
    // Runs that end early may have met different solutions, and different numbers past the limit.
    if (one.cutShort || other.cutShort)
        return one.cutShort == other.cutShort;
    if (goal == Goal::CountBySize)
        return one.bySize == other.bySize;
    return one.count == other.count && (goal == Goal::Count || one.answer == other.answer);
}

} // namespace

const Method& chooseMethod(const Puzzle& puzzle, const Request& request) {
    const Kind& kind = puzzle.kind();
    requireServed(kind, request.goal);
    if (request.method == automaticMethod) {
        if (const Method* method = fastestMethod(puzzle, request.goal))
            return *method;
        throw InputError(puzzle.refusal(kind.textbookMethod()));
    }
    const Method& method = kind.method(request.method);
    if (request.goal != Goal::Answer && request.goal != Goal::Best &&
        std::ranges::count(kind.optimisers, method.name, &Method::name) > 0)
        throw UsageError(Tr::tr("%1 seeks the best board, so it cannot count or list").arg(method.name));
    if (request.goal == Goal::List && !method.lists)
        throw UsageError(
            Tr::tr("%1 counts solutions without meeting them, so it cannot list").arg(method.name));
    if (const QString refusal = puzzle.refusal(method); !refusal.isEmpty())
        throw InputError(refusal);
    return method;
}

Outcome solve(const Puzzle& puzzle, const Request& request, const Observer& observer) {
    return solveBy(chooseMethod(puzzle, request), puzzle, request, observer);
}

Outcome solveBy(const Method& method, const Puzzle& puzzle, const Request& request,
                const Observer& observer) {
    Request limited = request;
    limited.limit = solutionsNeeded(puzzle, request);
    Monitor monitor(puzzle.start(), limited, observer);
    Outcome outcome;
    try {
        monitor.work(); // a run that is stopped already does not begin
        static_cast<Finding&>(outcome) = method.run(puzzle, monitor);
        monitor.beginPhase(1, 1);
        if (method.watchable)
            monitor.step(finished);
    } catch (const Monitor::Enough&) {
        outcome.cutShort = true;
    } catch (const Stopped&) {
        if (!monitor.frame().bestScore)
            throw;
        outcome.cutShort = true; // the best so far is an answer
    } catch (const std::bad_alloc&) {
        throw MemoryLimit(Tr::tr("stopped at the limit of the machine's memory"));
    }
    outcome.solutions = monitor.frame().found;
    outcome.count = outcome.solutions * puzzle.weight();
    outcome.board = monitor.result().value_or(monitor.board());
    outcome.metSolution = monitor.result().has_value();
    outcome.bestScore = monitor.frame().bestScore;
    outcome.method = method.name;
    outcome.counters = monitor.frame().counters;
    outcome.seconds = monitor.seconds();
    puzzle.conclude(outcome);
    outcome.answerIsCount = outcome.answer.isEmpty();
    if (outcome.answerIsCount)
        outcome.answer = toText(outcome.count).toLatin1();
    return outcome;
}

QString verify(const Puzzle& puzzle, Request request, const Outcome& outcome, const Observer& observer) {
    if (outcome.bestScore)
        throw UsageError(
            Tr::tr("%1 seeks the best board, which no second method can confirm").arg(outcome.method));
    if (request.goal == Goal::List) {
        request.goal = Goal::Count;
        if (request.limit)
            *request.limit *= puzzle.weight();
    }
    const Method* second = fastestMethod(puzzle, request.goal, outcome.method);
    if (!second)
        throw UsageError(Tr::tr("no second method takes a puzzle of this size"));
    request.method = second->name;
    const Outcome again = solve(puzzle, request, observer);
    if (!agree(outcome, again, request.goal))
        throw Disagreement(Tr::tr("two methods disagree: %1 gives %2, and %3 gives %4")
                               .arg(outcome.method, quoted(QString::fromUtf8(outcome.answer.left(100))),
                                    again.method, quoted(QString::fromUtf8(again.answer.left(100)))));
    return second->name;
}

std::vector<Board> listSolutions(const Puzzle& puzzle, const BigInt& first, int most, const Budget& budget,
                                 const std::stop_token& stop) {
    std::vector<Board> boards;
    BigInt number = 0;
    const auto keep = [&](const Board& board) {
        if (++number >= first)
            boards.push_back(board);
    };
    solve(puzzle, {.goal = Goal::List, .limit = BigInt(first + most - 1), .budget = budget},
          {.stop = stop, .solution = keep});
    return boards;
}

} // namespace puzzlebench
