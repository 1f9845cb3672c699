#pragma once

#include "ui/board/board_widget.h"

class QLabel;
class QSlider;

namespace puzzlebench {

class IconButton;

/// Takes the board through the player's own moves. It shows only meanwhile, and changes nothing.
class ReplayBar : public QWidget {
public:
    explicit ReplayBar(BoardWidget& board);

    bool hasMoves() const;
    void start();

private:
    void showMove(int move);
    void setRunning(bool running);

    BoardWidget& board_;
    /// Before the first of the positions.
    std::vector<QJsonObject> stages_;
    std::vector<PuzzlePtr> positions_;
    IconButton* running_;
    QSlider* slider_;
    QLabel* count_;
    QTimer steps_;
};

} // namespace puzzlebench
