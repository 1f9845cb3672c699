#pragma once

#include "ui/drawing/painter.h"
#include "ui/workspace/solution_pager.h"

#include <QWidget>

class QGridLayout;

namespace puzzlebench {

class Thumbnail;

/// A page of solutions in small, in as many columns as suit their shape.
class ThumbnailGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr int pageSize = SolutionPager::pageSize;

    ThumbnailGrid();

    /// Hides where there are none.
    void showPage(const PainterPtr& painter, std::span<const Scene> scenes, const BigInt& firstNumber);
    /// Counting from 0; none for noSlot.
    void mark(int place);

Q_SIGNALS:
    void clicked(int place);

private:
    QGridLayout* grid_;
    std::array<Thumbnail*, pageSize> thumbnails_{};
};

} // namespace puzzlebench
