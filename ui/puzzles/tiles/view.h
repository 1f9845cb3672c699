#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::tiles {

const View& view();

} // namespace puzzlebench::tiles
