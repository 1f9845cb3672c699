#pragma once

#include "ui/board/editor.h"

namespace puzzlebench {

/// The view of every kind of puzzle, in the order of the tabs.
const std::vector<const View*>& views();

const View& viewOf(const Kind& kind);

} // namespace puzzlebench
