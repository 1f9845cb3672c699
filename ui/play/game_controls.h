#pragma once

// The controls that every game has. Each shows while BoardWidget::game() is not null.

class QWidget;

namespace puzzlebench {

#ifdef Q_OS_MACOS
/// The Control key, since Command+H hides the window.
inline constexpr Qt::Modifier hintModifier = Qt::META;
#else
inline constexpr Qt::Modifier hintModifier = Qt::CTRL;
#endif

class BoardWidget;
class ReplayBar;

/// The level, the time and Pause. It is what makes the clock tick.
QWidget* makeClockRow(BoardWidget& board);
/// Hint, the check, and the menu More.
QWidget* makeHelpRow(BoardWidget& board, ReplayBar& replay);

/// Takes back all moves and the time, as one step that can be undone.
void restartGame(BoardWidget& board);

} // namespace puzzlebench
