#include "ui/puzzles/lots/painter.h"

#include "ui/drawing/motion.h"
#include "ui/drawing/pushpin.h"

#include <QPainterPath>

namespace puzzlebench::lots {
namespace {

constexpr int mostChairs = 60;
constexpr QSizeF thumbnailSize(200, 130);

/// A head and shoulders, standing on the middle of the room's lower edge.
void paintFigure(Canvas& canvas, const QRectF& room, ShapeStyle style, const QString& label = {}) {
    const double side = std::min(room.width(), room.height()) * 0.9;
    const QPointF foot(room.center().x(), room.bottom() - side * 0.03);
    QPainterPath figure;
    figure.addEllipse(QPointF(0, -0.79), 0.2, 0.2);
    figure.moveTo(-0.4, 0);
    figure.cubicTo(-0.42, -0.4, -0.3, -0.55, 0, -0.55);
    figure.cubicTo(0.3, -0.55, 0.42, -0.4, 0.4, 0);
    figure.closeSubpath();
    style.width = std::max(1.0, side / 45);
    canvas.path(QTransform(side, 0, 0, side, foot.x(), foot.y()).map(figure), style);
    canvas.text({foot.x() - side * 0.33, foot.y() - side * 0.48, side * 0.66, side * 0.48}, label,
                {.size = side * 0.32, .colour = Theme::inkOn(style.fill), .bold = true});
}

} // namespace

bool LotsPainter::showsTable(const Scene& scene) const {
    return puzzle().tableOnBoard() &&
           (scene.figure == Draws::SeatTable || scene.board[puzzle().tableSlot(0, 0)] != undecided);
}

QRectF LotsPainter::heading() const {
    const double height = layout_.width() / 18;
    return {0, layout_.columns().bounds().bottom() + height / 4, layout_.width(), height};
}

CellGrid LotsPainter::table() const {
    const CellGrid& columns = layout_.columns();
    return {puzzle().seats() + 1,
            puzzle().size(),
            {columns.cell.width(), 27},
            0,
            {columns.origin.x(), heading().bottom()}};
}

CellGrid LotsPainter::chairs() const {
    const int seats = puzzle().seats();
    const double room = layout_.width() - 32;
    if (seats > mostChairs)
        return {1, 1, {room, room / 12}, 0, {16, heading().bottom()}};
    const int rows = seats <= 10 ? 1 : static_cast<int>(std::ceil(std::sqrt(seats / 7.0)));
    const int columns = std::max(1, (seats + rows - 1) / rows);
    const double side = std::min(room / 6.6, room / columns);
    return {rows, columns, {side, side}, 0, {(layout_.width() - columns * side) / 2, heading().bottom()}};
}

QSizeF LotsPainter::size(const Scene& scene) const {
    if (scene.thumbnail && puzzle().seats() <= mostChairs)
        return thumbnailSize;
    return {layout_.width(), (showsTable(scene) ? table() : chairs()).bounds().bottom() + 4};
}

std::vector<CellPlace> LotsPainter::cellPlaces(const Scene& /*scene*/) const {
    std::vector<CellPlace> places;
    for (int country = 0; country < puzzle().size(); ++country)
        if (!puzzle().countries()[country].pin)
            places.push_back(
                {country, layout_.name(country) | layout_.number(country), puzzle().roster().name(country)});
    return places;
}

QRectF LotsPainter::focusRect(const Scene& scene, int slot) const {
    const int entry = slot - puzzle().size();
    if (entry < 0)
        return layout_.columns().rect(slot);
    const CellGrid grid = table();
    return showsTable(scene) ? grid.rect(entry % grid.rows, entry / grid.rows) : QRectF();
}

void LotsPainter::paint(Canvas& canvas, const Scene& scene) const {
    if (scene.thumbnail && puzzle().seats() <= mostChairs) {
        paintDelegation(canvas, scene.board);
        return;
    }
    const CellGrid& columns = layout_.columns();
    if (const int focus = scene.step.focus; focus != noSlot) {
        const int country =
            focus < puzzle().size() ? focus : (focus - puzzle().size()) / (puzzle().seats() + 1);
        canvas.box(inset(columns.rect(country), 1),
                   {.fill = canvas.theme().soft(scene.step.kind()), .radius = 10});
    }
    if (!layout_.drawsFigures() && !scene.thumbnail)
        paintScale(canvas);
    columns.forEachIn(canvas.visible(), [&](int country) {
        if (country >= puzzle().size())
            return;
        paintPeople(canvas, country, scene.board[country]);
        if (!scene.thumbnail && canvas.shows(14))
            paintLabels(canvas, country, scene.board[country]);
    });
    if (showsTable(scene))
        paintTable(canvas, scene);
    else
        paintSeats(canvas, scene);
}

void LotsPainter::paintDelegation(Canvas& canvas, const Board& board) const {
    const std::vector<int> seated = puzzle().seatedOn(board);
    const int columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(1.5 * puzzle().seats()))));
    const int rows = std::max(1, (puzzle().seats() + columns - 1) / columns);
    const CellGrid grid{
        rows, columns, {thumbnailSize.width() / columns, thumbnailSize.height() / rows}, 0, {}};
    for (int seat = 0; seat < std::ssize(seated); ++seat)
        paintDelegate(canvas, grid.rect(seat), seated[seat]);
}

