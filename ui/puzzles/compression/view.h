#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::compression {

const View& view();

} // namespace puzzlebench::compression
