#include "solvers/judge/sandbox.h"

#include "solvers/core/base/errors.h"
#include "solvers/core/base/text.h"
#include "solvers/files/saving.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>

namespace puzzlebench::judge {
namespace {

constexpr const char* scratch = "/scratch";

/// The system's programs and libraries, and of /etc only what they need to start.
QStringList systemMounts() {
    QStringList mounts;
    QStringList paths{
        "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
    for (const QFileInfo& java : QDir("/etc").entryInfoList({"java*"}))
        paths.append(java.filePath());
    for (const QString& path : paths)
        if (const QFileInfo entry(path); entry.isSymLink())
            mounts += {"--symlink", entry.symLinkTarget(), path};
        else
            mounts += {"--ro-bind-try", path, path};
    // An installed workbench would tell the answers.
    for (const QString& folder : systemFolders())
        for (const QFileInfo& own :
             QDir(folder).entryInfoList({"puzzlebench*"}, QDir::Files | QDir::NoSymLinks))
            mounts += {"--ro-bind", "/dev/null", own.canonicalFilePath()};
    return mounts;
}

QStringList bubblewrap(const Launch& launch) {
    constexpr int scratchBytes = 64 << 20;
    const QString folder = launch.folder.isEmpty() ? scratch : launch.folder;
    // The shell is the first process of its namespace: when it ends, the kernel ends all the others.
    QStringList command{QStandardPaths::findExecutable("bwrap"),
                        "--unshare-all",
                        "--unshare-user",
                        "--disable-userns",
                        "--as-pid-1",
                        "--die-with-parent",
                        "--cap-drop",
                        "ALL",
                        "--clearenv"};
    for (const auto& [name, value] : std::initializer_list<std::pair<QString, QString>>{
             {"PATH", systemFolders().join(':')}, {"HOME", folder}, {"TMPDIR", folder}, {"LANG", "C.UTF-8"}})
        command += {"--setenv", name, value};
    command += systemMounts();
    command +=
        {"--proc", "/proc", "--dev", "/dev", "--size", QString::number(scratchBytes), "--tmpfs", scratch};
    for (const QString& path : launch.readable)
        command += {"--ro-bind", path, path};
    if (!launch.folder.isEmpty())
        command += {"--bind", folder, folder};
    for (const char* path : {"/proc", "/dev", "/"})
        command += {"--remount-ro", path};
    return command + QStringList{"--chdir", folder, "--"};
}

/// The kernel's own limits hold even if this program is killed. The stack may take all of the memory, as in
/// contests.
QStringList shellWithLimits(const Limits& limits, Confinement confinement) {
    QString script = QString("ulimit -c 0; ulimit -t %1; ulimit -f %2; ulimit -s %3 2>/dev/null; ")
                         .arg(static_cast<qint64>(std::ceil(limits.wallSeconds())) + 1)
                         .arg(limits.outputBytes / 512 + 1)
                         .arg(std::min<std::int64_t>(limits.bytes >> 10, 1 << 20));
    // Outside a namespace, this would count all of the user's processes. Shells differ in its letter.
    if (confinement == Confinement::Sandbox)
        script += QString("ulimit -n 128; ulimit -u %1 2>/dev/null || ulimit -p %1; ").arg(Limits::tasks + 8);
    return {"/bin/sh", "-c", script + R"("$@"; exit $?)", "judge"};
}

Execution::Exceeded excessOf(const platform::Usage& usage, const platform::Process& process,
                             const Limits& limits) {
    using enum Execution::Exceeded;
    if (std::max(QFileInfo(process.output).size(), QFileInfo(process.messages).size()) > limits.outputBytes)
        return Output;
    if (usage.tasks > Limits::tasks)
        return Tasks;
    if (usage.bytes > limits.bytes)
        return Memory;
    if (usage.processorSeconds > limits.seconds)
        return Time;
    return usage.wallSeconds > limits.wallSeconds() ? WallTime : Nothing;
}

} // namespace

QStringList systemFolders() {
    return {"/usr/local/bin", "/usr/bin", "/bin"};
}

QString sandboxFault() {
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return Tr::tr("bubblewrap (bwrap) is not installed");
    const Execution trial = execute({{"true"}}, {}, {.seconds = 10}, Confinement::Sandbox, {});
    if (trial.status == 0)
        return {};
    return Tr::tr("bubblewrap cannot make a sandbox here (%1)")
        .arg(printable(QString::fromUtf8(trial.messages).simplified()));
}

Execution execute(const Launch& launch, const QByteArray& input, const Limits& limits,
                  Confinement confinement, const std::stop_token& stop) {
    const QTemporaryDir streams(QDir::temp().filePath("puzzlebench-XXXXXX"));
    if (!streams.isValid())
        throw InputError(Tr::tr("cannot make a temporary folder: %1").arg(streams.errorString()));
    const bool confined = confinement == Confinement::Sandbox;
    const platform::Process process{.command = (confined ? bubblewrap(launch) : QStringList()) +
                                               shellWithLimits(limits, confinement) + launch.command,
                                    .folder = launch.folder,
                                    .input = streams.filePath("input"),
                                    .output = streams.filePath("output"),
                                    .messages = streams.filePath("messages")};
    saveScratch(process.input, input);
    platform::Usage atLastGrowth;
    const platform::Exit exit = platform::runProcess(process, [&](const platform::Usage& usage) {
        // Fresh memory is slow on a virtual machine, which must not turn "memory limit" into "time limit".
        atLastGrowth = usage.bytes > atLastGrowth.bytes + (4 << 20) ? usage : atLastGrowth;
        const bool grows =
            usage.wallSeconds < std::min(atLastGrowth.wallSeconds + 0.25, limits.wallSeconds());
        const Execution::Exceeded excess = excessOf(usage, process, limits);
        return !stop.stop_requested() &&
               (excess == Execution::Exceeded::Nothing || (excess == Execution::Exceeded::Time && grows));
    });
    if (stop.stop_requested())
        throw Stopped(Tr::tr("stopped"));
    return {excessOf(exit.usage, process, limits), exit.status, exit.usage, loadBytes(process.output),
            loadBytes(process.messages)};
}

} // namespace puzzlebench::judge
