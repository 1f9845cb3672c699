#include "ui/judge/worksheet.h"

#include "solvers/core/solve.h"
#include "ui/drawing/cell_grid.h"
#include "ui/drawing/paragraph.h"
#include "ui/drawing/pictures.h"
#include "ui/workspace/scenes.h"

#include <QLocale>
#include <QPageSize>
#include <QPicture>

namespace puzzlebench {
namespace {

constexpr double sheetMargin = 42;

struct Exercise {
    PuzzlePtr puzzle;
    PainterPtr painter;
    ShownAnswer answer;
};

/// Without the room that the board keeps free for a run, and with the details that a screen is too coarse
/// for.
void printBoard(QPainter& device, const QRectF& room, const Painter& painter, const Scene& scene) {
    const QRectF whole(QPointF(), painter.size(scene));
    QPicture trial;
    QPainter recorder(&trial);
    paintInto(recorder, whole, painter, scene, Theme::light());
    recorder.end();
    const QRectF inked = whole & trial.boundingRect();
    const double scale = std::min({room.width() / inked.width(), room.height() / inked.height(), 0.5});
    device.save();
    device.translate(room.center());
    device.scale(scale, scale);
    device.translate(-inked.center());
    paintInto(device, whole, painter, scene, Theme::light());
    device.restore();
}

class WorksheetPainter {
public:
    WorksheetPainter(const Kind& kind, const WorksheetOptions& options, std::vector<Exercise> exercises)
        : kind_(kind),
          options_(options),
          exercises_(std::move(exercises)),
          page_(QPageSize::sizePoints(QLocale().measurementSystem() == QLocale::ImperialUSSystem
                                          ? QPageSize::Letter
                                          : QPageSize::A4)) {}

    QSize pageSize() const { return page_; }
    std::size_t pages() const { return pagesFor(false) + pagesFor(true); }

