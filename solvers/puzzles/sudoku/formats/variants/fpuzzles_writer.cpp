#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/formats/variants/fpuzzles_keys.h"
#include "solvers/puzzles/sudoku/formats/variants/lz_string.h"
#include "solvers/puzzles/sudoku/formats/variants/variant.h"
#include "solvers/puzzles/sudoku/formats/variants/writers.h"
#include "solvers/puzzles/sudoku/model/drawings.h"
#include "solvers/puzzles/sudoku/search/solutions.h"

#include <QJsonDocument>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString placeName(QPointF middle) {
    return QString("R%1C%2").arg(middle.y() + 0.5).arg(middle.x() + 0.5);
}

/// The cells whose mean is the point, where it is a centre, an edge or a corner.
QJsonArray placesAround(QPointF point) {
    const auto linesAround = [](double at) {
        const double nearest = std::round(at);
        return std::abs(at - nearest) < 1e-6 ? std::vector{nearest - 0.5, nearest + 0.5} : std::vector{at};
    };
    QJsonArray names;
    for (const double y : linesAround(point.y()))
        for (const double x : linesAround(point.x()))
            names.append(placeName({x, y}));
    return names;
}

class FpuzzlesWriter {
public:
    explicit FpuzzlesWriter(const Sudoku& sudoku)
        : sudoku_(sudoku),
          shape_(sudoku.shape()),
          json_(QJsonDocument::fromJson(sudoku.draft().fields["extras"].toString().toUtf8()).object()) {}

    QJsonObject write(bool withSolution) {
        const Clues& clues = sudoku_.layout().clues();
        json_.insert("size", shape_.size());
        for (const QString& name : creditFields())
            if (sudoku_.draft().fields.contains(name))
                json_.insert(name, sudoku_.draft().fields[name]);
        json_.insert("ruleset",
                     sudoku_.ruleset().isEmpty() ? describeRules(shape_, clues) : sudoku_.ruleset());
        const ClueContext context(shape_, clues);
        for (const Clue& clue : clues)
            writeClue(clue, context);
        for (const Graphic& drawing : sudoku_.drawings())
            writeDrawing(drawing, {});
        writeGrid(context);
        if (withSolution)
            writeSolution();
        return json_;
    }

private:
    void append(const QString& key, const QJsonValue& item) {
        QJsonArray items = json_.take(key).toArray();
        items.append(item);
        json_.insert(key, items);
    }

    QJsonArray namesOf(std::span<const int> cells) const {
        QJsonArray names;
        for (const int cell : cells)
            names.append(placeName(centreOf(shape_, cell)));
        return names;
    }

    static QJsonArray asOneLine(const QJsonArray& names) {
        QJsonArray lines;
        lines.append(names);
        return lines;
    }

