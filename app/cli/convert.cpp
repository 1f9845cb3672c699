#include "app/cli/commands.h"
#include "app/cli/input_task.h"
#include "solvers/files/writing.h"

namespace puzzlebench::cli {
namespace {

class ConvertTask : public InputTask {
public:
    ConvertTask(const Options& options, Console& console)
        : InputTask(options, console), writer_(options.format) {}

    bool takesBatches(const Kind& /*kind*/) const override { return options().overrides.isEmpty(); }

    std::vector<Stretch> answerBatch(const Batch& batch, const Budget& /*budget*/) override {
        QByteArray text = writer_.write(*batch.kind, batch.shorthands);
        if (text.isEmpty())
            throw Error(Tr::tr("these puzzles have to be written one by one"));
        return {{reply(std::move(text))}};
    }

    Delivery answer(const Entry& entry, const Budget& /*budget*/) override {
        QByteArray text = writer_.write(*validate(entry, options().overrides));
        if (!writer_.hasHeader())
            return reply(std::move(text));
        held_.append(text);
        return {};
    }

    Delivery fail(const Entry& entry, const Error& error) override {
        return writer_.hasHeader() ? failWith({}, entry, error) : InputTask::fail(entry, error);
    }

    /// A format that opens with the number of puzzles has to wait for the last of them.
    void printHeld() const {
        if (!held_.isEmpty())
            console().print(writer_.header(held_.size()) + held_.join());
    }

private:
    PuzzleWriter writer_;
    QByteArrayList held_;
};

} // namespace

int convertCommand(const Options& options, Console& console) {
    ConvertTask task(options, console);
    const int status = task.run(InputTask::Pace::OneAtATime);
    task.printHeld();
    return status;
}

} // namespace puzzlebench::cli