    void paintPage(QPainter& device, std::size_t page) const {
        const bool isKey = page >= pagesFor(false);
        const std::size_t number = isKey ? page - pagesFor(false) : page;
        Canvas canvas(device, Theme::light(), {}, 1, QRectF(QPointF(), page_));
        paintHeading(canvas, isKey, number);
        const CellGrid places = placesFor(isKey);
        for (int place = 0; place < places.cells(); ++place)
            if (const std::size_t at = number * places.cells() + place; at < exercises_.size())
                paintExercise(canvas, places.rect(place), at, isKey);
    }

private:
    CellGrid placesFor(bool isKey) const {
        constexpr double gap = 14;
        const QRectF room = inset(QRectF(QPointF(), page_), sheetMargin).adjusted(0, isKey ? 36 : 80, 0, -12);
        const int rowsOfKey = kind_.problem.inWords ? 6 : 4;
        const int rows = isKey ? rowsOfKey : 3;
        const int columns = isKey ? 3 : 2;
        return {rows,
                columns,
                {(room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap},
                gap,
                room.topLeft()};
    }

    std::size_t pagesFor(bool isKey) const { return (exercises_.size() - 1) / placesFor(isKey).cells() + 1; }

    void paintHeading(Canvas& canvas, bool isKey, std::size_t number) const {
        const QColor& muted = canvas.theme().muted;
        const QRectF line(sheetMargin, sheetMargin, page_.width() - 2 * sheetMargin, 24);
        canvas.text(line.adjusted(0, 0, isKey ? 0 : -190, 0),
                    isKey ? Tr::tr("%1: answer key").arg(options_.title) : options_.title,
                    {.size = 18, .bold = true, .align = Qt::AlignLeft});
        canvas.text(line.translated(0, page_.height() - 2 * sheetMargin - 10),
                    Tr::tr("Set %1, page %2 of %3").arg(options_.seed).arg(number + 1).arg(pagesFor(isKey)),
                    {.size = 8, .colour = muted, .align = Qt::AlignRight});
        if (isKey)
            return;
        canvas.text(line.adjusted(line.width() - 180, 0, 0, 0), Tr::tr("Name"),
                    {.size = 10, .colour = muted, .align = Qt::AlignLeft});
        canvas.line(line.bottomRight() - QPointF(146, 6), line.bottomRight() - QPointF(0, 6), muted, 0.6);
        paintParagraph(canvas, line.adjusted(0, 26, 0, 48), kind_.rules,
                       {.size = 10, .align = Qt::AlignLeft});
    }

    void paintExercise(Canvas& canvas, const QRectF& card, std::size_t at, bool isKey) const {
        const Exercise& exercise = exercises_[at];
        const Theme& theme = canvas.theme();
        canvas.box(card, {.outline = theme.line, .width = 0.8, .radius = 5});
        const QRectF inner = inset(card, 8);
        const QRectF top(inner.topLeft(), QSizeF(inner.width(), 24));
        canvas.text(top, QString::number(at + 1), {.size = 13, .bold = true, .align = Qt::AlignLeft});
        paintParagraph(canvas, top.adjusted(24, 0, 0, 0),
                       isKey ? exercise.answer.text : exercise.puzzle->conditions(),
                       {.size = isKey ? 10.0 : 8.0,
                        .colour = isKey ? theme.ink : theme.muted,
                        .bold = isKey,
                        .align = Qt::AlignLeft});
        const bool hasBlank = !isKey && !kind_.answerIsSolution;
        const QRectF room = inner.adjusted(0, 28, 0, hasBlank ? -22 : 0);
        if (kind_.problem.inWords) // the rest of the card is for the working
            paintParagraph(canvas, {room.topLeft(), QSizeF(room.width(), 54)},
                           kind_.problem.inWords(*exercise.puzzle),
                           {.size = isKey ? 9.0 : 13.0, .align = Qt::AlignLeft});
        else
            printBoard(canvas.painter(), room, *exercise.painter,
                       isKey ? exercise.answer.scene : Scene{.board = exercise.puzzle->start()});
        if (!hasBlank)
            return;
        const TextStyle label{.size = 10, .align = Qt::AlignLeft};
        canvas.text({inner.left(), inner.bottom() - 14, inner.width(), 14}, kind_.answerLabel, label);
        canvas.line(inner.bottomLeft() + QPointF(Canvas::textWidth(kind_.answerLabel, label) + 6, -2),
                    inner.bottomRight() - QPointF(0, 2), theme.muted, 0.6);
    }

    const Kind& kind_;
    const WorksheetOptions& options_;
    std::vector<Exercise> exercises_;
    QSize page_;
};

} // namespace

std::vector<PuzzlePtr> drawExercises(const Kind& kind, const WorksheetOptions& options, RunControl& control) {
    constexpr int missesForEachSize = 30;
    const auto& draw = kind.problem.exercise ? kind.problem.exercise : kind.problem.random;
    Dice dice(options.seed);
    std::vector<PuzzlePtr> puzzles;
    for (int size = options.size, misses = 0;
         std::ssize(puzzles) < options.exercises && size <= Problem::largestRandom;) {
        control.work();
        const PuzzlePtr puzzle = validate(Draft{&kind, draw(size, dice)});
        const bool isDull = kind.lists() && solve(*puzzle).solutions == 0;
        if (isDull || std::ranges::any_of(puzzles, [&](const PuzzlePtr& other) {
                return other->posesSameProblem(*puzzle);
            })) {
            size += ++misses % missesForEachSize == 0 ? 1 : 0;
            continue;
        }
        misses = 0;
        puzzles.push_back(puzzle);
    }
    return puzzles;
}

QString writeWorksheet(const View& view, const WorksheetOptions& options, const ByteSink& sink,
                       RunControl& control) {
    std::vector<Exercise> exercises;
    for (const PuzzlePtr& puzzle : drawExercises(*view.kind, options, control)) {
        const Outcome outcome = solve(*puzzle, {}, {.stop = control.stopToken()});
        verify(*puzzle, {}, outcome, {.stop = control.stopToken()});
        exercises.push_back(
            {puzzle, view.makePainter(puzzle), showAnswer(*puzzle, outcome, control.stopToken())});
    }
    const auto made = std::ssize(exercises);
    const WorksheetPainter sheet(*view.kind, options, std::move(exercises));
    sink(pagesToPdf(sheet.pageSize(), sheet.pages(), [&](QPainter& device, std::size_t page) {
        control.setShare(static_cast<std::int64_t>(page), static_cast<std::int64_t>(sheet.pages()));
        control.work();
        sheet.paintPage(device, page);
    }));
    return made < options.exercises ? Tr::tr("only %1 different exercises were found").arg(made)
                                    : Tr::tr("the answer key begins on a new page");
}

} // namespace puzzlebench
