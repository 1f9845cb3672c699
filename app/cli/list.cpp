#include "app/cli/commands.h"
#include "app/cli/input_task.h"
#include "solvers/core/solve.h"
#include "solvers/counting/browser.h"
#include "solvers/files/report.h"

namespace puzzlebench::cli {
namespace {

/// Prints each solution as it is met. With `--json`, they open the puzzle's object, and the answer closes it.
class ListTask : public InputTask {
public:
    using InputTask::InputTask;

    Delivery answer(const Entry& entry, const Budget& budget) override {
        objectIsOpen_ = false;
        const PuzzlePtr puzzle = validate(entry, options().overrides);
        Observer observer = progressBar();
        observer.solution = [&](const Board& board) { print(puzzle->describe(board)); };
        Outcome outcome = browse(puzzle, budget, observer);
        const Request whole = wholeRequest(budget);
        const QString checkedBy = options().verify ? verify(*puzzle, whole, outcome, progressBar()) : "";
        if (!options().json)
            return reply({}, entry, outcome.remark);
        outcome.answer = countText(outcome, whole);
        QJsonObject object = toJson(*puzzle, outcome);
        if (options().verify)
            object.insert("verifiedBy", checkedBy);
        return reply(closedWith(object), entry, outcome.remark);
    }

    Delivery fail(const Entry& entry, const Error& error) override {
        return objectIsOpen_ ? failWith(closedWith(failureToJson(entry, error)), entry, error)
                             : InputTask::fail(entry, error);
    }

private:
    static constexpr QByteArrayView opening = R"({"solutions":[)";

    bool isSampling() const { return options().command == "sample"; }

    /// What the run as a whole comes to: `list` ends at its last line, and `sample` draws from every
    /// solution.
    Request wholeRequest(const Budget& budget) const {
        Request whole = request(budget);
        if (isSampling())
            whole.limit.reset();
        else if (whole.limit)
            *whole.limit += options().first - 1;
        return whole;
    }

    Outcome browse(const PuzzlePtr& puzzle, const Budget& budget, const Observer& observer) const {
        Browser browser(puzzle, request(budget), [this](const QString& notice) { console().tell(notice); });
        const Request& asked = options().request;
        Outcome outcome = isSampling() ? browser.sample(asked.limit.value_or(1), asked.seed, observer)
                                       : browser.list(options().first, wholeRequest(budget).limit, observer);
        if (!outcome.remark.isEmpty() || outcome.solutions >= options().first)
            return outcome;
        if (outcome.solutions > 0)
            outcome.remark =
                Tr::tr("--from is past the last solution, which is number %1").arg(toText(outcome.solutions));
        else if (isSampling())
            outcome.remark = Tr::tr("there is no solution to draw");
        return outcome;
    }

    void print(const QString& solution) {
        if (!options().json) {
            console().print(solution.toUtf8() + '\n');
            return;
        }
        console().print(std::exchange(objectIsOpen_, true) ? "," : opening);
        console().print(toJsonText(solution));
    }

    QByteArray closedWith(const QJsonObject& members) const {
        return (objectIsOpen_ ? QByteArray() : opening.toByteArray()) + "]," + toJsonText(members).sliced(1) +
               '\n';
    }

    bool objectIsOpen_ = false;
};

} // namespace

int listCommand(const Options& options, Console& console) {
    return ListTask(options, console).run(InputTask::Pace::OneAtATime);
}

} // namespace puzzlebench::cli
