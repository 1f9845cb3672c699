#include "ui/workspace/clock.h"

#include "solvers/collection/table.h"
#include "solvers/core/model/game_fields.h"

namespace puzzlebench {

QString Clock::text() const {
    return collection::clockTime(seconds_);
}

void Clock::tick() {
    if (seconds_ < secondsField().most)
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
    paused_ = false;
    current_ = puzzle;
}

} // namespace puzzlebench
