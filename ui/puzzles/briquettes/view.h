#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::briquettes {

const View& view();

} // namespace puzzlebench::briquettes
