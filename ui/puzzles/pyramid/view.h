#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::pyramid {

const View& view();

} // namespace puzzlebench::pyramid