void LotsPainter::paintDelegate(Canvas& canvas, const QRectF& room, int country) const {
    paintFigure(canvas, room, {.fill = Theme::series(country)}, puzzle().roster().shortName(country));
}

void LotsPainter::paintScale(Canvas& canvas) const {
    const CellGrid& columns = layout_.columns();
    const int every = columns.rows > 1 && layout_.levels() > 6 ? 2 : 1;
    for (int band = 0; band < columns.rows && canvas.shows(13); ++band) {
        for (int level = every; level <= layout_.levels(); level += every) {
            const Value people = level * layout_.unit();
            const QPointF left = layout_.bar(band * columns.columns, people).topLeft();
            canvas.line(left, {columns.bounds().right(), left.y()}, canvas.theme().line, 0.7);
            canvas.text({left - QPointF(54, 8), QSizeF(48, 16)}, grouped(people),
                        {.size = 13, .colour = canvas.theme().muted, .align = Qt::AlignRight});
        }
    }
}

void LotsPainter::paintPeople(Canvas& canvas, int country, Value sent) const {
    const int quota = puzzle().countries()[country].quota;
    const QColor colour = Theme::series(country);
    const Value solid = sent == undecided ? quota : sent;
    const ShapeStyle atHome{.fill = mix(canvas.theme().paper, colour, 0.12), .outline = colour};
    if (layout_.drawsFigures()) {
        for (int person = 0; person < quota; ++person)
            paintFigure(canvas, layout_.level(country, person),
                        person < solid ? ShapeStyle{.fill = colour} : atHome);
    } else {
        const double margin = layout_.columns().cell.width() / 10;
        const auto bar = [&](Value people) {
            return layout_.bar(country, people).adjusted(margin, 0, -margin, 0);
        };
        if (solid < quota)
            canvas.box(bar(quota), atHome);
        canvas.painter().fillRect(bar(solid), colour);
    }
    const QRectF base = layout_.bar(country, 0).translated(0, 2);
    canvas.line(base.topLeft(), base.topRight(), colour, 2.5);
}

void LotsPainter::paintLabels(Canvas& canvas, int country, Value sent) const {
    const Theme& theme = canvas.theme();
    const Country& own = puzzle().countries()[country];
    const QRectF name = layout_.name(country);
    canvas.text(name, puzzle().roster().name(country),
                {.size = puzzle().roster().named() ? 16.0 : 20.0, .bold = true});

    const bool roomy = name.width() >= 60;
    QString number = roomy ? Tr::tr("up to %1").arg(grouped(own.quota)) : "≤" + grouped(own.quota);
    if (sent != undecided)
        number = (roomy ? Tr::tr("%1 of %2") : "%1/%2").arg(grouped(sent), grouped(own.quota));
    const TextStyle style{.size = 15, .colour = sent == undecided ? theme.muted : theme.ink};
    const QRectF room = layout_.number(country).adjusted(0, 0, own.pin ? -14 : 0, 0);
    canvas.text(room, number, style);
    if (own.pin) {
        const double right = room.center().x() + std::min(room.width(), Canvas::textWidth(number, style)) / 2;
        paintPushpin(canvas, {right + 10, room.center().y()}, 16, theme.ink);
    }
}

void LotsPainter::paintSeats(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const std::vector<int> seated = puzzle().seatedOn(scene.board);
    const QString seats = Tr::tr("%Ln seats", nullptr, puzzle().seats());
    const bool complete = scene.step.kind() == StepKind::Solution;
    if (!scene.thumbnail)
        canvas.text(heading(),
                    seated.empty() ? seats : Tr::tr("%1 of %2 taken").arg(grouped(std::ssize(seated)), seats),
                    {.size = heading().height() * 0.48,
                     .colour = complete ? theme.good : theme.muted,
                     .bold = complete});
    if (puzzle().seats() > mostChairs) {
        paintSeatBar(canvas, scene.board);
        return;
    }
    const CellGrid grid = chairs();
    const double side = grid.cell.width();
    const ShapeStyle upholstery{.fill = complete ? theme.goodSoft : theme.panel,
                                .outline = complete ? theme.good : mix(theme.line, theme.muted, 0.3),
                                .radius = side / 9};
    const auto chair = [&](int seat) { return inset(grid.rect(seat), side / 20); };
    for (int seat = 0; seat < puzzle().seats(); ++seat)
        canvas.box(chair(seat).adjusted(side / 14, side / 8, -side / 14, -side / 20), upholstery);
    paintSeated(canvas, scene);
    for (int seat = 0; seat < puzzle().seats(); ++seat)
        canvas.box(chair(seat).adjusted(0, chair(seat).height() - side * 0.16, 0, 0), upholstery);
}

