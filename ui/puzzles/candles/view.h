#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::candles {

const View& view();

} // namespace puzzlebench::candles
