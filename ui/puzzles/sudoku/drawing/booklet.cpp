#include "ui/puzzles/sudoku/drawing/booklet.h"

#include "solvers/files/saving.h"
#include "solvers/puzzles/sudoku/play/status.h"
#include "ui/puzzles/sudoku/drawing/constraint_picture.h"
#include "ui/puzzles/sudoku/drawing/painter.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>

namespace puzzlebench::sudoku {
namespace {

/// Enough for the control to look at the stop request.
constexpr std::int64_t workOfAGrid = 100'000;

/// A grid with the line above it and the notes below.
struct PrintedGrid {
    PuzzlePtr puzzle;
    Board board;
    QString title;
    QString remark;
    QStringList notes;
};

/// Greys only, with lines dark enough for any printer.
const Theme& inkTheme() {
    static const Theme theme = [] {
        Theme greys = Theme::light();
        greys.ink = Qt::black;
        greys.muted = 0x505050;
        greys.line = 0x989898;
        greys.accent = 0x404040;
        return greys;
    }();
    return theme;
}

PrintedGrid solutionFigure(const PrintedGrid& posed, const PuzzleStatus& status) {
    PrintedGrid figure{posed.puzzle, posed.board, Tr::tr("Solution %1").arg(posed.title)};
    if (status.solutions.size() != 1)
        figure.remark = status.solutions.empty() ? Tr::tr("There is none") : Tr::tr("One of several");
    for (std::size_t cell = 0; cell < figure.board.size() && !status.solutions.empty(); ++cell)
        if (figure.board[cell] == 0)
            figure.board[cell] = slotValue(status.solutions.front()[cell], Origin::Forced);
    return figure;
}

void addSettersWords(const Sudoku& sudoku, PrintedGrid& figure) {
    static const QRegularExpression line(R"(\S.{0,84}(?=\s|$)|\S{85})");
    constexpr qsizetype mostLines = 14;
    QStringList words{sudoku.credits()};
    for (const QRegularExpressionMatch& match : line.globalMatch(sudoku.ruleset()))
        words.append(match.captured());
    words.removeAll(QString());
    if (words.size() > mostLines)
        words = words.first(mostLines) << "…";
    figure.notes = words + figure.notes;
}

/// Lays figures out on pages, in points.
class Pages {
public:
    Pages(QPagedPaintDevice& paper, RunControl& control) : paper_(paper), control_(control) {
        if (!device_.begin(&paper))
            throw Error(Tr::tr("the printer cannot be used"));
        const double scale = paper.logicalDpiX() / 72.0;
        const QRectF whole(0, 0, paper.width(), paper.height());
        canvas_.emplace(device_, inkTheme(), QPointF(), scale, whole);
        page_ = canvas_->visible();
    }

    int count() const { return count_; }

    void add(const std::vector<PrintedGrid>& figures, int perPage) {
        constexpr double gap = 22;
        constexpr double footer = 24;
        const int across = perPage > 2 ? 2 : 1;
        const bool upright = page_.height() >= page_.width();
        const int columns = upright ? across : perPage / across;
        const int rows = perPage / columns;
        const QSizeF room((page_.width() + gap) / columns - gap,
                          (page_.height() - footer + gap) / rows - gap);
        const CellGrid places{rows, columns, room, gap};
        const auto mostNotes =
            figures.empty() ? 0 : std::ranges::max(figures, {}, [](const PrintedGrid& each) {
                                      return each.notes.size();
                                  }).notes.size();
        for (int index = 0; index < std::ssize(figures); ++index) {
            control_.setShare(index, std::ssize(figures));
            control_.work(workOfAGrid);
            if (index % perPage == 0)
                beginPage();
            draw(figures[index], places.rect(index % perPage), static_cast<int>(mostNotes));
        }
    }

private:
    void beginPage() {
        if (count_++ > 0 && !paper_.newPage())
            throw Error(Tr::tr("the printer takes no more pages"));
        canvas_->text({0, page_.bottom() - 12, page_.width(), 12}, QString::number(count_),
                      {.size = 9, .colour = inkTheme().muted});
    }

