#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/formats/variants/fpuzzles_keys.h"
#include "solvers/puzzles/sudoku/formats/variants/readers.h"
#include "solvers/puzzles/sudoku/model/drawings.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

QString textOf(const QJsonValue& value) {
    return value.isDouble() ? mention(value) : value.toString().trimmed();
}

double lengthOf(const QJsonValue& value, double usual) {
    bool isNumber = false;
    const double number = textOf(value).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? number : usual;
}

/// A colour that is not understood, such as an index into a palette, shows as grey.
Colour colourOf(const QJsonValue& value, Colour usual) {
    return textOf(value).isEmpty() ? usual : readColour(value.toString()).value_or(lightGrey);
}

/// The middle of a cell, which may lie outside the grid.
QPointF placeNamed(const QJsonValue& name) {
    static const QRegularExpression form(R"(^R(-?\d{1,2}(?:\.\d+)?)C(-?\d{1,2}(?:\.\d+)?)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(name.toString().trimmed());
    if (!match.hasMatch())
        throw InputError(Tr::tr("%1 is not the name of a cell").arg(mention(name)));
    return {match.captured(2).toDouble() - 0.5, match.captured(1).toDouble() - 0.5};
}

QJsonArray listIn(const QJsonValue& value) {
    if (!value.isArray() && !value.isUndefined() && !value.isNull())
        throw InputError(Tr::tr("%1 is not a list").arg(mention(value)));
    return value.toArray();
}

class FpuzzlesReader {
public:
    explicit FpuzzlesReader(const QJsonObject& json)
        : json_(json), variant_(toInteger(json["size"]).value_or(json["grid"].toArray().size())) {}

    Variant read() {
        variant_.title = json_["title"].toString();
        variant_.author = json_["author"].toString();
        variant_.ruleset = json_["ruleset"].toString();
        readGrid();
        for (const QString& name : json_.keys()) {
            try {
                readKey(name, json_[name]);
            } catch (const InputError& error) {
                throw InputError(error.cause().contains(quoted(name)) ? error.cause()
                                                                      : name + ": " + error.cause());
            }
        }
        return variant_;
    }

private:
    const Shape& shape() const { return variant_.shape; }

    void readGrid() {
        const QJsonArray rows = json_["grid"].toArray();
        std::vector<int> regionOf;
        for (int cell = 0; cell < shape().cells(); ++cell) {
            const QJsonArray row = rows.at(shape().row(cell)).toArray();
            if (rows.size() != shape().size() || row.size() != shape().size())
                throw InputError(Tr::tr("the grid does not have %1 rows of %1 cells").arg(shape().size()));
            const QJsonValue item = row[shape().column(cell)];
            readCell(cell, item);
            const QJsonValue region = item["region"];
            if (!region.isUndefined() && !region.isNull() && !integerFault(region, -1, 1000).isEmpty())
                throw InputError(Tr::tr("the region of %1 is not a number").arg(cellNames(shape(), {cell})));
            regionOf.push_back(region.isUndefined() ? shape().box(cell)
                                                    : static_cast<int>(toInteger(region).value_or(-1)));
        }
        variant_.setRegions(regionOf);
    }

    void readCell(int cell, const QJsonValue& item) {
        const QJsonArray marks = item["givenPencilMarks"].toArray();
        if (item["given"].toBool() && lengthOf(item["value"], -1) != 0 && !textOf(item["value"]).isEmpty()) {
            variant_.setGiven(cell, toInteger(item["value"]).value_or(0));
        } else if (!marks.isEmpty()) {
            variant_.allowed[cell] = 0;
            for (const QJsonValue mark : marks) {
                if (const QString fault = integerFault(mark, 1, shape().size()); !fault.isEmpty())
                    throw InputError(cellNames(shape(), {cell}) + ": " + fault);
                variant_.allowed[cell] |= only(static_cast<int>(*toInteger(mark)));
            }
        }
        if (const Colour colour = colourOf(item["c"].isUndefined() ? item["cArray"][0] : item["c"], white);
            colour != white && item["c"] != 0)
            variant_.draw({.type = Graphic::Type::Shade, .cells = {cell}, .fill = colour});
    }

    void readKey(const QString& name, const QJsonValue& value) {
        static const QStringList done{"size", "grid", "title", "author", "ruleset", "solution"};
        static const QStringList kept{
            "disabledlogic", "truecandidatesoptions", "successMessage", "highlightConflicts",
            "metadata",      "triggereffect",         "fogofwar",       "foglight"};
        static const QStringList drawn{"line", "circle", "rectangle", "text", "cage"};
        const auto* key =
            std::ranges::find_if(fpuzzlesKeys, [&](const FpuzzlesKey& each) { return name == each.name; });
        if (done.contains(name) || value == false || value.isNull() || value == QJsonValue(QJsonArray()) ||
            value == "")
            return;
        // A rule is a switch or a list, so an unknown text or number is a note.
        const bool isNote = (value.isString() || value.isDouble()) && key == fpuzzlesKeys.end() &&
                            name != "negative" && !drawn.contains(name);
        if (kept.contains(name) || isNote)
            variant_.extras.insert(name, value);
        else if (name == "negative")
            readNegatives(listIn(value));
        else if (key != fpuzzlesKeys.end() && key->kind->isSwitch())
            variant_.switchOn(*key->kind);
        else if (key == fpuzzlesKeys.end() && !drawn.contains(name))
            refuseUnknownRule(name);
        else
            for (const QJsonValue item : listIn(value))
                key == fpuzzlesKeys.end() ? readDrawing(name, item) : readClue(*key->kind, item);
    }

    void readNegatives(const QJsonArray& names) {
        for (const QJsonValue name : names) {
            const auto* key = std::ranges::find_if(
                fpuzzlesNegatives, [&](const FpuzzlesKey& each) { return name == each.name; });
            if (key != fpuzzlesNegatives.end())
                variant_.switchOn(*key->kind);
            else if (name == "foglight")
                variant_.extras.insert("negative", QJsonArray{name});
            else
                refuseUnknownRule(textOf(name));
        }
    }

    Cells cellsNamed(const QJsonValue& names) const {
        Cells cells;
        for (const QJsonValue name : listIn(names)) {
            const QPointF place = placeNamed(name) - QPointF(0.5, 0.5);
            const QPoint whole = place.toPoint();
            if (place != whole || !shape().contains(whole.y(), whole.x()))
                throw InputError(Tr::tr("%1 is not a cell of the grid").arg(mention(name)));
            cells.push_back(shape().cell(whole.y(), whole.x()));
        }
        return cells;
    }

    static std::optional<int> numberIn(const QJsonValue& value) {
        const bool isNumber = integerFault(textOf(value), 0, 1'000'000).isEmpty();
        return isNumber ? std::optional(textOf(value).toInt()) : std::nullopt;
    }

    /// Empty where there is none.
    static std::optional<int> valueOf(const QJsonValue& item) {
        if (const QString text = textOf(item["value"]); !text.isEmpty() && !numberIn(text))
            throw InputError(integerFault(text, 0, 1'000'000));
        return numberIn(item["value"]);
    }

    void readClue(const ConstraintKind& kind, const QJsonValue& item) {
        if (!item.isObject())
            throw InputError(Tr::tr("%1 is not an object").arg(mention(item)));
        if (&kind == &arrows)
            readArrow(item);
        else if (&kind == &clones)
            readClone(item);
        else if (&kind == &killerCages)
            readCage(item);
        else if (&kind == &xvMarks || &kind == &quadruples)
            readMarker(kind, item);
        else if (kind.isOutside())
            readOutside(kind, item);
        else if (kind.gesture == Gesture::Path)
            for (const QJsonValue line : listIn(item["lines"]))
                variant_.add({&kind, cellsNamed(line), kind.value.noun ? valueOf(item) : std::nullopt});
        else if (kind.gesture == Gesture::Cell)
            for (const int cell :
                 cellsNamed(item["cell"].isUndefined() ? item["cells"] : QJsonArray{item["cell"]}))
                variant_.add({&kind, {cell}});
        else
            variant_.add({&kind, cellsNamed(item["cells"]), kind.value.noun ? valueOf(item) : std::nullopt});
    }

    void readArrow(const QJsonValue& item) {
        const Cells bulb = cellsNamed(item["cells"]);
        const std::size_t before = variant_.clues.size();
        for (const QJsonValue line : listIn(item["lines"]))
            if (const Cells path = cellsNamed(line); path.size() > 1) {
                Cells cells = bulb;
                cells.insert(cells.end(), path.begin() + 1, path.end());
                variant_.add({&arrows, cells, static_cast<int>(bulb.size())});
            }
        for (const int cell : variant_.clues.size() == before ? bulb : Cells())
            variant_.draw(disc(centreOf(shape(), cell), 0.8, noColour, midGrey));
    }

    void readClone(const QJsonValue& item) {
        Cells cells = cellsNamed(item["cells"]);
        const Cells copy = cellsNamed(item["cloneCells"]);
        if (copy.size() != cells.size())
            throw InputError(Tr::tr("a clone and its original differ in size"));
        cells.insert(cells.end(), copy.begin(), copy.end());
        variant_.add({&clones, cells});
    }

    /// A value such as "<10" means something that only the rules text says, so it is drawn.
    void readCage(const QJsonValue& item) {
        const Cells cells = cellsNamed(item["cells"]);
        const auto sum = numberIn(item["value"]);
        variant_.add({&killerCages, cells, sum == 0 ? std::nullopt : sum});
        if (!sum && !textOf(item["value"]).isEmpty() && !cells.empty())
            variant_.draw(lettering(centreOf(shape(), std::ranges::min(cells)) - QPointF(0.22, 0.3),
                                    textOf(item["value"]), 0.21));
    }

    void readMarker(const ConstraintKind& kind, const QJsonValue& item) {
        Clue clue{&kind, cellsNamed(item["cells"])};
        for (const QJsonValue digit : &kind == &quadruples ? listIn(item["values"]) : QJsonArray())
            clue.numbers.push_back(numberIn(digit).value_or(0));
        const QString letter = &kind == &xvMarks ? textOf(item["value"]).toUpper() : "";
        if (letter == "X" || letter == "V")
            clue.value = letter == "X" ? 10 : 5;
        else if (!letter.isEmpty())
            throw InputError(Tr::tr("%1 is neither X nor V").arg(quoted(letter)));
        if (clue.value || !clue.numbers.empty())
            variant_.add(clue);
        else if (!clue.cells.empty() && &kind == &quadruples)
            variant_.draw(disc(centreOf(shape(), clue.cells), 0.56, white, black));
    }

    void readOutside(const ConstraintKind& kind, const QJsonValue& item) {
        const QPointF middle = placeNamed(item["cell"]);
        const QPoint place = (middle - QPointF(0.5, 0.5)).toPoint();
        const auto inwards = [&](int line) { return (line < 0 ? 1 : 0) - (line >= shape().size() ? 1 : 0); };
        QPoint step(inwards(place.x()), inwards(place.y()));
        const QString direction = item["direction"].toString().toUpper();
        if (kind.gesture == Gesture::Diagonal)
            step = {direction.endsWith('L') ? -1 : 1, direction.startsWith('U') ? -1 : 1};
        const Cells cells =
            step.isNull() ? Cells()
                          : rayFrom(shape(), place.y() + step.y(), place.x() + step.x(), step.y(), step.x());
        if (cells.empty() ||
            (kind.gesture == Gesture::Diagonal && !QStringList{"UL", "UR", "DL", "DR"}.contains(direction)))
            throw InputError(
                Tr::tr("the clue at %1 does not point into the grid").arg(mention(item["cell"])));
        if (const auto value = numberIn(item["value"]))
            variant_.add({&kind, cells, value});
        else if (!textOf(item["value"]).isEmpty())
            variant_.draw(lettering(middle, textOf(item["value"]), 0.45));
    }

    /// The drawing that stands for a clue of an add-on. Without the clue, it is all that is left of the rule.
    bool isTwin(const QJsonValue& item) const {
        const bool tagged = item["fromConstraint"].isString() || item["isNewConstraint"].toBool() ||
                            item["isLLConstraint"].toBool() || item["fromRangskSolver"].toBool();
        return tagged && std::ranges::any_of(fpuzzlesKeys, [&](const FpuzzlesKey& key) {
                   return key.twin && !json_[key.name].toArray().isEmpty();
               });
    }

    void readDrawing(const QString& name, const QJsonValue& item) {
        if (isTwin(item))
            return;
        Graphic drawing{.label = textOf(item["value"]),
                        .stroke = colourOf(item["outlineC"], name == "text" ? noColour : black),
                        .fill = colourOf(item["baseC"], noColour),
                        .ink = colourOf(item["fontC"], black),
                        .angle = lengthOf(item["angle"], 0)};
        if (name == "cage") {
            readDrawnCage(item, drawing);
            return;
        }
        drawing.type = Graphic::Type::Line;
        for (const QJsonValue line : name == "line" ? listIn(item["lines"]) : QJsonArray()) {
            Graphic stroke = drawing;
            stroke.width = lengthOf(item["width"], 0.2) / 2;
            for (const QJsonValue cell : listIn(line))
                stroke.points.push_back(placeNamed(cell));
            variant_.draw(stroke);
        }
        const QJsonArray cells = listIn(item["cells"]);
        if (name == "line" || cells.isEmpty())
            return;
        drawing.points.emplace_back();
        for (const QJsonValue cell : cells)
            drawing.points.back() += placeNamed(cell) / static_cast<double>(cells.size());
        drawing.type = name == "circle" ? Graphic::Type::Ellipse : Graphic::Type::Rectangle;
        drawing.size = {lengthOf(item["width"], 0.5), lengthOf(item["height"], 0.5)};
        if (name == "text") {
            drawing.type = Graphic::Type::Text;
            drawing.size = QSizeF(0.8, 0.8) * lengthOf(item["size"], 0.5);
        }
        variant_.draw(drawing);
    }

    /// Some are no drawings: they carry a note, light fog, or are a rule after all.
    void readDrawnCage(const QJsonValue& item, Graphic drawing) {
        static const QRegularExpression note(R"(^(\w+):\s*(.*)$)",
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression digitalRoot("^DR([1-9])$");
        drawing.type = Graphic::Type::DashedOutline;
        drawing.cells = cellsNamed(item["cells"]);
        const auto noted = note.match(drawing.label);
        const bool isNote = noted.hasMatch() &&
                            (drawing.cells.empty() || drawing.ink >> 24 == 0 || drawing.label.size() > 20);
        const QString subject = isNote ? noted.captured(1) : "";
        if (const auto root = digitalRoot.match(drawing.label); root.hasMatch()) {
            variant_.add({&digitalRootCages, drawing.cells, root.captured(1).toInt()});
        } else if (subject == "title" || subject == "author") {
            (subject == "title" ? variant_.title : variant_.author) = noted.captured(2);
        } else if (subject == "rules") {
            variant_.ruleset = (variant_.ruleset + '\n' + noted.captured(2)).trimmed();
        } else if (!isNote && drawing.label != "FOW" && drawing.label != "FOGLIGHT") {
            variant_.draw(drawing);
        } else if (subject != "solution") {
            QJsonArray cages = variant_.extras["cage"].toArray();
            cages.append(item);
            variant_.extras.insert("cage", cages);
        }
    }

    const QJsonObject& json_;
    Variant variant_;
};

} // namespace

Variant readFpuzzles(const QJsonObject& json) {
    return FpuzzlesReader(json).read();
}

} // namespace puzzlebench::sudoku
