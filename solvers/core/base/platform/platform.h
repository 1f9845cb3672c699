#pragma once

// All that neither the standard library nor Qt offers. No file outside this folder calls the operating
// system.

#include <QByteArrayView>

#include <cstddef>
#include <cstdint>

namespace puzzlebench::platform {

/// The least of the machine's memory, the limits of this process's control groups, and what its resource
/// limits still leave.
std::int64_t usableMemory();

/// How many threads may each start as many again before their stacks strain a limit on the address space.
int mostThreads();

/// Call first in a program. Where a library that cannot recover runs out of memory, the program then ends
/// with this status and a message, and does not abort.
void prepareForMemoryLimits(int exitStatus);

/// Memory that is not cleared. Much of it comes in large pages, which are far quicker to touch for the first
/// time and to give back. Throws std::bad_alloc.
void* allocateTable(std::size_t bytes);
void freeTable(void* table);

/// Whether a read from this file descriptor would still have to wait after so long.
bool staysEmpty(int descriptor, int milliseconds);

/// Call before the standard streams are used. It makes their pipes larger, and lets a signal that ends the
/// program wait for writeOutput.
void prepareStandardStreams();
bool outputIsTerminal();
bool errorIsTerminal();
/// Writes to standard output, and returns whether that succeeded. Except on Windows, a signal cannot end the
/// program between the start and the end of a line of the text.
bool writeOutput(QByteArrayView text);

} // namespace puzzlebench::platform
