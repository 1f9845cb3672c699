#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::bottles {

const View& view();

} // namespace puzzlebench::bottles
