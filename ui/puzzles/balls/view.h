#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::balls {

const View& view();

} // namespace puzzlebench::balls