    void draw(const PrintedGrid& figure, const QRectF& room, int noteLines) {
        const double size = std::clamp(std::min(room.width(), room.height()) / 30, 8.0, 12.0);
        // Many notes are set closer and smaller, so that the grid keeps most of the room.
        const double line = std::min(size * 1.4, room.height() * 0.35 / std::max(noteLines, 1));
        const double heading = size * 1.96;
        const double side = std::min(room.width(), room.height() - heading - line * noteLines);
        const QRectF grid(room.center().x() - side / 2, room.top() + heading, side, side);
        const QRectF above(grid.left() + 1, room.top(), side - 2, heading);
        canvas_->text(above, figure.title, {.size = size * 1.3, .bold = true, .align = Qt::AlignLeft});
        canvas_->text(above, figure.remark,
                      {.size = size, .colour = inkTheme().muted, .align = Qt::AlignRight});
        for (int note = 0; note < figure.notes.size(); ++note)
            canvas_->text({room.left(), grid.bottom() + 2 + line * note, room.width(), line},
                          figure.notes[note], {.size = line * 0.586});

        // A canvas leaves out what would be too small for a screen, so it is told of a printer's finer dots.
        constexpr double dotsPerPoint = 8;
        device_.save();
        device_.scale(1 / dotsPerPoint, 1 / dotsPerPoint);
        paintInto(device_, {grid.topLeft() * dotsPerPoint, grid.size() * dotsPerPoint},
                  SudokuPainter(figure.puzzle), {.board = figure.board, .thumbnail = true}, inkTheme());
        device_.restore();
    }

    QPagedPaintDevice& paper_;
    RunControl& control_;
    QPainter device_;
    std::optional<Canvas> canvas_;
    QRectF page_;
    int count_ = 0;
};

} // namespace

Printed printOn(QPagedPaintDevice& paper, const Booklet& booklet, RunControl& control) {
    constexpr int largestSmallGrid = 12;
    std::vector<PrintedGrid> puzzles;
    std::vector<PrintedGrid> solutions;
    int solutionsPerPage = 6;
    for (int index = 0; index < booklet.count; ++index) {
        control.beginPhase(0.8 * index / booklet.count, 0.8 * (index + 1) / booklet.count);
        control.work(workOfAGrid);
        const PuzzlePtr puzzle = booklet.puzzleAt(index, control);
        if (!puzzle)
            continue;
        const auto& sudoku = static_cast<const Sudoku&>(*puzzle);
        const PuzzleStatus status = statusOf(sudoku, control);
        puzzles.push_back({puzzle, sudoku.start(), QString::number(puzzles.size() + 1), status.summary,
                           allNotes(sudoku.layout())});
        addSettersWords(sudoku, puzzles.back());
        if (sudoku.isPencilMarkGrid())
            puzzles.back().notes.append(Tr::tr("A cell takes one of its small digits."));
        if (booklet.withSolutions)
            solutions.push_back(solutionFigure(puzzles.back(), status));
        if (sudoku.shape().size() > largestSmallGrid)
            solutionsPerPage = booklet.perPage;
    }
    if (puzzles.empty())
        throw Error(Tr::tr("none of the puzzles is valid"));
    Pages pages(paper, control);
    control.beginPhase(0.8, 0.9);
    pages.add(puzzles, booklet.perPage);
    control.beginPhase(0.9, 1);
    pages.add(solutions, solutionsPerPage);
    return {static_cast<int>(puzzles.size()), pages.count()};
}

Printed saveAsPdf(const QString& path, const QPageLayout& layout, const Booklet& booklet,
                  RunControl& control) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setCreator("Puzzle Workbench");
    pdf.setTitle(Tr::tr("Sudoku"));
    pdf.setPageLayout(layout);
    const Printed printed = printOn(pdf, booklet, control);
    control.work(workOfAGrid);
    saveBytes(path, bytes.data());
    return printed;
}

} // namespace puzzlebench::sudoku
