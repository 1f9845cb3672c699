#include "solvers/puzzles/sudoku/model/drawings.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/model/cell_lists.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

constexpr double farthest = 50;
constexpr qsizetype longestLabel = 1000;

/// In the order of Graphic::Type.
const QStringList& drawingTypes() {
    static const QStringList names{"shade", "outline", "cage",      "line",
                                   "arrow", "ellipse", "rectangle", "text"};
    return names;
}

bool liesOnCells(Graphic::Type type) {
    return type <= Graphic::Type::DashedOutline;
}

double readLength(const Record& record, const QJsonValue& value, double most) {
    if (!value.isDouble() || std::abs(value.toDouble()) > most)
        record.fail(Tr::tr("%1 is not a number within the limit of %2").arg(mention(value)).arg(most));
    return value.toDouble();
}

Graphic readDrawing(const Record& record, const QJsonObject& item, const Shape& shape) {
    const qsizetype type = drawingTypes().indexOf(record.text("type"));
    if (type < 0)
        record.fail(
            Tr::tr("%1 is not one of %2").arg(quoted(record.text("type")), drawingTypes().join(", ")));
    Graphic drawing{.type = static_cast<Graphic::Type>(type),
                    .label = record.has("text") ? record.text("text") : ""};
    for (const QJsonValue point : item["points"].toArray())
        drawing.points.emplace_back(readLength(record, point[0], farthest),
                                    readLength(record, point[1], farthest));
    if (liesOnCells(drawing.type))
        drawing.cells = withoutRepeats(readCells(record, item["cells"], shape));
    else if (drawing.points.empty())
        record.fail(Tr::tr("it needs \"points\", such as [[0.5, 0.5]]"));
    std::ranges::sort(drawing.cells);
    for (const auto& [key, colour] :
         {std::pair("stroke", &drawing.stroke), {"fill", &drawing.fill}, {"ink", &drawing.ink}}) {
        const auto read = record.has(key) ? readColour(record.text(key)) : *colour;
        if (!read)
            record.fail(Tr::tr("%1 is not a colour, such as #ff8000").arg(quoted(record.text(key))));
        *colour = *read;
    }
    if (record.has("width"))
        drawing.width = readLength(record, item["width"], farthest);
    if (record.has("size"))
        drawing.size = {readLength(record, item["size"][0], farthest),
                        readLength(record, item["size"][1], farthest)};
    if (record.has("angle"))
        drawing.angle = readLength(record, item["angle"], 360);
    return withinLimits(drawing);
}

} // namespace

Graphics readDrawings(const Fields& fields, const Shape& shape) {
    constexpr qsizetype mostDrawings = 10'000;
    const QJsonArray items = fields.list("drawings");
    if (items.size() > mostDrawings)
        Fields::fail("drawings", Tr::tr("%1 are past the limit of %2")
                                     .arg(Tr::tr("%Ln items", nullptr, items.size()), grouped(mostDrawings)));
    Graphics drawings;
    for (const Record& record : fields.records("drawings", {"type", "cells", "points", "text", "stroke",
                                                            "fill", "ink", "width", "size", "angle"}))
        drawings.push_back(readDrawing(record, items[std::ssize(drawings)].toObject(), shape));
    return drawings;
}

QJsonArray writeDrawings(const Shape& shape, const Graphics& drawings) {
    const Graphic usual;
    QJsonArray items;
    for (const Graphic& drawing : drawings) {
        QJsonObject item{{"type", drawingTypes()[static_cast<int>(drawing.type)]}};
        const auto put = [&](const char* key, bool needed, const QJsonValue& value) {
            if (needed)
                item.insert(key, value);
        };
        QJsonArray points;
        for (const QPointF point : drawing.points)
            points.append(QJsonArray{point.x(), point.y()});
        put("cells", liesOnCells(drawing.type), writeCells(shape, drawing.cells));
        put("points", !liesOnCells(drawing.type), points);
        put("text", !drawing.label.isEmpty(), drawing.label);
        put("stroke", drawing.stroke != usual.stroke, writeColour(drawing.stroke));
        put("fill", drawing.fill != usual.fill, writeColour(drawing.fill));
        put("ink", drawing.ink != usual.ink, writeColour(drawing.ink));
        put("width", drawing.width != usual.width, drawing.width);
        put("size", drawing.size != usual.size, QJsonArray{drawing.size.width(), drawing.size.height()});
        put("angle", drawing.angle != usual.angle, drawing.angle);
        items.append(item);
    }
    return items;
}

std::optional<Colour> readColour(const QString& text) {
    static const QHash<QString, Colour> names{
        {"none", noColour},   {"transparent", noColour}, {"black", black},       {"white", white},
        {"grey", 0xFF808080}, {"gray", 0xFF808080},      {"red", 0xFFFF0000},    {"green", 0xFF008000},
        {"blue", 0xFF0000FF}, {"yellow", 0xFFFFFF00},    {"orange", 0xFFFFA500}, {"purple", 0xFF800080}};
    static const QRegularExpression hex(R"(^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$)");
    static const QRegularExpression call(R"(^rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([\d.]{1,20}))?\)$)");
    const QString word = text.toLower().remove(' ');
    if (const auto match = hex.match(word); match.hasMatch()) {
        QString figures;
        for (const QChar figure : match.captured(1))
            figures += QString(word.size() <= 5 ? 2 : 1, figure);
        return std::rotr(figures.leftJustified(8, 'f').toUInt(nullptr, 16), 8);
    }
    if (const auto match = call.match(word); match.hasMatch()) {
        auto colour = static_cast<Colour>(
            255 * (match.hasCaptured(4) ? std::min(match.captured(4).toDouble(), 1.0) : 1));
        for (int part = 1; part <= 3; ++part)
            colour = colour << 8 | std::min(match.captured(part).toUInt(), 255U);
        return colour;
    }
    return names.contains(word) ? std::optional(names[word]) : std::nullopt;
}

QString writeColour(Colour colour) {
    const QString figures = QString("#%1").arg(std::rotl(colour, 8), 8, 16, QChar('0')).toUpper();
    return figures.endsWith("FF") ? figures.chopped(2) : figures;
}

Graphic withinLimits(Graphic drawing) {
    const auto near = [](double length) { return std::clamp(length, -farthest, farthest); };
    for (QPointF& point : drawing.points)
        point = {near(point.x()), near(point.y())};
    drawing.width = std::abs(near(drawing.width));
    drawing.size = {std::abs(near(drawing.size.width())), std::abs(near(drawing.size.height()))};
    drawing.angle = std::isfinite(drawing.angle) ? std::fmod(drawing.angle, 360) : 0;
    drawing.label.truncate(longestLabel);
    return drawing;
}

} // namespace puzzlebench::sudoku
