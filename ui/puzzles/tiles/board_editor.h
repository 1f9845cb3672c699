#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::tiles {

/// Pins and turns tiles, and recolours them in the tray.
std::unique_ptr<Editor> makeBoardEditor(EditorHost& host);

} // namespace puzzlebench::tiles
