#include "solvers/core/base/errors.h"
#include "solvers/core/base/platform/process.h"
#include "solvers/core/base/text.h"

#include <QDir>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <fstream>
#include <set>

namespace puzzlebench::platform {
namespace {

struct Member {
    pid_t id = 0;
    pid_t parent = 0;
    pid_t session = 0;
    /// With those of the children that it has waited for.
    std::int64_t ticks = 0;
    int threads = 0;
    std::int64_t pages = 0;
};

std::vector<Member> everyProcess() {
    std::vector<Member> processes;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort)) {
        std::string line;
        std::getline(std::ifstream("/proc/" + name.toStdString() + "/stat"), line, '\0');
        // The program's name, in brackets, may hold anything. The numbers are those of proc(5).
        const QByteArrayList words = QByteArray::fromStdString(line.substr(line.rfind(')') + 1)).split(' ');
        const auto field = [&](int number) { return words.value(number - 2).toLongLong(); };
        processes.push_back({name.toInt(), static_cast<pid_t>(field(4)), static_cast<pid_t>(field(6)),
                             field(14) + field(15) + field(16) + field(17), static_cast<int>(field(20)),
                             field(24)});
    }
    return processes;
}

/// The root's descendants and the orphans in its session, parents before their children.
std::vector<Member> familyOf(pid_t root) {
    std::vector<Member> others = everyProcess();
    std::vector<Member> family;
    std::set<pid_t> ids{root};
    const auto adopt = [&](const Member& process) {
        const bool belongs = process.id != root && (process.session == root || ids.contains(process.parent));
        if (belongs) {
            family.push_back(process);
            ids.insert(process.id);
        }
        return belongs;
    };
    while (std::erase_if(others, adopt) > 0) {
    }
    return family;
}

void addSample(Usage& usage, const std::vector<Member>& family) {
    Member all;
    for (const Member& member : family) {
        all.ticks += member.ticks;
        all.threads += member.threads;
        all.pages += member.pages;
    }
    const double seconds = static_cast<double>(all.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.processorSeconds = std::max(usage.processorSeconds, seconds);
    usage.bytes = std::max<std::int64_t>(usage.bytes, all.pages * sysconf(_SC_PAGESIZE));
    usage.tasks = std::max(usage.tasks, all.threads);
}

void addTotals(Usage& usage, const rusage& totals) {
    double seconds = 0;
    for (const timeval& time : {totals.ru_utime, totals.ru_stime})
        seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    usage.processorSeconds = std::max(usage.processorSeconds, seconds);
    // A child begins with its parent's peak, so only a higher one is its own.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (totals.ru_maxrss > own.ru_maxrss)
        usage.bytes = std::max(usage.bytes, std::int64_t{totals.ru_maxrss} * 1024);
}

pid_t spawn(const Process& process) {
    QByteArrayList words;
    std::vector<char*> arguments;
    for (const QString& word : process.command)
        words.append(QFile::encodeName(word));
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    constexpr int anew = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, QFile::encodeName(process.input), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, QFile::encodeName(process.output), anew, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, QFile::encodeName(process.messages), anew, 0600);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    if (!process.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&files, QFile::encodeName(process.folder));

    // In a session of its own, it cannot reach the user's terminal.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    pid_t id = 0;
    const int error = posix_spawn(&id, arguments.front(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0)
        throw InputError(Tr::tr("cannot start %1: %2").arg(process.command.front(), qt_error_string(error)));
    return id;
}

} // namespace

QString signalName(int signal) {
    return strsignal(signal);
}

Exit runProcess(const Process& process, const std::function<bool(const Usage&)>& mayGoOn) {
    using Clock = std::chrono::steady_clock;
    constexpr int waitsBetweenSamples = 20;
    const Clock::time_point started = Clock::now();
    const pid_t root = spawn(process);
    Exit exit;
    rusage totals{};
    bool ending = false;
    int status = 0;
    for (int waits = 1; wait4(root, &status, WNOHANG, &totals) == 0; ++waits) {
        poll(nullptr, 0, 1);
        if (waits % waitsBetweenSamples != 0 && !ending)
            continue;
        const std::vector<Member> family = familyOf(root);
        addSample(exit.usage, family);
        exit.usage.wallSeconds = std::chrono::duration<double>(Clock::now() - started).count();
        ending = ending || !mayGoOn(exit.usage);
        // The root is spared, so that its end tells that all the others have ended.
        for (const Member& member : ending ? family : std::vector<Member>())
            kill(member.id, SIGKILL);
    }
    kill(-root, SIGKILL);
    addTotals(exit.usage, totals);
    exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return exit;
}

} // namespace puzzlebench::platform
