#include "solvers/puzzles/sudoku/search/tuned/bands.h"
#include "solvers/puzzles/sudoku/search/tuned/solver.h"

namespace puzzlebench::sudoku::tuned {
namespace {

using Found = std::optional<std::vector<Marks>>;

Found searchDepthFirst(const Marks& marks, int most, int mostGuesses) {
    std::array<Bands, cellCount + 1> stack; // each guess settles a cell
    std::vector<Marks> found;
    Bands position(marks);
    for (std::size_t waiting = 0;;) {
        const Bands::State state = position.narrow();
        if (state == Bands::State::Open) {
            if (mostGuesses-- == 0)
                return std::nullopt;
            position.split(stack[waiting++]);
            continue;
        }
        if (state == Bands::State::Solved)
            found.push_back(position.marks());
        if (waiting == 0 || std::ssize(found) >= most)
            return found;
        position = stack[--waiting];
    }
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] Found searchWithAvx2(const Marks& marks, int most,
                                                                           int mostGuesses) {
    return searchDepthFirst(marks, most, mostGuesses);
}
#endif

} // namespace

Found solveAlone(const Marks& marks, int most, int mostGuesses,
                 [[maybe_unused]] InstructionSet instructions) {
#ifdef __x86_64__
    if (instructions == InstructionSet::Avx2)
        return searchWithAvx2(marks, most, mostGuesses);
#endif
    return searchDepthFirst(marks, most, mostGuesses);
}

} // namespace puzzlebench::sudoku::tuned
