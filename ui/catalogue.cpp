#include "ui/catalogue.h"

#include "ui/balls/view.h"
#include "ui/bottles/view.h"
#include "ui/briquettes/view.h"
#include "ui/candles/view.h"
#include "ui/compression/view.h"
#include "ui/equations/view.h"
#include "ui/groups/view.h"
#include "ui/lots/view.h"
#include "ui/pyramid/view.h"
#include "ui/stamps/view.h"
#include "ui/sudoku/view.h"
#include "ui/tiles/view.h"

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
