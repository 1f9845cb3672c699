#include "solvers/core/base/big_int.h"
#include "solvers/core/base/platform/platform.h"

#include <QThread>

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <qt_windows.h>

#include <cstdio>
#include <new>

namespace puzzlebench::platform {

std::int64_t usableMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return static_cast<std::int64_t>(status.ullTotalPhys);
}

int mostThreads() {
    return 1024;
}

void prepareForMemoryLimits(int exitStatus) {
    exitWhereGmpLacksMemory(exitStatus);
}

void* allocateTable(std::size_t bytes) {
    void* const table = _aligned_malloc(bytes, 64);
    if (!table)
        throw std::bad_alloc();
    return table;
}

void freeTable(void* table) {
    _aligned_free(table);
}

bool staysEmpty(int descriptor, int milliseconds) {
    auto* const file =
        reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); // NOLINT(performance-no-int-to-ptr)
    const auto isEmpty = [file] {
        DWORD waiting = 0;
        return PeekNamedPipe(file, nullptr, 0, nullptr, &waiting, nullptr)
                   ? waiting == 0
                   : GetFileType(file) == FILE_TYPE_CHAR;
    };
    if (!isEmpty())
        return false;
    QThread::msleep(milliseconds);
    return isEmpty();
}

void prepareStandardStreams() {
    for (std::FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

bool outputIsTerminal() {
    return _isatty(_fileno(stdout)) != 0;
}

bool errorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

bool writeOutput(QByteArrayView text) {
    const auto size = static_cast<std::size_t>(text.size());
    return std::fwrite(text.data(), 1, size, stdout) == size && std::fflush(stdout) == 0;
}

} // namespace puzzlebench::platform
