#include "app/cli/console.h"

#include "solvers/core/errors.h"
#include "solvers/core/text.h"

#include <algorithm>
#include <ostream>

namespace puzzlebench::cli {

Console::Console(std::ostream& answers, std::ostream& messages, bool showsProgress)
    : answers_(answers), messages_(messages), showsProgress_(showsProgress) {}

void Console::print(QByteArrayView text) {
    const std::lock_guard lock(mutex_);
    eraseBar();
    answers_.write(text.data(), text.size());
    requireWritten();
}

void Console::flush() {
    const std::lock_guard lock(mutex_);
    answers_.flush();
    requireWritten();
}

void Console::tell(const QString& message) {
    const std::lock_guard lock(mutex_);
    eraseBar();
    messages_ << message.toStdString() << '\n';
}

void Console::showProgress(double share, double seconds) {
    constexpr int width = 30;
    const int filled = std::clamp(static_cast<int>(share * width), 0, width);
    const std::lock_guard lock(mutex_);
    messages_ << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
              << static_cast<int>(share * 100) << "% " << timeLeft(seconds, share).toStdString() << "\x1b[K"
              << std::flush;
    barShown_ = true;
}

void Console::eraseBar() {
    if (std::exchange(barShown_, false))
        messages_ << "\r\x1b[K" << std::flush;
}

void Console::requireWritten() const {
    if (!answers_)
        throw InputError(tr("cannot write to standard output"));
}

} // namespace puzzlebench::cli
