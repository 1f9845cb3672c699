#pragma once

#include "solvers/compression/puzzle.h"

namespace puzzlebench::compression {

Finding scanBack(const Compression& compression, Monitor& monitor);
Finding countMarks(const Compression& compression, Monitor& monitor);

} // namespace puzzlebench::compression
