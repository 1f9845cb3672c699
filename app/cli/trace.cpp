#include "app/cli/commands.h"
#include "app/cli/input_task.h"
#include "solvers/core/solve.h"

namespace puzzlebench::cli {
namespace {

class TraceTask : public InputTask {
public:
    using InputTask::InputTask;

    Delivery answer(const Entry& entry, const Budget& budget) override {
        const PuzzlePtr puzzle = validate(entry, options().overrides);
        const QString& textbook = puzzle->kind().textbookMethod().name;
        Request asked = request(budget);
        if (asked.method == automaticMethod)
            asked.method = textbook;
        if (!puzzle->kind().method(asked.method).watchable)
            throw UsageError(Tr::tr("%1 takes no steps to show; try %2").arg(asked.method, textbook));
        const auto print = [&](const Frame& frame, std::span<const Change>) {
            console().print(puzzle->caption(frame.step).toUtf8() + '\n');
            if (options().mostSteps && *options().mostSteps <= frame.counters.steps)
                throw Monitor::Enough();
        };
        solve(*puzzle, asked, {.step = print});
        return reply({});
    }
};

} // namespace

int traceCommand(const Options& options, Console& console) {
    return TraceTask(options, console).run(InputTask::Pace::OneAtATime);
}

} // namespace puzzlebench::cli
