#include "ui/puzzles/groups/painter.h"

#include "ui/drawing/motion.h"
#include "ui/drawing/pushpin.h"

#include <QPainterPath>

namespace puzzlebench::groups {
namespace {

constexpr double chipRadius = 10;
constexpr QSizeF thumbnailSize(200, 130);

/// Begins at blue, since a red first group would look like a fault.
QColor colourOf(int group) {
    return Theme::series(group < 3 ? 2 - group : group);
}

void paintEmptyPlace(Canvas& canvas, const QRectF& rect) {
    if (canvas.shows(rect.height() / 3))
        canvas.box(inset(rect, 1), {.outline = mix(canvas.theme().line, canvas.theme().muted, 0.35),
                                    .radius = chipRadius,
                                    .dashed = true});
}

} // namespace

GroupsPainter::GroupsPainter(const PuzzlePtr& puzzle)
    : PainterOf(puzzle), withBench_(this->puzzle(), true), withoutBench_(this->puzzle(), false) {}

const Layout& GroupsPainter::layout(const Scene& scene) const {
    const bool someoneWaits =
        std::ranges::count(std::span(scene.board).first(puzzle().people()), waiting) > 0;
    const bool benchNeeded =
        scene.mode == Scene::Mode::Running || someoneWaits || !puzzle().conflict().isEmpty();
    return benchNeeded ? withBench_ : withoutBench_;
}

std::vector<QRectF> GroupsPainter::chips(const Scene& scene) const {
    const Layout& places = layout(scene);
    std::vector<QRectF> rects(puzzle().people());
    std::vector<int> taken(puzzle().groups());
    for (const bool pinned : {true, false}) {
        for (int person = 0; person < puzzle().people(); ++person) {
            if ((puzzle().fixed()[person] != waiting) != pinned)
                continue;
            // Someone pinned to a group that is full stays on the bench.
            const Value group = scene.board[person] - 1;
            const bool seated = group >= 0 && taken[group] < puzzle().sizes()[group];
            rects[person] =
                seated ? places.cards[group].seats.rect(taken[group]++) : places.bench.rect(person);
        }
    }
    return rects;
}

QSizeF GroupsPainter::size(const Scene& scene) const {
    return scene.thumbnail ? thumbnailSize : layout(scene).size();
}

std::vector<CellPlace> GroupsPainter::cellPlaces(const Scene& scene) const {
    std::vector<CellPlace> places;
    const std::vector<QRectF> rects = chips(scene);
    for (int person = 0; person < puzzle().people(); ++person)
        if (puzzle().fixed()[person] == waiting)
            places.push_back({person, rects[person], puzzle().roster().name(person)});
    return places;
}

QRectF GroupsPainter::focusRect(const Scene& scene, int slot) const {
    if (slot < puzzle().people())
        return chips(scene)[slot];
    const int group = slot - puzzle().factorSlot(0);
    return group < puzzle().groups() && scene.board[slot] != 0 ? layout(scene).cards[group].frame : QRectF();
}

void GroupsPainter::paint(Canvas& canvas, const Scene& scene) const {
    if (scene.thumbnail) {
        paintThumbnail(canvas, scene.board);
        return;
    }
    const Layout& places = layout(scene);
    if (!places.benchFrame.isEmpty())
        paintBench(canvas, scene);
    for (int group = 0; group < puzzle().groups(); ++group)
        if (places.cards[group].frame.intersects(canvas.visible()))
            paintCard(canvas, scene, group);
    const std::vector<QRectF> rects = paintChips(canvas, scene);
    if (const int focus = scene.step.focus; focus != noSlot && focus < puzzle().people())
        paintMove(canvas, scene, rects[focus]);
    canvas.text(places.summary, summary(scene),
                {.size = places.summary.height() * 0.48, .colour = canvas.theme().muted});
}

std::vector<QRectF> GroupsPainter::paintChips(Canvas& canvas, const Scene& scene) const {
    std::vector<QRectF> rects = chips(scene);
    const std::vector<QRectF> earlier = isMoving(scene) ? chips({scene.before, scene.mode}) : rects;
    std::vector<int> moving;
    for (int person = 0; person < puzzle().people(); ++person) {
        if (earlier[person] != rects[person])
            moving.push_back(person);
        else if (rects[person].intersects(canvas.visible()))
            paintChip(canvas, rects[person], person, scene.board[person]);
    }
    for (const int person : moving) {
        rects[person] = between(earlier[person], rects[person], travelled(scene));
        paintChip(canvas, rects[person], person, (scene.progress < 0.5 ? scene.before : scene.board)[person]);
    }
    return rects;
}

void GroupsPainter::paintThumbnail(Canvas& canvas, const Board& board) const {
    // Few people stand in a row for each group. Many keep the roster's order, and differ by their group's
    // colour.
    const int largest = std::ranges::max(puzzle().sizes());
    const bool few = puzzle().groups() <= 5 && largest <= 8;
    const int columns = few ? largest : static_cast<int>(std::ceil(std::sqrt(1.5 * puzzle().people())));
    const int rows = few ? puzzle().groups() : (puzzle().people() + columns - 1) / columns;
    const CellGrid grid{
        rows, columns, {thumbnailSize.width() / columns, thumbnailSize.height() / rows}, 0, {}};
    std::vector<int> taken(puzzle().groups());
    for (int person = 0; person < puzzle().people(); ++person) {
        const int group = static_cast<int>(board[person]) - 1;
        if (group < 0)
            continue;
        const QRectF rect = few ? grid.rect(group, taken[group]++).adjusted(0, 2, 0, -2) : grid.rect(person);
        canvas.box(rect, {.fill = colourOf(group), .outline = colourOf(group)});
        canvas.text(inset(rect, 2), puzzle().roster().shortName(person),
                    {.size = std::min(rect.height() * 0.7, rect.width() * 0.55),
                     .colour = Theme::inkOn(colourOf(group)),
                     .bold = true});
    }
}

void GroupsPainter::paintChip(Canvas& canvas, const QRectF& rect, int person, Value group) const {
    const Theme& theme = canvas.theme();
    const QColor fill = group == waiting ? theme.paper : colourOf(static_cast<int>(group) - 1);
    const QColor ink = group == waiting ? theme.ink : Theme::inkOn(fill);
    if (!canvas.shows(rect.height() / 3)) {
        canvas.painter().fillRect(rect, group == waiting ? theme.line : fill);
        return;
    }
    canvas.box(rect,
               {.fill = fill, .outline = group == waiting ? theme.muted : QColor(), .radius = chipRadius});
    const bool pinned = puzzle().fixed()[person] != waiting;
    const bool wide = rect.width() > 2 * rect.height();
    const double margin = pinned && wide ? 22 : 6;
    canvas.text(rect.adjusted(margin, 0, -margin, 0), puzzle().roster().name(person),
                {.size = rect.height() * 0.47, .colour = ink, .bold = !puzzle().roster().named()});
    if (pinned && wide)
        paintPushpin(canvas, {rect.right() - 15, rect.center().y()}, 18, ink);
    else if (pinned)
        paintPushpin(canvas, rect.topRight() + QPointF(-9, 10), 13, ink);
}

void GroupsPainter::paintBench(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const QRectF& frame = withBench_.benchFrame;
    canvas.box(frame, {.fill = theme.panel, .radius = 14});
    canvas.text({frame.topLeft() + QPointF(16, 4), QSizeF(200, 28)}, Tr::tr("Waiting"),
                {.size = 15, .colour = theme.muted, .align = Qt::AlignLeft});
    for (int person = 0; person < puzzle().people(); ++person) {
        if (scene.board[person] == waiting)
            continue;
        const QRectF place = withBench_.bench.rect(person);
        paintEmptyPlace(canvas, place);
        canvas.text(inset(place, 6), puzzle().roster().name(person),
                    {.size = place.height() * 0.36, .colour = mix(theme.panel, theme.muted, 0.6)});
    }
}

void GroupsPainter::paintCard(Canvas& canvas, const Scene& scene, int group) const {
    const Theme& theme = canvas.theme();
    const Card& card = layout(scene).cards[group];
    const StepKind kind = scene.step.kind();
    const bool lit = kind == StepKind::Solution || scene.step.focus == puzzle().factorSlot(group);
    const QColor tint = mix(theme.paper, colourOf(group), 0.14);
    if (!canvas.shows(Card::headerHeight / 3)) {
        canvas.painter().fillRect(card.frame, lit ? theme.soft(kind) : mix(tint, colourOf(group), 0.15));
        return;
    }
    canvas.box(inset(card.frame, 1), {.fill = tint,
                                      .outline = lit ? theme.strong(kind) : colourOf(group),
                                      .width = lit ? 3 : 1.2,
                                      .radius = 14});
    for (int seat = 0; seat < puzzle().sizes()[group]; ++seat)
        paintEmptyPlace(canvas, card.seats.rect(seat));
    canvas.text({card.frame.topLeft() + QPointF(14, 2), QSizeF(100, Card::headerHeight - 2)},
                Tr::tr("Group %1").arg(group + 1), {.size = 17, .bold = true, .align = Qt::AlignLeft});

    QString footer = Tr::tr("%Ln seats", nullptr, puzzle().sizes()[group]);
    QColor colour = theme.muted;
    if (const Value among = scene.board[puzzle().factorSlot(group)] - 1; among >= 0) {
        footer = puzzle().name(u"binomial", packBinomial(among, puzzle().openSeats(group)));
        colour = theme.ink;
    } else if (puzzle().openSeats(group) < 0) {
        footer = Tr::tr("%1 too many pinned").arg(-puzzle().openSeats(group));
        colour = theme.bad;
    }
    canvas.text({card.frame.bottomLeft() + QPointF(8, -Card::footerHeight),
                 QSizeF(card.frame.width() - 16, Card::footerHeight - 2)},
                footer, {.size = 14, .colour = colour});
}

void GroupsPainter::paintMove(Canvas& canvas, const Scene& scene, const QRectF& chip) const {
    const StepKind kind = scene.step.kind();
    const QColor colour = canvas.theme().strong(kind);
    canvas.box(inset(chip, -2),
               {.outline = colour, .width = 3, .radius = chipRadius + 2, .dashed = kind == StepKind::Guess});
    const Value group = scene.board[scene.step.focus] - 1;
    if (group < 0)
        return;
    const QRectF place = withBench_.bench.rect(scene.step.focus);
    const QPointF from(place.center().x(), place.bottom());
    const QPointF to(withBench_.cards[group].frame.center().x(), withBench_.cards[group].frame.top());
    const QPointF neck = to - QPointF(0, 9);
    QPainterPath way(from);
    way.cubicTo({from.x(), neck.y() - 6}, {to.x(), neck.y() - 30}, neck);
    canvas.path(way, {.outline = colour, .width = 2.5});
    QPainterPath head;
    head.addPolygon(QPolygonF({to, neck + QPointF(-6, -1), neck + QPointF(6, -1)}));
    canvas.path(head, {.fill = colour});
}

QString GroupsPainter::summary(const Scene& scene) const {
    if (scene.board[puzzle().factorSlot(0)] != 0)
        return workings(scene.board);
    const bool drawn = scene.mode == Scene::Mode::Rest && !puzzle().teams().empty();
    return (drawn ? Tr::tr("%1 in %2, drawn at random") : Tr::tr("%1 in %2"))
        .arg(Tr::tr("%Ln people", nullptr, puzzle().people()),
             Tr::tr("%Ln groups", nullptr, puzzle().groups()));
}

QString GroupsPainter::workings(const Board& board) const {
    constexpr int mostDigits = 9;
    constexpr qsizetype mostFactors = 5;
    BigInt ways = 1;
    QStringList factors;
    for (int group = 0; group < puzzle().groups() && board[puzzle().factorSlot(group)] != 0; ++group) {
        const BigInt factor = binomial(board[puzzle().factorSlot(group)] - 1, puzzle().openSeats(group));
        ways *= factor;
        factors.append(brief(factor, mostDigits));
    }
    if (factors.size() > mostFactors)
        factors = {factors.front(), "…", factors.back()};
    QString text = factors.join(" × ");
    for (const Value alike : std::span(board).subspan(puzzle().divisorSlot(1))) {
        if (alike > 0) {
            ways /= BigInt::factorial(alike);
            text += QString(" ÷ %1!").arg(alike);
        }
    }
    const QString result = brief(ways, mostDigits);
    return text == result ? text : text + " = " + result;
}

} // namespace puzzlebench::groups
