#pragma once

#include "ui/board/board_widget.h"
#include "ui/running/runner.h"

class QGridLayout;
class QLabel;
class QLineEdit;

namespace puzzlebench {

class IconButton;
class Thumbnail;

/// Steps through the solutions of an answered puzzle, a page at a time, and puts the chosen one on the board.
class SolutionsPanel : public QWidget {
    Q_OBJECT

public:
    SolutionsPanel(const Runner& runner, BoardWidget& board);

    bool isFetching() const { return fetching_.isRunning(); }
    void stopWork();
    void stepBy(int solutions);

Q_SIGNALS:
    void fetchingChanged();

private:
    static constexpr int pageSize = 6;

    void followRunner();
    void countAll();
    void goToTyped();
    void goTo(const BigInt& number);
    void takePage(const BigInt& first, std::vector<Board> boards);
    void arrangeThumbnails();
    void showCurrent();
    void showPosition();

    const Runner& runner_;
    BoardWidget& board_;
    IconButton* previous_;
    IconButton* next_;
    QLineEdit* number_;
    QLabel* total_;
    QLabel* line_;
    QGridLayout* thumbnailGrid_;
    std::array<Thumbnail*, pageSize> thumbnails_{};

    BigInt current_;
    BigInt known_; ///< how many there are, or are at least
    bool knownExactly_ = true;
    BigInt pageStart_;
    std::vector<Board> page_;
    Job fetching_;
    Job counting_;
};

} // namespace puzzlebench