    void writeGrid(const ClueContext& context) {
        QJsonArray row;
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            QJsonObject item;
            QJsonArray marks;
            for (const int digit : eachDigit(sudoku_.allowed()[cell]))
                marks.append(digit);
            if (sudoku_.givens()[cell] != 0)
                item = {{"value", sudoku_.givens()[cell]}, {"given", true}};
            else if (marks.size() < shape_.size())
                item = {{"givenPencilMarks", marks}, {"centerPencilMarks", marks}};
            if (const int block = context.blockOf[cell]; block != Shape::usual(shape_.size()).box(cell))
                item.insert("region", block < 0 ? QJsonValue() : block);
            if (shades_.contains(cell))
                item.insert("c", shades_[cell]);
            row.append(item);
            if (row.size() == shape_.size())
                append("grid", std::exchange(row, {}));
        }
    }

    /// Only one that is proved to be the only one, since a player's digits are checked against it.
    void writeSolution() {
        constexpr double patience = 10;
        try {
            RunControl control({.seconds = patience});
            if (const auto solutions = findSolutions(sudoku_.layout(), sudoku_.allowed(), 2, control);
                solutions.size() == 1)
                json_.insert("solution", toJsonArray(solutions.front()));
        } catch (const Stopped&) {
            return; // the link is whole without it
        }
    }

    void writeClue(const Clue& clue, const ClueContext& context) {
        const auto isOwn = [&](const FpuzzlesKey& key) { return key.kind == clue.kind; };
        if (const auto* key = std::ranges::find_if(fpuzzlesKeys, isOwn); key != fpuzzlesKeys.end())
            clue.kind->isSwitch() ? void(json_.insert(key->name, true)) : writeByKey(*key, clue);
        else if (const auto* negative = std::ranges::find_if(fpuzzlesNegatives, isOwn);
                 negative != fpuzzlesNegatives.end())
            append("negative", negative->name);
        else if (clue.kind == &diagonals)
            for (const ConstraintKind* diagonal : {&risingDiagonal, &fallingDiagonal})
                writeClue({diagonal}, context);
        else if (clue.kind == &windoku)
            for (const Clue& window : windoku.expand(context))
                writeClue({&extraRegions, window.cells}, context);
        else if (clue.kind == &greaterThan)
            writeClue({&thermometers, {clue.cells[1], clue.cells[0]}}, context);
        else if (clue.kind == &digitalRootCages)
            writeDrawing(graphicsOf(shape_, clue).front(), {});
        else if (clue.kind != &jigsawRegions && clue.kind != &looseRegions)
            Fields::fail("clues", Tr::tr("it has no way to say %1").arg(nameOf(shape_, clue)));
        else if (std::ranges::count(context.blocks, clue.cells) == 0)
            writeClue({&extraRegions, clue.cells}, context);
    }

    void writeByKey(const FpuzzlesKey& key, const Clue& clue) {
        const ConstraintKind& kind = *clue.kind;
        const bool isUsual = kind.value.usual && clue.value == kind.value.usual(shape_);
        if (!isUsual && (&kind == &modularLines || &kind == &lockoutLines))
            Fields::fail(
                "clues",
                Tr::tr("it cannot express the %1 of %2").arg(Tr::tr(kind.value.noun), nameOf(shape_, clue)));
        QJsonObject item = placeOfClue(key, clue);
        if (&kind == &xvMarks)
            item.insert("value", clue.value == 5 ? "V" : "X");
        else if (&kind == &quadruples)
            item.insert("values", toJsonArray(clue.numbers));
        else if (clue.value && &kind != &arrows && (!isUsual || &kind == &whispers))
            item.insert("value", QString::number(*clue.value));
        append(key.name, item);
        if (key.twin)
            writeTwin(key, clue);
    }

    QJsonObject placeOfClue(const FpuzzlesKey& key, const Clue& clue) const {
        const std::span cells(clue.cells);
        if (clue.kind == &arrows)
            return {{"cells", namesOf(cells.first(*clue.value))},
                    {"lines", asOneLine(namesOf(arrowPath(shape_, clue)))}};
        if (clue.kind == &clones)
            return {{"cells", namesOf(cells.first(cells.size() / 2))},
                    {"cloneCells", namesOf(cells.last(cells.size() / 2))}};
        if (clue.kind == &littleKillers) {
            const QPointF step = directionOf(shape_, clue);
            return {{"cell", placeName(placeOf(shape_, clue))},
                    {"cells", namesOf(cells)},
                    {"direction", QString(step.y() < 0 ? "U" : "D") + (step.x() < 0 ? 'L' : 'R')}};
        }
        if (clue.kind->isOutside())
            return {{"cell", placeName(placeOf(shape_, clue))}};
        if (clue.kind->gesture == Gesture::Path)
            return {{"lines", asOneLine(namesOf(cells))}};
        if (clue.kind->gesture == Gesture::Cell && !key.twin)
            return {{"cell", namesOf(cells).first()}};
        return {{"cells", namesOf(cells)}};
    }

    void writeTwin(const FpuzzlesKey& key, const Clue& clue) {
        const bool dutch = clue.kind == &whispers && clue.value == whispers.value.usual(shape_) - 1;
        Graphics graphics = graphicsOf(shape_, clue);
        if (const auto colour = readColour(dutch ? "#FF9A00" : key.colour);
            colour && clue.kind->gesture == Gesture::Cell) {
            graphics = {{.type = Graphic::Type::DashedOutline, .cells = clue.cells, .stroke = *colour},
                        graphics.back()};
        } else if (colour) {
            graphics.front().stroke = *colour;
            graphics.front().width = key.width / 2;
        }
        for (const Graphic& graphic : graphics)
            writeDrawing(graphic, dutch ? "Dutch Whispers" : key.twin);
    }

    void writeDrawing(const Graphic& drawing, const QString& twin) {
        using enum Graphic::Type;
        QJsonObject item{{"outlineC", writeColour(drawing.stroke)}, {"fontC", writeColour(drawing.ink)}};
        if (!twin.isEmpty())
            item.insert("fromConstraint", twin);
        if (!drawing.label.isEmpty())
            item.insert("value", drawing.label);
        if (drawing.angle != 0)
            item.insert("angle", drawing.angle);
        if (drawing.type == Shade) {
            for (const int cell : drawing.cells)
                shades_[cell] = writeColour(drawing.fill);
        } else if (drawing.type == Outline || drawing.type == DashedOutline) {
            item.insert("cells", namesOf(drawing.cells));
            append("cage", item);
        } else if (drawing.type == Graphic::Type::Line || drawing.type == Arrow) {
            QJsonArray names;
            std::ranges::transform(drawing.points, std::back_inserter(names), placeName);
            item.insert("lines", asOneLine(names));
            item.insert("width", drawing.width * 2);
            append("line", item);
        } else {
            writeShape(drawing, item);
        }
    }

    void writeShape(const Graphic& drawing, QJsonObject item) {
        item.insert("cells", placesAround(drawing.points.front()));
        if (drawing.type == Graphic::Type::Text) {
            item.remove("outlineC");
            item.insert("size", drawing.size.height() / 0.8);
            append("text", item);
            return;
        }
        item.insert("baseC", writeColour(drawing.fill));
        item.insert("width", drawing.size.width());
        item.insert("height", drawing.size.height());
        append(drawing.type == Graphic::Type::Ellipse ? "circle" : "rectangle", item);
    }

    const Sudoku& sudoku_;
    Shape shape_;
    QJsonObject json_;
    QHash<int, QString> shades_;
};

QByteArray payloadOf(const Sudoku& sudoku, bool withSolution = true) {
    return compressLz(
               QString::fromUtf8(
                   QJsonDocument(FpuzzlesWriter(sudoku).write(withSolution)).toJson(QJsonDocument::Compact)))
        .toLatin1();
}

} // namespace

QByteArray writeFpuzzlesLink(const Sudoku& sudoku) {
    return "https://www.f-puzzles.com/?load=" + payloadOf(sudoku) + '\n';
}

QByteArray writeLinkWithoutSolution(const Sudoku& sudoku) {
    return "https://www.f-puzzles.com/?load=" + payloadOf(sudoku, false) + '\n';
}

QByteArray writeSudokuPadLink(const Sudoku& sudoku) {
    return "https://sudokupad.app/fpuzzles" + payloadOf(sudoku).toPercentEncoding() + '\n';
}

} // namespace puzzlebench::sudoku
