#pragma once

class QMenu;

namespace puzzlebench {

class PuzzleTab;

/// Lists the puzzles that others have replaced in the tab, the latest first.
void fillEarlierWorkMenu(QMenu& menu, PuzzleTab& tab);

/// Exchanges the tab's puzzle for the one that it has replaced.
void goBackToEarlierPuzzle(PuzzleTab& tab);

} // namespace puzzlebench
