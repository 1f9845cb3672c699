#pragma once

#include "app/cli/console.h"
#include "app/cli/exit_status.h"
#include "app/cli/options.h"
#include "solvers/collection/pipeline.h"

namespace puzzlebench::cli {

using collection::Batch;
using collection::Delivery;

/// What the commands that read puzzles have in common: the reading, the replies and the exit status.
class InputTask : public collection::Task {
public:
    InputTask(const Options& options, Console& console) : options_(options), console_(console) {}

    /// A command that prints while it works must take one puzzle at a time.
    enum class Pace { OneAtATime, SideBySide };

    /// Answers every puzzle of the input, and returns the highest of their statuses.
    int run(Pace pace);

    /// Prints `invalid`, `stopped` or `disagreement` in the place of one puzzle of many, and tells the cause.
    Delivery fail(const Entry& entry, const Error& error) override;

protected:
    const Options& options() const { return options_; }
    Console& console() const { return console_; }

    /// The options' request, within this budget.
    Request request(const Budget& budget) const;
    Observer progressBar() const;
    Delivery reply(QByteArray text, const Entry& entry = {}, const QString& remark = {}) const;
    /// Prints the text, tells the cause and raises the exit status.
    Delivery failWith(const QByteArray& text, const Entry& entry, const Error& error);
    /// The members that `--json` prints for a puzzle which has no answer.
    static QJsonObject failureToJson(const Entry& entry, const Error& error);

private:
    const Options& options_;
    Console& console_;
    ExitStatus status_ = Answered;
};

/// What `count` prints, which is also the answer of `list` and `sample`.
QByteArray countText(const Outcome& outcome, const Request& request);

} // namespace puzzlebench::cli
