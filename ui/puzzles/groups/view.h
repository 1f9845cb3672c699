#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::groups {

const View& view();

} // namespace puzzlebench::groups
