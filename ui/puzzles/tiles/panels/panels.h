#pragma once

#include "solvers/puzzles/tiles/model/puzzle.h"
#include "ui/board/board_widget.h"

namespace puzzlebench::tiles {

inline std::shared_ptr<const Tiles> tilesOf(const BoardWidget& board) {
    return std::static_pointer_cast<const Tiles>(board.workspace().puzzle());
}

/// Two buttons above the answer, each of which opens one of the pages below.
QWidget* makeToolsPanel(BoardWidget& board);
QWidget* makeBestBoardPage(BoardWidget& board);
QWidget* makeDesignPage(BoardWidget& board);

void askForLegend(BoardWidget& board);
void proposeUniqueness(BoardWidget& board);
void askWhatToPrint(BoardWidget& board);

} // namespace puzzlebench::tiles
