#pragma once

#include "ui/board/editor.h"

namespace puzzlebench::tiles {

/// The editor of the Play view, which drags, turns and swaps the tiles.
std::unique_ptr<Editor> makePlayer(EditorHost& host);
/// A new set of the open one's size and rules, with one solution.
void dealSet(BoardWidget& board);

} // namespace puzzlebench::tiles