/// While a step is under way, people pass between their country's column and their chairs.
void LotsPainter::paintSeated(Canvas& canvas, const Scene& scene) const {
    const CellGrid grid = chairs();
    const double side = grid.cell.width();
    const auto roomOf = [&](const std::vector<int>& seated, int country, int person) {
        const auto own = std::ranges::equal_range(seated, country);
        if (person >= std::ssize(own))
            return layout_.level(country, person);
        const QRectF chair =
            inset(grid.rect(static_cast<int>(own.begin() - seated.begin()) + person), side / 20);
        return chair.adjusted(0, -side / 20, 0, -side * 0.12);
    };
    const std::vector<int> now = puzzle().seatedOn(scene.board);
    const std::vector<int> before =
        isMoving(scene) && layout_.drawsFigures() ? puzzle().seatedOn(scene.before) : now;
    for (int country = 0; country < puzzle().size(); ++country) {
        const auto people = std::max(std::ranges::count(before, country), std::ranges::count(now, country));
        for (int person = 0; person < people; ++person)
            paintDelegate(
                canvas,
                between(roomOf(before, country, person), roomOf(now, country, person), travelled(scene)),
                country);
    }
}

void LotsPainter::paintSeatBar(Canvas& canvas, const Board& board) const {
    const QRectF whole = chairs().bounds();
    canvas.box(whole, {.fill = canvas.theme().panel, .outline = canvas.theme().line});
    double left = whole.left();
    for (int country = 0; country < puzzle().size(); ++country) {
        if (board[country] <= 0)
            continue;
        const double width = whole.width() * static_cast<double>(board[country]) / puzzle().seats();
        const QRectF part = QRectF(left, whole.top(), width, whole.height()) & whole;
        const QColor colour = Theme::series(country);
        canvas.painter().fillRect(part, colour);
        if (part.width() > whole.height() / 3)
            canvas.text(part, puzzle().roster().name(country),
                        {.size = whole.height() * 0.36, .colour = Theme::inkOn(colour), .bold = true});
        left += width;
    }
}

void LotsPainter::paintTable(Canvas& canvas, const Scene& scene) const {
    const Theme& theme = canvas.theme();
    const CellGrid grid = table();
    canvas.text(heading(), Tr::tr("Ways to fill each number of seats, from the countries so far"),
                {.size = 15, .colour = theme.muted});
    if (const int entry = scene.step.focus - puzzle().size(); entry >= 0) {
        const int country = entry / grid.rows;
        const int filled = entry % grid.rows;
        const Country& own = puzzle().countries()[country];
        const QRectF sum = grid.rect(filled, country);
        if (country > 0 && filled >= own.fewest()) {
            const QRectF terms = grid.rect(std::max(0, filled - own.most()), country - 1) |
                                 grid.rect(filled - own.fewest(), country - 1);
            canvas.box(inset(terms, 2),
                       {.fill = theme.guessSoft, .outline = theme.guess, .radius = 5, .dashed = true});
        }
        canvas.box(inset(sum, 2),
                   {.fill = theme.accentSoft, .outline = theme.accent, .width = 2, .radius = 5});
    }
    for (int filled = 0; filled < grid.rows; ++filled) {
        const QRectF row = grid.rect(filled, 0) | grid.rect(filled, grid.columns - 1);
        canvas.line(row.topLeft(), row.topRight(), theme.line, 0.7);
        canvas.text({row.topLeft() - QPointF(52, 0), QSizeF(50, row.height())},
                    Tr::tr("%Ln seats", nullptr, filled),
                    {.size = 13, .colour = theme.muted, .align = Qt::AlignRight});
        for (int country = 0; country < grid.columns; ++country)
            if (const Value ways = scene.board[puzzle().tableSlot(country, filled)]; ways != undecided)
                canvas.text(inset(grid.rect(filled, country), 3), grouped(ways),
                            {.size = 16, .colour = ways == 0 ? theme.muted : theme.ink});
    }
}

} // namespace puzzlebench::lots
