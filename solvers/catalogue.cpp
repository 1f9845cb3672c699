#include "solvers/catalogue.h"

#include "solvers/puzzles/balls/puzzle.h"
#include "solvers/puzzles/bottles/puzzle.h"
#include "solvers/puzzles/briquettes/puzzle.h"
#include "solvers/puzzles/candles/puzzle.h"
#include "solvers/puzzles/compression/puzzle.h"
#include "solvers/puzzles/equations/puzzle.h"
#include "solvers/puzzles/groups/puzzle.h"
#include "solvers/puzzles/lots/puzzle.h"
#include "solvers/puzzles/pyramid/puzzle.h"
#include "solvers/puzzles/stamps/puzzle.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench {

const Catalogue& catalogue() {
    static const Catalogue kinds{
        &tiles::kind(),     &sudoku::kind(),      &stamps::kind(),     &pyramid::kind(),
        &equations::kind(), &groups::kind(),      &lots::kind(),       &balls::kind(),
        &bottles::kind(),   &compression::kind(), &briquettes::kind(), &candles::kind(),
    };
    return kinds;
}

} // namespace puzzlebench
