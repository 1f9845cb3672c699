#include "solvers/catalogue.h"

#include "solvers/balls/puzzle.h"
#include "solvers/bottles/puzzle.h"
#include "solvers/briquettes/puzzle.h"
#include "solvers/candles/puzzle.h"
#include "solvers/compression/puzzle.h"
#include "solvers/equations/puzzle.h"
#include "solvers/groups/puzzle.h"
#include "solvers/lots/puzzle.h"
#include "solvers/pyramid/puzzle.h"
#include "solvers/stamps/puzzle.h"
#include "solvers/sudoku/puzzle.h"
#include "solvers/tiles/puzzle.h"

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
