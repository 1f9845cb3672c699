#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::stamps {

const View& view();

} // namespace puzzlebench::stamps
