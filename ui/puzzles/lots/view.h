#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::lots {

const View& view();

} // namespace puzzlebench::lots
