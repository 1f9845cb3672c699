#include "ui/watch/film/run_exports.h"

#include "solvers/core/solve.h"
#include "solvers/files/csv.h"
#include "ui/workspace/run/watching.h"

namespace puzzlebench {

RunExport RunExport::under(RunControl& control) const {
    RunExport followed = *this;
    followed.stop = control.stopToken();
    followed.progress = [&control](double share) {
        control.setShare(share);
        control.work();
    };
    return followed;
}

bool visitMoments(const RunExport& run, std::int64_t most, const std::function<void(const Frame&)>& visit,
                  StepLog* log) {
    const std::int64_t last = run.part.last.value_or(std::numeric_limits<std::int64_t>::max());
    bool whole = true;
    const auto follow = [&](const Frame& frame, std::span<const Change> changes) {
        const std::int64_t step = frame.counters.steps;
        whole = step > last || step - run.part.first < most;
        if (step > last || !whole)
            throw Monitor::Enough();
        if (log)
            log->append(frame, changes, run.stop);
        if (step >= run.part.first)
            visit(frame);
    };
    const auto tell = [&](const Frame& frame) {
        const double end = static_cast<double>(std::min(last, run.part.first + most));
        run.progress(std::max(frame.counters.share, static_cast<double>(frame.counters.steps) / end));
    };
    if (run.part.first == 0)
        visit({.board = run.puzzle->start()});
    solve(*run.puzzle, {.method = methodToWatch(run.puzzle->kind(), run.method).name},
          {.stop = run.stop, .progress = tell, .step = follow});
    return whole;
}

QString writeStepsCsv(const RunExport& run, const ByteSink& sink) {
    constexpr std::int64_t mostRows = 1'000'000; // about all that a spreadsheet takes
    constexpr std::array kinds{"note", "guess", "forced", "undo", "dead end", "solution"};
    sink("step,kind,depth,guesses,backtracks,states,found,caption\r\n");
    const bool whole = visitMoments(run, mostRows + 1, [&](const Frame& frame) {
        const Counters& counters = frame.counters;
        if (counters.steps == 0)
            return;
        QByteArray row = QByteArray::number(counters.steps) + ',' +
                         kinds.at(static_cast<std::size_t>(frame.step.kind())) + ',';
        for (const std::int64_t number :
             {std::int64_t{counters.depth}, counters.guesses, counters.backtracks, counters.states})
            row += QByteArray::number(number) + ',';
        sink(row + toText(frame.found).toLatin1() + ',' + csvCell(run.puzzle->caption(frame.step)) + "\r\n");
    });
    return whole ? "" : Tr::tr("it ends at the limit of %1 steps").arg(grouped(mostRows));
}

} // namespace puzzlebench
