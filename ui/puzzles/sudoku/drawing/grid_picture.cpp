#include "ui/puzzles/sudoku/drawing/grid_picture.h"

#include "ui/puzzles/sudoku/drawing/constraint_picture.h"
#include "ui/puzzles/sudoku/drawing/step_picture.h"

namespace puzzlebench::sudoku {

void paintDigit(Canvas& canvas, const QRectF& cell, const QString& symbol, Origin origin) {
    const Theme& theme = canvas.theme();
    const std::array colours{theme.ink, theme.accent, theme.accent, theme.guess};
    const QColor colour = colours.at(static_cast<int>(origin));
    if (origin == Origin::Guess)
        canvas.ellipse(inset(cell, cell.width() * 0.1), {.outline = colour, .width = cell.width() / 40});
    canvas.text(cell, symbol,
                {.size = cell.height() * 0.56,
                 .colour = colour,
                 .bold = origin == Origin::Given,
                 .italic = origin == Origin::Entry});
}

void GridPicture::paint(const Step& run) {
    std::optional<StepPicture> step;
    if (annotations_.step) {
        for (const auto& placed :
             annotations_.step->placements) // a step is drawn on the grid that it started from
            board_[placed.cell] = 0;
        step.emplace(canvas_, sudoku_, geometry_, board_, *annotations_.step);
        step->withhold(annotations_.marks);
    }
    const ConstraintPicture rules(canvas_, sudoku_, geometry_);

    rules.paintGround(annotations_);
    if (step)
        step->paintGround();
    else
        paintFocus(run);
    paintTints();
    paintWarnings();
    rules.paintLines(annotations_);
    if (step)
        step->paintReasons(std::ranges::any_of(annotations_.marks, std::identity()));
    player().paintLines();
    for (int cell = 0; cell < sudoku_.shape().cells(); ++cell)
        if (const Value slot = board_[cell]; slot != 0)
            paintDigit(canvas_, geometry_.cell(cell), sudoku_.symbol(digitIn(slot)), originIn(slot));
        else
            player().paintMarks(cell);
    if (step)
        step->paintCandidates();
}

void GridPicture::paintFocus(const Step& run) const {
    const Theme& theme = canvas_.theme();
    const StepKind kind = run.kind();
    if (kind == StepKind::Solution || annotations_.solved)
        canvas_.box(geometry_.bounds(), {.fill = veil(theme.good, 0.12)});
    const int focus = run.focus;
    if (focus == noSlot)
        return;
    for (const int peer : sudoku_.layout().peers(focus))
        canvas_.box(geometry_.cell(peer), {.fill = veil(theme.accent, 0.07)});
    canvas_.box(geometry_.cell(focus), {.fill = theme.soft(kind)});
    if (kind == StepKind::DeadEnd)
        canvas_.text(geometry_.cell(focus), "×", {.size = geometry_.cellSide() * 0.7, .colour = theme.bad});
}

void GridPicture::paintTints() const {
    const Theme& theme = canvas_.theme();
    const double side = geometry_.cellSide();
    for (const int cell : annotations_.differing)
        canvas_.box(geometry_.cell(cell),
                    {.fill = annotations_.tintByDigit
                                 ? mix(theme.paper, Theme::series(digitIn(board_[cell])), 0.7)
                                 : mix(theme.guessSoft, theme.guess, 0.15)});
    for (const int cell : annotations_.spotlight)
        canvas_.box(geometry_.cell(cell), {.fill = veil(theme.accent, 0.14)});
    for (int cell = 0; cell < sudoku_.shape().cells(); ++cell) {
        const QRectF rect = geometry_.cell(cell);
        const MarkPlaces places(geometry_, annotations_, cell);
        const Digits marks = board_[cell] != 0 ? 0 : places.marks();
        const bool marked = annotations_.highlight > 0
                                ? ((marks | places.corners()) & only(annotations_.highlight)) != 0
                                : annotations_.highlight == Play::highlightPairs && std::popcount(marks) == 2;
        if (!annotations_.colours.empty() && annotations_.colours[cell] != 0)
            player().paintColours(cell);
        else if (marked)
            canvas_.box(rect, {.fill = veil(theme.guessSoft, 0.55)});
        if (annotations_.highlight > 0 && digitIn(board_[cell]) == annotations_.highlight)
            canvas_.box(inset(rect, side * 0.12), {.fill = theme.guessSoft,
                                                   .outline = mix(theme.guessSoft, theme.guess, 0.4),
                                                   .width = side / 50,
                                                   .radius = side * 0.14});
    }
}

void GridPicture::paintWarnings() const {
    const Theme& theme = canvas_.theme();
    const double side = geometry_.cellSide();
    for (const Cells& cells : {annotations_.hidesClashes ? Cells() : clashingCells(sudoku_.layout(), board_),
                               annotations_.faults, annotations_.conflict.cells})
        for (const int cell : cells)
            canvas_.box(inset(geometry_.cell(cell), side / 16), {.fill = theme.badSoft,
                                                                 .outline = theme.bad,
                                                                 .width = side / 32,
                                                                 .radius = side / 16,
                                                                 .dashed = true});
    for (const auto& [cell, digit] : annotations_.missed) {
        const QRectF mark = geometry_.mark(cell, digit);
        canvas_.ellipse(mark, {.fill = theme.bad});
        canvas_.text(mark, sudoku_.symbol(digit),
                     {.size = mark.height() * 0.8, .colour = theme.paper, .bold = true});
    }
    for (const int cell : annotations_.ringed.cells)
        canvas_.ellipse(inset(geometry_.cell(cell), side * 0.1),
                        {.fill = theme.goodSoft, .outline = theme.good, .width = side / 32});
}

} // namespace puzzlebench::sudoku
