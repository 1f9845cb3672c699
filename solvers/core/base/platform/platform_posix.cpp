// For Linux and macOS. The files under /proc and /sys are missing on macOS, which then means no limit.

#include "solvers/core/base/big_int.h"
#include "solvers/core/base/platform/platform.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puzzlebench::platform {
namespace {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

/// The first word of a file; "max" and a missing file both mean that there is no limit.
std::int64_t limitIn(const std::filesystem::path& file) {
    std::int64_t bytes = 0;
    return std::ifstream(file) >> bytes ? bytes : unlimited;
}

/// A container or a service sees all of the machine's pages, but is killed at the limit of any group above
/// it.
std::int64_t controlGroupLimit() {
    std::int64_t least = unlimited;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool version1 = line.find(":memory:") != std::string::npos;
        if (!version1 && !line.starts_with("0::"))
            continue;
        std::filesystem::path folder = version1 ? "/sys/fs/cgroup/memory" : "/sys/fs/cgroup";
        const char* const file = version1 ? "memory.limit_in_bytes" : "memory.max";
        least = std::min(least, limitIn(folder / file));
        for (const auto& name : std::filesystem::path(line.substr(line.find('/') + 1)))
            least = std::min(least, limitIn((folder /= name) / file));
    }
    return least;
}

std::int64_t measureAddressSpaceLeft() {
    // In pages: the whole address space comes first, and the data with the stack sixth.
    std::array<std::int64_t, 6> used{};
    std::ifstream status("/proc/self/statm");
    for (std::int64_t& pages : used)
        status >> pages;
    std::int64_t left = unlimited;
    for (const auto& [resource, pages] : {std::pair(RLIMIT_AS, used.front()), {RLIMIT_DATA, used.back()}})
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur < rlim_t{unlimited})
            left = std::min(left, static_cast<std::int64_t>(limit.rlim_cur) - pages * sysconf(_SC_PAGESIZE));
    return std::max<std::int64_t>(left, 0);
}

std::int64_t addressSpaceLeft() {
    static const std::int64_t atFirstUse = measureAddressSpaceLeft();
    return atFirstUse;
}

/// Nothing is being written, something is, or else the number of a signal that is to end the program.
constexpr int outputIdle = 0;
constexpr int outputBusy = -1;
std::atomic<int> outputState = outputIdle;

void endBy(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void onSignal(int signal) {
    if (signal == SIGALRM) {
        endBy(outputState);
    } else if (const int before = outputState.exchange(signal); before == outputIdle) {
        endBy(signal);
    } else if (before == outputBusy) {
        std::signal(SIGALRM, onSignal); // the reader of a pipe may never take the rest
        alarm(1);
    }
}

bool writeUninterrupted(QByteArrayView text) {
    if (int idle = outputIdle; !outputState.compare_exchange_strong(idle, outputBusy))
        endBy(idle);
    while (!text.isEmpty()) {
        const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
        if (written < 0 && errno != EINTR)
            break;
        text = text.sliced(std::max<ssize_t>(written, 0));
    }
    if (int busy = outputBusy; !outputState.compare_exchange_strong(busy, outputIdle))
        endBy(busy);
    return text.isEmpty();
}

bool outputIsPipe() {
    struct stat status{};
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

} // namespace

std::int64_t usableMemory() {
    const std::int64_t machine = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    return std::min({machine, controlGroupLimit(), addressSpaceLeft()});
}

int mostThreads() {
    constexpr double stackBytes = 8 << 20;
    const double stacks = static_cast<double>(addressSpaceLeft()) / 4 / stackBytes;
    return static_cast<int>(std::clamp(std::sqrt(stacks), 1.0, 1024.0));
}

void prepareForMemoryLimits(int exitStatus) {
    exitWhereGmpLacksMemory(exitStatus);
#ifdef M_ARENA_MAX
    if (measureAddressSpaceLeft() != unlimited)
        mallopt(M_ARENA_MAX, 1); // each further arena would reserve 64 MB of addresses
#endif
}

void* allocateTable(std::size_t bytes) {
    constexpr std::size_t largePage = 2 << 20;
    const std::size_t unit = bytes >= largePage ? largePage : 64;
    const std::size_t rounded = (bytes + unit - 1) / unit * unit;
    void* const table = std::aligned_alloc(unit, rounded);
    if (!table)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (unit == largePage)
        madvise(table, rounded, MADV_HUGEPAGE);
#endif
    return table;
}

void freeTable(void* table) {
    std::free(table);
}

bool staysEmpty(int descriptor, int milliseconds) {
    pollfd readable{.fd = descriptor, .events = POLLIN};
    return poll(&readable, 1, milliseconds) == 0;
}

void prepareStandardStreams() {
#ifdef F_SETPIPE_SZ
    // A pipe of the usual size holds a fraction of a batch, so its other end would idle while that is solved.
    // On anything but a pipe this fails, and does no harm.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
        fcntl(stream, F_SETPIPE_SZ, 1 << 20);
#endif
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, onSignal) == SIG_IGN)
            std::signal(signal, SIG_IGN); // as under nohup
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) == 1;
}

bool errorIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

bool writeOutput(QByteArrayView text) {
    // A pipe takes a piece of this size whole or not at all, even where its reader has stalled.
    static const qsizetype pieceSize = outputIsPipe() ? PIPE_BUF : 1 << 20;
    while (!text.isEmpty()) {
        qsizetype end = text.size() <= pieceSize ? text.size() : text.first(pieceSize).lastIndexOf('\n') + 1;
        if (end == 0)
            end = text.indexOf('\n') + 1;
        const QByteArrayView piece = end == 0 ? text : text.first(end);
        if (!writeUninterrupted(piece))
            return false;
        text = text.sliced(piece.size());
    }
    return true;
}

} // namespace puzzlebench::platform
