#include "solvers/core/solve.h"

#include "app/cli/commands.h"
#include "app/cli/input_task.h"
#include "solvers/files/report.h"

#include <charconv>

namespace puzzlebench::cli {
namespace {

/// As toJson does it, whose object would cost several times as much as the answer.
void appendJson(QByteArray& text, const QByteArray& names, QByteArrayView answer, const BatchAnswer& found) {
    const auto append = [&](QByteArrayView before, auto number) {
        std::array<char, 32> digits{};
        text.append(before).append(QByteArrayView(
            digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr));
    };
    text.append(R"({"answer":")").append(answer).append(names);
    append(R"(,"stats":{"backtracks":)", found.backtracks);
    append(R"(,"guesses":)", found.guesses);
    append(R"(,"seconds":)", static_cast<float>(found.seconds));
    text.append(R"(,"states":0,"steps":0}})");
}

class SolveTask : public InputTask {
public:
    using InputTask::InputTask;

    bool takesBatches(const Kind& kind) const override {
        const Request& asked = options().request;
        return kind.batch.serves(asked.method) && asked.goal != Goal::CountBySize && !options().verify &&
               (options().overrides.isEmpty() || kind.batch.ignores(options().overrides));
    }

    std::vector<Stretch> answerBatch(const Batch& batch, const Budget& budget) override {
        // The limit is each puzzle's. The batch has one only so that a puzzle far past it is found in good
        // time.
        Budget together = budget;
        if (budget.seconds)
            together.seconds = std::max(*budget.seconds, 1.0);
        RunControl control(together);
        const std::vector<BatchAnswer> found = batch.kind->batch.solve(
            batch.shorthands, {options().request.limit == 1 ? 1 : 2, options().json}, control);
        const QByteArray names = R"(","method":)" + toJsonText(batch.kind->batch.method) + R"(,"puzzle":)" +
                                 toJsonText(batch.kind->id);
        std::vector<Stretch> stretches;
        QByteArray text;
        text.reserve(std::ssize(found) * (found.front().answer.size() + 1));
        for (std::size_t index = 0; index < found.size(); ++index) {
            const QByteArrayView answer = answerOf(found[index]);
            if (answer.isEmpty() || found[index].seconds > budget.seconds.value_or(found[index].seconds)) {
                stretches.push_back({text.isEmpty() ? Delivery() : reply(std::exchange(text, {})), index});
                continue;
            }
            if (options().json)
                appendJson(text, names, answer, found[index]);
            else
                text.append(answer);
            text.append('\n');
        }
        stretches.push_back({reply(std::move(text))});
        return stretches;
    }

    Delivery answer(const Entry& entry, const Budget& budget) override {
        const PuzzlePtr puzzle = validate(entry, options().overrides);
        const Request asked = request(budget);
        Outcome outcome = solve(*puzzle, asked, progressBar());
        const QString checkedBy = options().verify ? verify(*puzzle, asked, outcome, progressBar()) : "";
        if (isCounting())
            outcome.answer = countText(outcome, asked);
        if (!options().json)
            return reply((isCounting() ? "" : entry.answerPrefix) + outcome.answer + '\n', entry,
                         outcome.remark);
        QJsonObject object = toJson(*puzzle, outcome);
        if (options().verify)
            object.insert("verifiedBy", checkedBy);
        return reply(toJsonText(object) + '\n', entry, outcome.remark);
    }

private:
    bool isCounting() const { return options().request.goal != Goal::Answer; }

    /// Empty where the batch cannot tell, such as how many solutions there are beyond two.
    QByteArrayView answerOf(const BatchAnswer& found) const {
        if (!isCounting() || found.answer.isEmpty())
            return found.answer;
        if (options().request.limit == found.solutions)
            return found.solutions == 1 ? "1+" : "2+";
        return found.solutions == 1 ? "1" : "";
    }
};

} // namespace

int solveCommand(const Options& options, Console& console) {
    return SolveTask(options, console).run(InputTask::Pace::SideBySide);
}

} // namespace puzzlebench::cli
