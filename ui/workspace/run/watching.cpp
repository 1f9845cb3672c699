#include "ui/workspace/run/watching.h"

#include "solvers/core/base/text.h"

namespace puzzlebench {

const Method& methodToWatch(const Kind& kind, const QString& name) {
    return name != automaticMethod && kind.method(name).watchable ? kind.method(name) : kind.textbookMethod();
}

Observer recordInto(const std::shared_ptr<StepLog>& log, const std::stop_token& stop,
                    const std::function<void(const Frame&)>& also) {
    const auto record = [log, stop, also](const Frame& frame, std::span<const Change> changes) {
        if (also)
            also(frame);
        log->append(frame, changes, stop);
    };
    return {.stop = stop, .step = record};
}

QString countersInBrief(const Kind& kind, const Method& method, const Frame& frame) {
    QStringList parts{Tr::tr("%Ln steps", nullptr, frame.counters.steps)};
    if (method.searches)
        parts.append(Tr::tr("%Ln backtracks", nullptr, frame.counters.backtracks));
    if (frame.counters.states > 0)
        parts.append(Tr::tr("%Ln states", nullptr, frame.counters.states));
    if (kind.lists() && fitsInt64(frame.found))
        parts.append(Tr::tr("%1 so far: %2").arg(kind.listLabel, grouped(toInt64(frame.found))));
    return parts.join("  ·  ");
}

} // namespace puzzlebench
