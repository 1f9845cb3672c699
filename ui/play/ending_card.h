#pragma once

#include "ui/play/replay_bar.h"

namespace puzzlebench {

/// Says how a game has ended and offers what to do next. A winning move also throws confetti over the board.
/// `nextRow` opens the next puzzle of the tab's table.
QWidget* makeEndingCard(BoardWidget& board, ReplayBar& replay, std::function<void()> nextRow);

} // namespace puzzlebench
