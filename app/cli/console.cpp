#include "app/cli/console.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"

#include <algorithm>
#include <ostream>

namespace puzzlebench::cli {

Console::Console(Output answers, std::ostream& messages, Terminals terminals)
    : answers_(std::move(answers)), messages_(messages), terminals_(terminals) {}

Console::~Console() {
    if (!held_.isEmpty())
        answers_(held_); // what was printed before an error
}

void Console::print(QByteArrayView text) {
    constexpr qsizetype mostHeld = 4096;
    const std::scoped_lock lock(mutex_);
    eraseBar();
    if (held_.isEmpty() && text.size() >= mostHeld) {
        passOn(text);
        return;
    }
    held_.append(text);
    if (held_.size() >= mostHeld || (terminals_.answers && text.endsWith('\n')))
        passOn(std::exchange(held_, {}));
}

void Console::flush() {
    const std::scoped_lock lock(mutex_);
    passOn(std::exchange(held_, {}));
}

void Console::tell(const QString& message) {
    const std::scoped_lock lock(mutex_);
    eraseBar();
    messages_ << message.toStdString() << '\n';
}

void Console::showProgress(double share, double seconds) {
    constexpr int width = 30;
    const int filled = std::clamp(static_cast<int>(share * width), 0, width);
    const std::scoped_lock lock(mutex_);
    messages_ << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
              << static_cast<int>(share * 100) << "% " << timeLeft(seconds, share).toStdString() << "\x1b[K"
              << std::flush;
    barShown_ = true;
}

void Console::eraseBar() {
    if (std::exchange(barShown_, false))
        messages_ << "\r\x1b[K" << std::flush;
}

void Console::passOn(QByteArrayView text) const {
    if (!answers_(text))
        throw InputError(Tr::tr("cannot write to standard output"));
}

} // namespace puzzlebench::cli
