#include "solvers/puzzles/sudoku/logic/move_store.h"

#include <map>
#include <mutex>

namespace puzzlebench::sudoku::logic {
namespace {

constexpr Value runsKept = 16;
constexpr Value movesInRun = Value{1} << 32;

struct Shelf {
    std::mutex mutex;
    Value runs = 0;
    std::map<Value, std::shared_ptr<const Move>> moves;
};

Shelf& shelf() {
    static Shelf shared;
    return shared;
}

} // namespace

Value MoveStore::keep(Move move) {
    const std::lock_guard lock(shelf().mutex);
    auto& moves = shelf().moves;
    if (run_ == 0) {
        run_ = ++shelf().runs;
        moves.erase(moves.begin(), moves.lower_bound((run_ - runsKept + 1) * movesInRun));
    }
    const Value number = run_ * movesInRun + kept_++;
    moves.emplace(number, std::make_shared<const Move>(std::move(move)));
    return number;
}

std::shared_ptr<const Move> MoveStore::find(Value number) {
    const std::lock_guard lock(shelf().mutex);
    const auto found = shelf().moves.find(number);
    return found == shelf().moves.end() ? nullptr : found->second;
}

} // namespace puzzlebench::sudoku::logic
