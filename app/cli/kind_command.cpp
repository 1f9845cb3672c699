#include "app/cli/commands.h"
#include "app/cli/input_task.h"
#include "solvers/catalogue.h"
#include "solvers/counting/estimate.h"

#include <algorithm>

namespace puzzlebench::cli {
namespace {

const Command* findCommand(const Kind& kind, const QString& name) {
    const auto found = std::ranges::find(kind.commands, name, &Command::name);
    if (found != kind.commands.end())
        return &*found;
    static const Command estimate = estimateCommand(estimateCount);
    return name == estimate.name && kind.lists() ? &estimate : nullptr;
}

class KindTask : public InputTask {
public:
    using InputTask::InputTask;

    Delivery answer(const Entry& entry, const Budget& budget) override {
        const PuzzlePtr puzzle = validate(entry, options().overrides);
        const Command& command = commandOf(puzzle->kind());
        RunControl control(budget, {}, options().request.seed);
        Command::Result result = command.run(*puzzle, options().settings, control);
        if (options().json) {
            result.json.insert("puzzle", puzzle->kind().id);
            result.json.insert("stats", QJsonObject{{"seconds", control.seconds()}});
            return reply(toJsonText(result.json) + '\n', entry, result.message);
        }
        const char* const ending = command.printsParagraphs && entry.oneOfMany ? "\n\n" : "\n";
        return reply(result.lines.join('\n').toUtf8() + ending, entry, result.message);
    }

private:
    const Command& commandOf(const Kind& kind) const {
        if (const Command* own = findCommand(kind, options().command))
            return *own;
        if (options().command == "estimate")
            throw UsageError(
                Tr::tr("%1 has one answer and no solutions to estimate; use solve").arg(kind.id));
        QStringList owners;
        for (const Kind* other : catalogue())
            if (findCommand(*other, options().command))
                owners.append(other->title);
        throw UsageError(
            Tr::tr("%1 takes a %2, not %3").arg(options().command, owners.join(Tr::tr(" or ")), kind.id));
    }
};

} // namespace

int kindCommand(const Options& options, Console& console) {
    return KindTask(options, console).run(InputTask::Pace::SideBySide);
}

} // namespace puzzlebench::cli
