#include "ui/puzzles/sudoku/coach/difficulty_graph.h"

#include "solvers/puzzles/sudoku/logic/wording.h"
#include "ui/drawing/canvas.h"
#include "ui/puzzles/sudoku/drawing/graphic_painter.h"

#include <QMouseEvent>

namespace puzzlebench::sudoku {

DifficultyGraph::DifficultyGraph() {
    setObjectName("difficulty");
    setAccessibleName(Tr::tr("The rating of each step"));
    setFixedHeight(92);
}

void DifficultyGraph::setRatings(std::vector<logic::Rating> ratings) {
    ratings_ = std::move(ratings);
    update();
}

void DifficultyGraph::setCurrent(int step) {
    current_ = step;
    update();
}

void DifficultyGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(palette());
    QPainter device(this);
    Canvas canvas(device, theme, {}, 1, rect());
    canvas.box(rect(), {.fill = theme.paper, .radius = 4});
    if (ratings_.empty())
        return;
    const logic::Rating most = std::ranges::max(ratings_);
    const QRectF room = plot();
    canvas.line(room.topLeft(), room.topRight(), theme.line);
    canvas.text({0, 0, room.left() - 4, 16}, logic::ratingText(most),
                {.size = 11, .colour = theme.muted, .align = Qt::AlignRight});
    const double pitch = room.width() / static_cast<double>(ratings_.size());
    for (int step = 0; step < std::ssize(ratings_); ++step) {
        const double height = room.height() * ratings_[step] / most;
        canvas.box({room.left() + step * pitch, room.bottom() - height, std::max(pitch * 0.8, 1.0), height},
                   {.fill = step == current_ ? theme.guess : veil(theme.accent, 0.7)});
    }
}

void DifficultyGraph::mousePressEvent(QMouseEvent* event) {
    const auto count = static_cast<int>(ratings_.size());
    if (count > 0)
        Q_EMIT clicked(
            std::clamp(static_cast<int>((event->position().x() - plot().left()) / plot().width() * count), 0,
                       count - 1));
}

} // namespace puzzlebench::sudoku
