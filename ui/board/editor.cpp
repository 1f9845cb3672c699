#include "ui/board/editor.h"

namespace puzzlebench {

int Editor::spotAt(QPointF point) const {
    for (int spot = spots() - 1; spot >= 0; --spot)
        if (spotRect(spot).contains(point))
            return spot;
    return noSlot;
}

} // namespace puzzlebench
