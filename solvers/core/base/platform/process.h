#pragma once

// Running another program under watch. QProcess cannot tell how much processor time and memory a program
// took.

#include <QStringList>

#include <cstdint>
#include <functional>

namespace puzzlebench::platform {

/// Of a process together with all that it has started.
struct Usage {
    double processorSeconds = 0;
    double wallSeconds = 0;
    /// Resident, at the most.
    std::int64_t bytes = 0;
    /// Processes and threads, at the most.
    int tasks = 0;
};

struct Process {
    /// The first word is a path. That program must start the real one as its child, and end when the child
    /// does.
    QStringList command;
    /// Empty for this program's own.
    QString folder;
    /// The files for its standard streams.
    QString input;
    QString output;
    QString messages;
};

struct Exit {
    /// As a shell gives it: above 128 for a signal.
    int status = 0;
    Usage usage;
};

/// "Segmentation fault".
QString signalName(int signal);

/// Asks `mayGoOn` about fifty times a second, and kills the process once that says no. Throws an InputError
/// where it cannot be started, and a UsageError on any system but Linux.
Exit runProcess(const Process& process, const std::function<bool(const Usage&)>& mayGoOn);

} // namespace puzzlebench::platform
