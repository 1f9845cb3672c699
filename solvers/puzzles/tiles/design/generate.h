#pragma once

#include "solvers/core/model/generator.h"

namespace puzzlebench::tiles {

/// Makes sets of different tiles with one solution, up to turning the board where tiles rotate.
Generator setGenerator();

} // namespace puzzlebench::tiles
