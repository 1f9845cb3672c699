#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::sudoku {

const View& view();

} // namespace puzzlebench::sudoku
