#include "ui/puzzles/sudoku/editing/clock.h"

namespace puzzlebench::sudoku {

QString Clock::text() const {
    const auto twoDigits = [](qint64 number) { return QString::number(number).rightJustified(2, '0'); };
    const QString minutes = seconds_ < 3600
                                ? QString::number(seconds_ / 60)
                                : QString::number(seconds_ / 3600) + ':' + twoDigits(seconds_ / 60 % 60);
    return minutes + ':' + twoDigits(seconds_ % 60);
}

void Clock::tick() {
    if (seconds_ < kind().field("seconds").most)
        ++seconds_;
}

void Clock::reset() {
    seconds_ = 0;
    running_ = false;
    newGame_.reset();
}

void Clock::follow(const PuzzlePtr& puzzle) {
    if (const auto resumed = left_.extract(puzzle))
        newGame_ = resumed.mapped();
    if (newGame_) {
        std::erase_if(left_, [](const auto& game) { return game.first.expired(); });
        left_[current_] = std::exchange(seconds_, *newGame_);
        newGame_.reset();
        running_ = false;
    }
    current_ = puzzle;
}

} // namespace puzzlebench::sudoku
