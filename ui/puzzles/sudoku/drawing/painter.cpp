#include "ui/puzzles/sudoku/drawing/painter.h"

#include "solvers/puzzles/sudoku/logic/reason.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"
#include "ui/puzzles/sudoku/drawing/grid_picture.h"

namespace puzzlebench::sudoku {
namespace {

constexpr double gutter = 14;
constexpr double legendHeight = 30;
constexpr double noteHeight = 22;

bool showsLegend(const Scene& scene) {
    // The steps of logic have a legend of their own, under the board.
    return scene.mode != Scene::Mode::Rest && !scene.thumbnail && scene.figure != Draws::Deduction;
}

/// Among several solutions, what matters is which digits they share, and not how a method came by them.
Board boardOf(const Scene& scene) {
    Board board = scene.board;
    for (int cell = 0; scene.differences && cell < std::ssize(board); ++cell) {
        if (originIn(board[cell]) == Origin::Given)
            continue;
        const bool differs = cell < std::ssize(*scene.differences) && (*scene.differences)[cell];
        board[cell] = slotValue(digitIn(board[cell]), differs ? Origin::Guess : Origin::Forced);
    }
    return board;
}

std::vector<std::pair<Origin, QString>> legendOf(const Scene& scene) {
    if (!scene.differences)
        return {{Origin::Given, Tr::tr("given")},
                {Origin::Forced, Tr::tr("forced")},
                {Origin::Guess, Tr::tr("guess")}};
    if (scene.differences->empty())
        return {{Origin::Given, Tr::tr("given")}, {Origin::Forced, Tr::tr("in this solution")}};
    return {{Origin::Given, Tr::tr("given")},
            {Origin::Forced, Tr::tr("in every solution")},
            {Origin::Guess, Tr::tr("differs")}};
}

} // namespace

SudokuPainter::SudokuPainter(const PuzzlePtr& sudoku)
    : PainterOf(sudoku),
      needsRing_(needsRing(puzzle().shape(), allGraphics(puzzle()))),
      usual_(puzzle().layout(), gutter, needsRing_),
      ringed_(puzzle().layout(), gutter, true),
      bare_(puzzle().layout(), 0, needsRing_) {}

const Geometry& SudokuPainter::geometry(const Scene& scene) const {
    const auto* annotations = std::any_cast<Annotations>(&scene.notes);
    if (scene.thumbnail)
        return bare_;
    return annotations && annotations->ring ? ringed_ : usual_;
}

QSizeF SudokuPainter::size(const Scene& scene) const {
    const auto notes = static_cast<double>(scene.thumbnail ? 0 : switchNotes(puzzle().layout()).size());
    const double side = Geometry::side + 2 * Geometry::margin + (scene.thumbnail ? 0 : gutter);
    return {side, side + notes * noteHeight + (showsLegend(scene) ? legendHeight : 0)};
}

Annotations SudokuPainter::annotationsOf(const Scene& scene) const {
    if (const auto* annotations = std::any_cast<Annotations>(&scene.notes))
        return *annotations;
    if (const auto* reason = logic::reasonOf(scene.step))
        return {.marks = reason->candidates, .step = reason->deduction};
    Annotations annotations{.tintByDigit = scene.thumbnail};
    for (int cell = 0; scene.differences && cell < std::ssize(*scene.differences); ++cell)
        if ((*scene.differences)[cell])
            annotations.differing.push_back(cell);
    if (scene.mode == Scene::Mode::Running || puzzle().isPencilMarkGrid())
        annotations.marks = puzzle().allowed();
    if (scene.mode == Scene::Mode::Running) {
        const UnusedDigits unused(puzzle().layout(), scene.board);
        for (int cell = 0; cell < puzzle().shape().cells(); ++cell)
            annotations.marks[cell] &= scene.board[cell] == 0 ? unused.candidates(cell) : 0;
    }
    return annotations;
}

QRectF SudokuPainter::focusRect(const Scene& scene, int slot) const {
    return geometry(scene).cell(slot);
}

void SudokuPainter::paint(Canvas& canvas, const Scene& scene) const {
    GridPicture(canvas, puzzle(), geometry(scene), boardOf(scene), annotationsOf(scene)).paint(scene.step);
    if (scene.thumbnail)
        return;
    paintCoordinates(canvas, geometry(scene));
    paintFooter(canvas, scene);
}

/// Hints and captions name cells by row and column.
void SudokuPainter::paintCoordinates(Canvas& canvas, const Geometry& geometry) const {
    const int size = puzzle().shape().size();
    const TextStyle style{.size = 11.5, .colour = mix(canvas.theme().muted, canvas.theme().paper, 0.15)};
    for (int line = 0; line < size; ++line) {
        const QRectF cell = geometry.cell(line * size + line);
        canvas.text({0, cell.top(), gutter - 1, cell.height()}, QString::number(line + 1), style);
        canvas.text({cell.left(), 0, cell.width(), gutter - 1}, QString::number(line + 1), style);
    }
}

void SudokuPainter::paintFooter(Canvas& canvas, const Scene& scene) const {
    constexpr double gap = 26;
    constexpr double sampleSide = 26;
    const TextStyle style{.size = 14.5, .colour = canvas.theme().muted};
    QRectF line(usual_.whole().left(), usual_.whole().bottom() + 4, Geometry::side, noteHeight);
    for (const QString& note : switchNotes(puzzle().layout())) {
        canvas.text(line, note, style);
        line.translate(0, noteHeight);
    }
    if (!showsLegend(scene))
        return;
    const auto items = legendOf(scene);
    const auto widthOf = [&](const QString& label) {
        return sampleSide + 4 + Canvas::textWidth(label, style);
    };
    double width = -gap;
    for (const auto& [origin, label] : items)
        width += widthOf(label) + gap;
    QRectF sample(line.center().x() - width / 2, line.top() + 2, sampleSide, sampleSide);
    for (const auto& [origin, label] : items) {
        paintDigit(canvas, sample, puzzle().symbol(1), origin);
        canvas.text({sample.topRight() + QPointF(4, 0), QSizeF(widthOf(label), sampleSide)}, label,
                    {.size = style.size, .colour = style.colour, .align = Qt::AlignLeft});
        sample.translate(widthOf(label) + gap, 0);
    }
}

} // namespace puzzlebench::sudoku
