#pragma once

#include "solvers/puzzles/compression/puzzle.h"

namespace puzzlebench::compression {

extern const char* const scanInWords;
extern const char* const fenwickInWords;

Finding scanBack(const Compression& compression, Monitor& monitor);
Finding countMarks(const Compression& compression, Monitor& monitor);
Finding moveToEnd(const Compression& compression, Monitor& monitor);

} // namespace puzzlebench::compression
