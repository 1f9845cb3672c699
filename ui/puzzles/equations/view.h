#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::equations {

const View& view();

} // namespace puzzlebench::equations
