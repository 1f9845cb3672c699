#include "solvers/core/base/errors.h"
#include "solvers/core/base/platform/process.h"
#include "solvers/core/base/text.h"

namespace puzzlebench::platform {

QString signalName(int signal) {
    return QString::number(signal);
}

// A verdict needs the time and memory of all of a program's processes, which are read from Linux's /proc.
Exit runProcess(const Process& /*process*/, const std::function<bool(const Usage&)>& /*mayGoOn*/) {
    throw UsageError(Tr::tr("programs can be judged only on Linux"));
}

} // namespace puzzlebench::platform
