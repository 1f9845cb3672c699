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
    paintMarks();
    for (int cell = 0; cell < sudoku_.shape().cells(); ++cell)
        if (const Value slot = board_[cell]; slot != 0)
            paintDigit(canvas_, geometry_.cell(cell), sudoku_.symbol(digitIn(slot)), originIn(slot));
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
        const Digits marks = annotations_.marks.empty() || board_[cell] != 0 ? 0 : annotations_.marks[cell];
        const bool marked = annotations_.highlight > 0
                                ? (marks & only(annotations_.highlight)) != 0
                                : annotations_.highlight == Play::highlightPairs && std::popcount(marks) == 2;
        if (const int colour = annotations_.colours.empty() ? 0 : annotations_.colours[cell]) {
            canvas_.box(rect, {.fill = mix(theme.paper, Theme::series(swatch(colour).series), 0.36)});
            canvas_.text({rect.right() - side * 0.17, rect.top() + side * 0.02, side * 0.15, side * 0.15},
                         swatch(colour).sign, {.size = side * 0.15, .colour = theme.muted});
        } else if (marked) {
            canvas_.box(rect, {.fill = veil(theme.guessSoft, 0.55)});
        }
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
    for (const Cells& cells :
         {clashingCells(sudoku_.layout(), board_), annotations_.faults, annotations_.conflict.cells})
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

void GridPicture::paintMarks() const {
    for (int cell = 0; cell < std::ssize(annotations_.marks); ++cell)
        for (Digits digits = board_[cell] == 0 ? annotations_.marks[cell] : 0; digits; digits &= digits - 1) {
            const int digit = lowest(digits);
            const QRectF mark = geometry_.mark(cell, digit);
            const bool lit =
                digit == annotations_.highlight || (annotations_.highlight == Play::highlightPairs &&
                                                    std::popcount(annotations_.marks[cell]) == 2);
            if (!annotations_.deciding.empty() && (annotations_.deciding[cell] & only(digit)))
                canvas_.ellipse(inset(mark, -mark.width() * 0.04), {.fill = canvas_.theme().goodSoft,
                                                                    .outline = canvas_.theme().good,
                                                                    .width = mark.width() / 16});
            canvas_.text(mark, sudoku_.symbol(digit),
                         {.size = mark.height() * 0.92,
                          .colour = lit ? canvas_.theme().ink : canvas_.theme().muted,
                          .bold = lit});
        }
}

} // namespace puzzlebench::sudoku
