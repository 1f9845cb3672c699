#include "app/cli/commands.h"
#include "app/cli/exit_status.h"
#include "solvers/files/writing.h"

#include <algorithm>

namespace puzzlebench::cli {
namespace {

QByteArray writeAll(PuzzleWriter& writer, const Kind& kind, std::span<const Draft> drafts) {
    std::vector<PuzzlePtr> puzzles;
    std::vector<QByteArray> shorthands;
    for (const Draft& draft : drafts) {
        puzzles.push_back(validate(draft));
        shorthands.push_back(kind.batch ? kind.batch.shorthandOf(*puzzles.back()) : QByteArray());
    }
    QByteArray text = writer.write(kind, shorthands);
    if (text.isEmpty())
        for (const PuzzlePtr& puzzle : puzzles)
            text += writer.write(*puzzle);
    return text;
}

} // namespace

int generateCommand(const Options& options, Console& console) {
    const Kind& kind = *options.kind;
    if (!kind.generate)
        throw UsageError(Tr::tr("%1 has no generator").arg(kind.id));
    for (const QString& name : options.settings.keys())
        if (std::ranges::count(kind.generate.settings, name, &Generator::Setting::name) == 0)
            throw UsageError(Tr::tr("%1 does not take --%2").arg(kind.id, name));

    const GeneratorOptions asked{{&kind, options.overrides}, options.settings};
    PuzzleWriter writer(kind.generate.format);
    RunControl control(options.request.budget, {}, options.request.seed);
    for (BigInt wanted = options.request.limit.value_or(1); wanted > 0;) {
        control.restartClock();
        std::vector<Draft> drafts = kind.generate.make(asked, control);
        if (wanted < drafts.size())
            drafts.resize(toUint64(wanted));
        wanted -= drafts.size();
        console.print(writeAll(writer, kind, drafts));
        console.flush();
    }
    return Answered;
}

} // namespace puzzlebench::cli
