#include "app/cli/input_task.h"

#include "solvers/catalogue.h"
#include "solvers/files/reading.h"

#include <QElapsedTimer>

namespace puzzlebench::cli {
namespace {

QString wordFor(const Error& error) {
    return QStringList{"", "invalid", "", "stopped", "disagreement"}[statusFor(error)];
}

QString atLineOf(const Entry& entry, const QString& message) {
    return entry.oneOfMany ? InputError(message, entry.line).message() : message;
}

} // namespace

int InputTask::run(Pace pace) {
    const Budget& budget = options_.request.budget;
    collection::Pipeline pipeline(*this, budget, pace == Pace::SideBySide ? budget.threads : 1);
    bool taking = false;
    const auto take = [&](Entry&& entry) {
        taking = true;
        pipeline.add(std::move(entry));
        taking = false;
    };
    try {
        // Whoever writes to the pipe may be waiting for the answers so far.
        if (options_.classic)
            take({.draft = {options_.kind}});
        else
            readPuzzles(options_.file, catalogue(), {.required = options_.kind, .budget = budget}, take,
                        [&] { pipeline.flush(); });
    } catch (const Error&) {
        if (!taking)
            pipeline.finish(); // the puzzles before the fault are still answered
        throw;
    }
    pipeline.finish();
    return status_;
}

Delivery InputTask::fail(const Entry& entry, const Error& error) {
    QByteArray text;
    if (entry.oneOfMany && options_.json)
        text = toJsonText(failureToJson(entry, error)) + '\n';
    else if (entry.oneOfMany)
        text = (options_.command == "solve" ? entry.answerPrefix : "") + wordFor(error).toLatin1() + '\n';
    return failWith(text, entry, error);
}

Delivery InputTask::failWith(const QByteArray& text, const Entry& entry, const Error& error) {
    const auto* inputError = dynamic_cast<const InputError*>(&error);
    const bool placed = inputError && inputError->line() > 0;
    return [this, text, status = statusFor(error),
            message = placed ? error.message() : atLineOf(entry, error.message())] {
        if (status == WrongCall)
            throw UsageError(message);
        status_ = std::max(status_, status);
        console_.print(text);
        console_.flush();
        console_.tell(message);
    };
}

Request InputTask::request(const Budget& budget) const {
    Request within = options_.request;
    within.budget = budget;
    return within;
}

Observer InputTask::progressBar() const {
    if (!console_.showsProgress())
        return {};
    QElapsedTimer running;
    running.start();
    return {.progress = [this, running](const Frame& frame) {
        if (running.hasExpired(500))
            console_.showProgress(frame.counters.share, static_cast<double>(running.elapsed()) / 1000);
    }};
}

Delivery InputTask::reply(QByteArray text, const Entry& entry, const QString& remark) const {
    return [this, text = std::move(text), message = remark.isEmpty() ? remark : atLineOf(entry, remark)] {
        console_.print(text);
        console_.flush();
        if (!message.isEmpty())
            console_.tell(message);
    };
}

QJsonObject InputTask::failureToJson(const Entry& entry, const Error& error) {
    return {{"answer", wordFor(error)}, {"error", error.message()}, {"line", entry.line}};
}

QByteArray countText(const Outcome& outcome, const Request& request) {
    if (request.goal != Goal::CountBySize)
        return outcome.cutShort && request.limit ? toText(*request.limit).toLatin1() + '+'
                                                 : toText(outcome.count).toLatin1();
    QByteArrayList lines;
    for (const BigInt& count : outcome.bySize)
        lines.append(QByteArray::number(lines.size() + 1) + ' ' + toText(count).toLatin1());
    return lines.join('\n');
}

} // namespace puzzlebench::cli
