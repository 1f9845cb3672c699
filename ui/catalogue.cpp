#include "ui/catalogue.h"

#include "ui/puzzles/balls/view.h"
#include "ui/puzzles/bottles/view.h"
#include "ui/puzzles/briquettes/view.h"
#include "ui/puzzles/candles/view.h"
#include "ui/puzzles/compression/view.h"
#include "ui/puzzles/equations/view.h"
#include "ui/puzzles/groups/view.h"
#include "ui/puzzles/lots/view.h"
#include "ui/puzzles/pyramid/view.h"
#include "ui/puzzles/stamps/view.h"
#include "ui/puzzles/sudoku/view.h"
#include "ui/puzzles/tiles/view.h"

#include <algorithm>

namespace puzzlebench {

const std::vector<const View*>& views() {
    static const std::vector<const View*> all{
        &tiles::view(),     &sudoku::view(),      &stamps::view(),     &pyramid::view(),
        &equations::view(), &groups::view(),      &lots::view(),       &balls::view(),
        &bottles::view(),   &compression::view(), &briquettes::view(), &candles::view(),
    };
    return all;
}

const View& viewOf(const Kind& kind) {
    return **std::ranges::find(views(), &kind, &View::kind);
}

} // namespace puzzlebench
