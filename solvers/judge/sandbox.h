#pragma once

#include "solvers/core/base/platform/process.h"
#include "solvers/core/run/run_control.h"

#include <QByteArray>

namespace puzzlebench::judge {

enum class Confinement { Sandbox, None };

/// What one run of a program may take.
struct Limits {
    /// Of processor time.
    double seconds = 1;
    std::int64_t bytes = std::int64_t{256} << 20;
    /// For each file that it writes, its two output streams included.
    std::int64_t outputBytes = 8 << 20;

    static constexpr int tasks = 256;
    /// A program that only waits is ended too, but one that a busy machine holds up is not.
    double wallSeconds() const { return 3 * seconds + 2; }
};

struct Launch {
    QStringList command;
    /// What the sandbox shows beside the system's own programs and libraries, each at its own path.
    QStringList readable;
    /// Where not empty, it works in this folder and may write there. Otherwise it gets an empty one.
    QString folder;
};

struct Execution {
    enum class Exceeded { Nothing, Time, WallTime, Memory, Output, Tasks };

    Exceeded exceeded = Exceeded::Nothing;
    int status = 0;
    platform::Usage usage;
    QByteArray output;
    QByteArray messages;
};

/// Where the sandbox has the system's programs.
QStringList systemFolders();

/// Why no sandbox can be had on this machine; empty where one can.
QString sandboxFault();

/// Throws Stopped on request, once the program has ended.
Execution execute(const Launch& launch, const QByteArray& input, const Limits& limits,
                  Confinement confinement, const std::stop_token& stop);

} // namespace puzzlebench::judge
