#include "ui/puzzles/equations/painter.h"

#include "solvers/puzzles/equations/calculator.h"
#include "solvers/puzzles/equations/filters.h"
#include "ui/drawing/pushpin.h"

#include <QPainterPath>

namespace puzzlebench::equations {
namespace {

struct Verdict {
    bool holds = false;
    /// What the sides come to.
    QString working;
};

QString withMinus(QString number) {
    return number.replace('-', printed('-'));
}

/// Of a chain, the first comparison that fails, or else the last.
Verdict judge(const Equations& puzzle, const Equation& equation, const Board& board) {
    Calculator calculator(puzzle.base());
    const auto spelt = [&](const Fraction& value) {
        constexpr qsizetype longest = 40;
        return withMinus(QString::fromStdString(value.get_str(puzzle.base())).left(longest).toUpper());
    };
    Verdict verdict{true};
    for (std::size_t at = 0; at < equation.relations.size() && verdict.holds; ++at) {
        const auto left = calculator.valueOf(equation.sides[at], board);
        const auto right = calculator.valueOf(equation.sides[at + 1], board);
        if (!left || !right)
            return {false, equation.text.contains('^') ? Tr::tr("has no value") : Tr::tr("divides by 0")};
        const int sign = sgn(*left - *right);
        verdict.holds = satisfies(equation.relations[at], sign);
        const QStringView truth = equation.relations[at] == '=' ? u"≠=≠" : u"<=>";
        verdict.working = spelt(*left) + ' ' + truth[sign + 1] + ' ' + spelt(*right);
    }
    return verdict;
}

void paintTickOrCross(Canvas& canvas, QPointF centre, bool tick, const QColor& colour) {
    QPainterPath mark;
    if (tick) {
        mark.addPolygon(QList<QPointF>{{-10, 1}, {-3, 8}, {10, -8}});
    } else {
        mark.addPolygon(QList<QPointF>{{-8, -8}, {8, 8}});
        mark.addPolygon(QList<QPointF>{{-8, 8}, {8, -8}});
    }
    canvas.path(mark.translated(centre), {.outline = colour, .width = 3.5});
}

} // namespace

QString printed(char symbol) {
    const qsizetype at = QStringView(u"-*/").indexOf(QChar(symbol));
    return at < 0 ? QChar(symbol) : QStringView(u"−×÷")[at];
}

EquationsPainter::EquationsPainter(const PuzzlePtr& shown)
    : PainterOf(shown), full_(puzzle(), false), bare_(puzzle(), true) {}

std::vector<CellPlace> EquationsPainter::cellPlaces(const Scene& /*scene*/) const {
    std::vector<CellPlace> places;
    for (const Glyph& glyph : full_.glyphs)
        if (const int unknown = glyph.unknown(); unknown != noUnknown && !puzzle().isPinned(unknown))
            places.push_back({unknown, glyph.rect, puzzle().letters().value(unknown).section('[', 0, 0)});
    return places;
}

QRectF EquationsPainter::focusRect(const Scene& /*scene*/, int slot) const {
    const auto glyph = std::ranges::find(full_.glyphs, slot, &Glyph::unknown);
    return glyph == full_.glyphs.end() ? QRectF() : glyph->rect;
}

void EquationsPainter::paint(Canvas& canvas, const Scene& scene) const {
    const Layout& layout = layoutFor(scene);
    const std::vector<Passage> passages = passagesIn(scene, puzzle().unknowns(), unfilled);
    const Scene still = without(passages, scene, unfilled);
    for (int equation = 0; equation < std::ssize(layout.blocks); ++equation) {
        if (!scene.thumbnail)
            paintBlock(canvas, still.board, equation);
        if (const QRectF& rule = layout.blocks[equation].rule; !rule.isEmpty())
            canvas.box(rule, {.fill = canvas.theme().ink, .radius = 1.5});
    }
    for (const Glyph& glyph : layout.glyphs) {
        if (!glyph.rect.intersects(canvas.visible()))
            continue;
        if (glyph.unknown() != noUnknown)
            paintUnknown(canvas, still, glyph);
        else
            canvas.text(glyph.rect,
                        glyph.place ? puzzle().symbol(glyph.place->digit) : printed(glyph.token->symbol),
                        {.size = glyph.raised ? 24.0 : 34.0});
    }
    if (!scene.thumbnail)
        paintTray(canvas, scene);
    for (const Passage& passage : passages)
        paintPassage(canvas, passage);
}

/// A letter's digit goes to every place that the letter has.
void EquationsPainter::paintPassage(Canvas& canvas, const Passage& passage) const {
    const QRectF chip = full_.tray.rect(static_cast<int>(passage.value - puzzle().lowest()));
    for (const Glyph& glyph : full_.glyphs)
        if (glyph.unknown() == passage.slot && glyph.rect.intersects(canvas.visible()))
            paintChipInPassage(canvas, between(chip, glyph.rect, passage.share),
                               withMinus(puzzle().symbol(passage.value)));
}

void EquationsPainter::paintBlock(Canvas& canvas, const Board& board, int equation) const {
    const Theme& theme = canvas.theme();
    const Block& block = full_.blocks[equation];
    if (!isFull(puzzle().equations()[equation], board)) {
        canvas.box(block.frame, {.fill = theme.panel, .radius = 12});
    } else {
        const Verdict verdict = judge(puzzle(), puzzle().equations()[equation], board);
        const QColor colour = verdict.holds ? theme.good : theme.bad;
        canvas.box(
            block.frame,
            {.fill = mix(theme.paper, verdict.holds ? theme.goodSoft : theme.badSoft, 0.7), .radius = 12});
        paintTickOrCross(canvas, block.verdict.center() - QPointF(0, 11), verdict.holds, colour);
        canvas.text(block.verdict.adjusted(0, 36, 0, 0), verdict.working, {.size = 16, .colour = colour});
    }
    if (full_.blocks.size() > 1)
        canvas.text(block.label, QString::number(equation + 1), {.size = 17, .colour = theme.muted});
}

void EquationsPainter::paintUnknown(Canvas& canvas, const Scene& scene, const Glyph& glyph) const {
    const Theme& theme = canvas.theme();
    const QRectF& cell = glyph.rect;
    const int unknown = glyph.unknown();
    const Value number = scene.board[unknown];
    const bool focus = scene.step.focus == unknown;
    if (!canvas.shows(cell.height() / 2)) { // thousands of cells, too small for anything but their state
        canvas.painter().fillRect(cell, number == unfilled ? theme.line : theme.accent);
        return;
    }
    const QColor outline = focus ? theme.strong(scene.step.kind()) : mix(theme.line, theme.muted, 0.45);
    canvas.box(cell, {.fill = focus ? theme.soft(scene.step.kind()) : theme.paper,
                      .outline = outline,
                      .width = focus ? 3 : 1.4,
                      .radius = 7});
    const bool letters = puzzle().isCryptarithm();
    const QString letter = puzzle().isHidden(unknown) ? "?" : puzzle().letters().value(unknown);
    if (letters && number == unfilled) {
        canvas.text(cell, letter, {.size = 30, .colour = theme.muted});
        return;
    }
    if (!scene.thumbnail)
        canvas.text({cell.topLeft() + QPointF(4, 3), QSizeF(24, 14)},
                    letters ? letter : QString::number(unknown + 1),
                    {.size = 12, .colour = theme.muted, .align = Qt::AlignLeft});
    if (number == unfilled)
        return;
    const bool pinned = puzzle().isPinned(unknown);
    canvas.text(
        cell.adjusted(4, scene.thumbnail ? 0 : 6, -4, 0), withMinus(puzzle().symbol(number)),
        {.size = scene.thumbnail ? 42.0 : 31.0, .colour = pinned ? theme.ink : theme.accent, .bold = pinned});
    if (pinned && !scene.thumbnail)
        paintPushpin(canvas, cell.topRight() + QPointF(-10, 10), 15, theme.ink);
}

/// A number that is in use leaves a dashed gap, with the letter that has it. Those that the step names
/// are ringed.
void EquationsPainter::paintTray(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const double side = full_.tray.cell.width();
    for (Value number = puzzle().lowest(); number <= puzzle().highest(); ++number) {
        const QRectF chip = full_.tray.rect(static_cast<int>(number - puzzle().lowest()));
        const bool returning = isMoving(scene) && puzzle().holderOf(number, scene.board) == noUnknown;
        const Board& board = returning ? scene.before : scene.board;
        const int holder = puzzle().holderOf(number, board);
        const QString symbol = withMinus(puzzle().symbol(number));
        if ((setOf(scene.step) >> (number - puzzle().lowest()) & 1) != 0)
            canvas.box(
                inset(chip, -side / 20),
                {.outline = theme.strong(scene.step.kind()), .width = side / 20, .radius = side * 0.3});
        if (holder == noUnknown) {
            canvas.box(chip, {.fill = theme.accentSoft, .radius = side / 4});
            canvas.text(inset(chip, side / 12), symbol, {.size = side * 0.48, .colour = theme.accent});
            continue;
        }
        canvas.box(chip, {.outline = theme.muted, .width = side / 40, .radius = side / 4, .dashed = true});
        const QString prefix = puzzle().isCryptarithm() ? puzzle().letters()[holder] + '=' : "";
        canvas.text(inset(chip, side / 12), prefix + symbol, {.size = side * 0.34, .colour = theme.muted});
    }
}

} // namespace puzzlebench::equations
