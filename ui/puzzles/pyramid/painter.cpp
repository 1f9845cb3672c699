#include "ui/puzzles/pyramid/painter.h"

#include "ui/drawing/motion.h"
#include "ui/drawing/pushpin.h"

namespace puzzlebench::pyramid {
namespace {

constexpr double boardWidth = 600;
constexpr double boardMargin = 4;
constexpr double footSpacing = 22;
constexpr double footHeight = 76;
/// Above this, the numbers on the blocks are too small to read.
constexpr int mostLegibleLevels = 20;

/// The block that a step is about, whichever of its two slots it names.
int focusOf(const Pyramid& pyramid, const Scene& scene) {
    return scene.step.focus == noSlot ? noSlot : scene.step.focus % pyramid.blocks();
}

bool onHookOf(Place top, Place place) {
    return top.restsOn(place) &&
           (place.column == top.column || place.column - top.column == place.row - top.row);
}

QColor sandstone(const Theme& theme) {
    return mix(theme.panel, theme.guessSoft, 0.35);
}

QString raised(int exponent) {
    QString digits = exponent > 1 ? QString::number(exponent) : QString();
    for (QChar& digit : digits)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return digits;
}

} // namespace

QSizeF PyramidPainter::blockSize() const {
    const double width = std::min(170.0, (boardWidth - 2 * boardMargin) / puzzle().levels());
    return {width, width * 0.7};
}

double PyramidPainter::ground() const {
    return boardMargin + puzzle().levels() * blockSize().height();
}

QRectF PyramidPainter::blockRect(Place place) const {
    const QSizeF block = blockSize();
    return {{boardWidth / 2 + (place.column - (place.row + 1) / 2.0) * block.width(),
             boardMargin + place.row * block.height()},
            block};
}

int PyramidPainter::blockAt(QPointF point) const {
    if (point.y() < boardMargin || point.y() >= ground())
        return noSlot;
    const int row =
        std::min(puzzle().levels() - 1, static_cast<int>((point.y() - boardMargin) / blockSize().height()));
    const double column = (point.x() - blockRect({row, 0}).left()) / blockSize().width();
    return column >= 0 && column < row + 1 ? Place{row, static_cast<int>(column)}.block() : noSlot;
}

CellGrid PyramidPainter::tray() const {
    constexpr int mostInRow = 20;
    constexpr double gap = 4;
    if (puzzle().levels() > Pyramid::mostPinnedLevels)
        return {};
    const int rows = (puzzle().blocks() + mostInRow - 1) / mostInRow;
    const int columns = (puzzle().blocks() + rows - 1) / rows;
    const double side =
        std::min(rows == 1 ? 48.0 : 34.0, (boardWidth - 2 * boardMargin + gap) / columns - gap);
    CellGrid grid{rows, columns, {side, side}, gap};
    grid.origin = {(boardWidth - grid.bounds().width()) / 2, ground() + footSpacing};
    return grid;
}

bool PyramidPainter::showsFormula(const Scene& scene) const {
    return scene.figure == Draws::Hooks || scene.board[puzzle().noteSlot(0)] > 0;
}

QSizeF PyramidPainter::size(const Scene& scene) const {
    if (scene.thumbnail)
        return {boardWidth, ground() + boardMargin};
    return {boardWidth,
            ground() + footSpacing + std::max(footHeight, tray().bounds().height() + boardMargin)};
}

std::vector<CellPlace> PyramidPainter::cellPlaces(const Scene& /*scene*/) const {
    std::vector<CellPlace> places;
    for (int block = 0; block < puzzle().blocks(); ++block)
        if (puzzle().pins()[block] == noNumber)
            places.push_back({block, inset(blockRect(Place::of(block)), blockSize().width() / 80)});
    return places;
}

QRectF PyramidPainter::focusRect(const Scene& scene, int slot) const {
    // A block's note shares its place, but only the hooks ever have it in focus.
    const bool drawn = slot < puzzle().blocks() || showsFormula(scene);
    return drawn ? blockRect(Place::of(slot % puzzle().blocks())) : QRectF();
}

void PyramidPainter::paint(Canvas& canvas, const Scene& scene) const {
    const std::vector<Passage> passages =
        passagesIn(scene, tray().cells() > 0 ? puzzle().blocks() : 0, noNumber);
    const Scene still = without(passages, scene, noNumber);
    if (blockSize().width() * canvas.scale() < 12) {
        paintBands(canvas, still);
    } else {
        for (int block = 0; block < puzzle().blocks(); ++block)
            if (const QRectF rect = blockRect(Place::of(block)); rect.intersects(canvas.visible()))
                paintBlock(canvas, still, Place::of(block), rect);
    }
    if (scene.thumbnail)
        return;
    if (blockSize().width() * canvas.scale() >= 70 && scene.shares.empty())
        paintSigns(canvas);
    if (scene.figure == Draws::Hooks && scene.step.focus != noSlot)
        paintHook(canvas, Place::of(focusOf(puzzle(), scene)));
    canvas.line({boardMargin, ground() + 3}, {boardWidth - boardMargin, ground() + 3}, canvas.theme().muted,
                2);
    if (showsFormula(scene))
        paintFormula(canvas, scene);
    else if (tray().cells() > 0)
        paintTray(canvas, scene);
    else
        paintCloseUp(canvas, scene);
    for (const Passage& passage : passages) {
        const QRectF block = inset(blockRect(Place::of(passage.slot)), blockSize().width() / 50);
        paintChipInPassage(canvas,
                           between(tray().rect(static_cast<int>(passage.value)), block, passage.share),
                           QString::number(passage.value));
    }
}

QColor PyramidPainter::fillOf(const Theme& theme, const Scene& scene, Place place) const {
    const Value number = scene.board[place.block()];
    const Value note = scene.board[puzzle().noteSlot(place.block())];
    const int focus = focusOf(puzzle(), scene);
    const StepKind kind = scene.step.kind();
    if (scene.figure == Draws::Hooks && focus != noSlot &&
        (focus == place.block() || onHookOf(Place::of(focus), place)))
        return mix(theme.guessSoft, theme.guess, focus == place.block() ? 0.25 : 0.05);
    if (focus == place.block())
        return theme.soft(kind);
    if (note == inShape)
        return kind == StepKind::DeadEnd ? theme.bad : theme.accent;
    if (note > 0)
        return mix(theme.accentSoft, theme.accent,
                   0.25 * static_cast<double>(note) / (2 * puzzle().levels()));
    if (number == noNumber)
        return sandstone(theme);
    // Larger numbers are deeper in colour, so the rule shows as a gradient from the top down.
    const bool solved = scene.mode == Scene::Mode::Answer || kind == StepKind::Solution;
    const double depth = 0.8 * static_cast<double>(number) / puzzle().blocks();
    return solved ? mix(theme.goodSoft, theme.good, depth) : mix(theme.accentSoft, theme.accent, depth);
}

void PyramidPainter::paintBlock(Canvas& canvas, const Scene& scene, Place place, const QRectF& room) const {
    const Theme& theme = canvas.theme();
    const int block = place.block();
    const bool pinned = puzzle().pins()[block] != noNumber;
    const bool faulty = pinned && !puzzle().faultOfPin(block).isEmpty();
    const double unit = room.width() / 100;
    const QRectF rect = inset(room, 2 * unit);
    ShapeStyle style{
        .fill = fillOf(theme, scene, place), .outline = theme.line, .width = unit, .radius = 6 * unit};
    if (faulty)
        style = {theme.badSoft, theme.bad, 2.5 * unit, style.radius, true};
    else if (block == focusOf(puzzle(), scene))
        style = {style.fill, scene.figure == Draws::Hooks ? theme.guess : theme.strong(scene.step.kind()),
                 3 * unit, style.radius};
    canvas.box(rect, style);

    const QColor ink = Theme::inkOn(style.fill);
    const Value number = scene.board[block];
    const Value note = scene.board[puzzle().noteSlot(block)];
    const TextStyle lettering{
        .size = (puzzle().blocks() > 1000 ? 28 : 38) * unit, .colour = ink, .bold = pinned};
    if (number != noNumber)
        canvas.text(inset(rect, 4 * unit), QString::number(number), lettering);
    else if (note > 0)
        canvas.text(inset(rect, 4 * unit), "÷" + QString::number(note),
                    {.size = 32 * unit, .colour = ink, .italic = true});
    else if (note == inShape && scene.step.values[0] > 0)
        canvas.text(inset(rect, 4 * unit), "< " + QString::number(scene.step.values[0]),
                    {.size = 26 * unit, .colour = ink});
    else if (scene.step.kind() == StepKind::DeadEnd && block == scene.step.focus)
        canvas.text(rect, "×", {.size = 48 * unit, .colour = theme.bad});
    else if (note == 0 && scene.mode == Scene::Mode::Rest && puzzle().levels() <= mostLegibleLevels)
        canvas.text(rect, "?", {.size = 32 * unit, .colour = mix(style.fill, theme.muted, 0.55)});
    if (pinned)
        paintPushpin(canvas, rect.topRight() + QPointF(-13, 14) * unit, 19 * unit, ink);
}

void PyramidPainter::paintHook(Canvas& canvas, Place top) const {
    const int bottom = puzzle().levels() - 1;
    if (top.row == bottom)
        return;
    const QRectF rect = blockRect(top);
    const double width = std::max(1.5, rect.width() / 25);
    for (const int side : {0, 1}) {
        const QPointF start(rect.left() + rect.width() * (0.25 + 0.5 * side), rect.bottom());
        const QPointF end = blockRect({bottom, top.column + side * (bottom - top.row)}).center();
        canvas.line(start, end, canvas.theme().guess, width);
    }
}

/// A "less than" on its side, wherever one block rests on another.
void PyramidPainter::paintSigns(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const double unit = blockSize().width() / 100;
    for (int block = 0; block < blocksIn(puzzle().levels() - 1); ++block) {
        const QRectF rect = blockRect(Place::of(block));
        if (!rect.intersects(canvas.visible()))
            continue;
        for (const double side : {-25, 25}) {
            const QPointF joint(rect.center().x() + side * unit, rect.bottom());
            canvas.ellipse(inset({joint, joint}, -7 * unit),
                           {.fill = theme.paper, .outline = theme.line, .width = unit});
            for (const double leg : {-3, 3})
                canvas.line(joint + QPointF(0, -3.2) * unit, joint + QPointF(leg, 2.4) * unit, theme.muted,
                            1.3 * unit);
        }
    }
}

/// Blocks too small to draw one by one: each run of one colour in a row is a band.
void PyramidPainter::paintBands(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const int rowsInStripe = puzzle().levels() / 50 + 1;
    for (int row = 0; row < puzzle().levels(); ++row) {
        QColor fill = fillOf(theme, scene, {row, 0});
        for (int first = 0, column = 1; column <= row + 1; ++column) {
            const QColor next = column <= row ? fillOf(theme, scene, {row, column}) : QColor();
            if (next == fill)
                continue;
            const QRectF band = blockRect({row, first}).united(blockRect({row, column - 1}));
            const double overlap = row + 1 < puzzle().levels() ? band.height() / 2 : 0; // hides the seams
            canvas.painter().fillRect(band.adjusted(0, 0, 0, overlap),
                                      fill == sandstone(theme)
                                          ? mix(fill, theme.guess, row / rowsInStripe % 2 == 0 ? 0.1 : 0.2)
                                          : fill);
            first = column;
            fill = next;
        }
    }
}

void PyramidPainter::paintTray(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const auto numbers = std::span(scene.board).first(puzzle().blocks());
    const auto earlier = std::span(scene.before).first(isMoving(scene) ? puzzle().blocks() : 0);
    const auto inTheShape = std::ranges::count(std::span(scene.board).subspan(puzzle().blocks()), inShape);
    const CellGrid chips = tray();
    for (int number = 0; number < puzzle().blocks(); ++number) {
        const bool used = number < inTheShape || std::ranges::count(numbers, number) > 0 ||
                          std::ranges::count(earlier, number) > 0;
        const QRectF rect = chips.rect(number);
        canvas.box(rect, {.fill = used ? QColor() : theme.accentSoft,
                          .outline = theme.line,
                          .radius = rect.width() / 7,
                          .dashed = used});
        canvas.text(
            rect, QString::number(number),
            {.size = rect.height() * 0.48, .colour = used ? mix(theme.muted, theme.paper, 0.5) : theme.ink});
    }
}

void PyramidPainter::paintFormula(Canvas& canvas, const Scene& scene) const {
    constexpr int mostFactors = 8;
    QStringList factors;
    for (int row = 0; row < puzzle().levels(); ++row) {
        const auto hooks = std::span(scene.board).subspan(puzzle().noteSlot(blocksIn(row)), row + 1);
        if (hooks.front() > 0)
            factors.append(QString::number(hooks.front()) +
                           raised(static_cast<int>(std::ranges::count(hooks, hooks.front()))));
    }
    if (factors.size() > mostFactors)
        factors = factors.first(3) + QStringList{"…"} + factors.last(3);
    const QString product = factors.isEmpty() ? "1" : factors.join(" × ");
    const TextStyle style{.size = 22};
    const QRectF line(0, ground() + footSpacing, boardWidth, footHeight / 2 - 2);
    const double reach = std::min(boardWidth / 2, std::max(Canvas::textWidth(product, style), 80.0) / 2 + 8);
    canvas.text(line, grouped(puzzle().blocks()) + '!', style);
    canvas.line({boardWidth / 2 - reach, line.bottom()}, {boardWidth / 2 + reach, line.bottom()},
                canvas.theme().ink, 1.5);
    canvas.text(line.translated(0, line.height() + 2), product, style);
}

void PyramidPainter::paintCloseUp(Canvas& canvas, const Scene& scene) const {
    constexpr int mostShown = 8;
    constexpr QSizeF shownSize(70, 49);
    const TextStyle style{.size = 15, .colour = canvas.theme().muted};
    const QRectF title(0, ground() + footSpacing - 6, boardWidth, 24);
    if (puzzle().levels() <= mostLegibleLevels || scene.board[0] == noNumber) {
        canvas.text(title,
                    Tr::tr("%1 blocks, numbered from 0 to %2")
                        .arg(grouped(puzzle().blocks()), grouped(puzzle().blocks() - 1)),
                    style);
        return;
    }
    const int focus = focusOf(puzzle(), scene);
    const Place centre = Place::of(focus == noSlot ? puzzle().blocks() - 1 : focus);
    const int shown = std::min(mostShown, centre.row + 1);
    const int first = std::min(centre.column / shown * shown, centre.row + 1 - shown);
    canvas.text(title,
                Tr::tr("Row %1, columns %2 to %3").arg(centre.row + 1).arg(first + 1).arg(first + shown),
                style);
    canvas.box(blockRect({centre.row, first}).united(blockRect({centre.row, first + shown - 1})),
               {.outline = canvas.theme().ink, .width = 1.5});
    const CellGrid strip{
        1, shown, shownSize, 0, {(boardWidth - shown * shownSize.width()) / 2, title.bottom() + 4}};
    for (int at = 0; at < shown; ++at)
        paintBlock(canvas, scene, {centre.row, first + at}, strip.rect(at));
}

} // namespace puzzlebench::pyramid
