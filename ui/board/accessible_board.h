#pragma once

namespace puzzlebench {

class BoardWidget;

/// Shows every board to screen readers as a table of its editor's spots.
void installAccessibleBoards();

/// Tells a screen reader, if one is listening, where the cursor stands and what is there.
void announceCursor(BoardWidget& board, bool anew = false);

} // namespace puzzlebench
