#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/formats/variants/readers.h"
#include "solvers/puzzles/sudoku/model/drawings.h"

#include <algorithm>
#include <numbers>
#include <set>

namespace puzzlebench::sudoku {
namespace {

/// A type of constraint, the kind that it holds, and the member that lists its clues.
struct MakerType {
    int number;
    const ConstraintKind* kind;
    const char* member = "";
};

constexpr auto makerTypes = std::to_array<MakerType>({
    {10, &fallingDiagonal},
    {11, &risingDiagonal},
    {12, &antiKing},
    {13, &antiKnight},
    {14, &disjointGroups},
    {100, &evenCells, "cells"},
    {101, &oddCells, "cells"},
    {102, &maximumCells, "cells"},
    {103, &minimumCells, "cells"},
    {200, &whiteDots, "clues"},
    {201, &blackDots, "clues"},
    {202, &xvMarks, "clues"},
    {300, &thermometers, "thermometers"},
    {301, &killerCages, "cages"},
    {303, &quadruples, "clues"},
    {400, &renbanLines, "lines"},
    {401, &whispers, "lines"},
    {402, &palindromes, "lines"},
    {403, &betweenLines, "lines"},
    {404, &regionSumLines, "lines"},
    {407, &lockoutLines, "lines"},
    {408, &arrows, "bulbsWithArrows"},
    {409, &doubleArrows, "lines"},
    {500, &littleKillers, "clues"},
    {501, &sandwiches, "clues"},
    {502, &xSums, "clues"},
    {503, &skyscrapers, "clues"},
    {504, &numberedRooms, "clues"},
    {600, &rowIndexers, "cells"},
    {601, &columnIndexers, "cells"},
});

enum MakerNumber {
    MakerGivens = 0,
    MakerRegions = 1,
    MakerNonconsecutive = 15,
    MakerGlobalEntropy = 16,
    MakerDifference = 200,
    MakerRatio = 201,
    MakerXv = 202,
    MakerClone = 302,
    MakerLookAndSay = 304,
    MakerExtraRegion = 305,
    MakerSequence = 405,
    MakerEntropyLine = 406,
    MakerCustom = 1000,
    MakerDrawnLine = 2000,
    MakerDrawnCage = 2001,
    MakerSymbol = 2002,
    MakerSudokuRules = 2003,
    MakerFog = 4000,
    MakerFogTrigger = 4001,
};

int numberWithin(const QJsonValue& value, int least, int most) {
    if (const QString fault = integerFault(value, least, most); !fault.isEmpty())
        throw InputError(fault);
    return static_cast<int>(*toInteger(value));
}

int makerSize(const QJsonObject& puzzle) {
    const auto cells = static_cast<double>(puzzle["cells"].toArray().size());
    const int size = puzzle["size"].toInt(puzzle["width"].toInt(static_cast<int>(std::sqrt(cells))));
    if (puzzle["height"].toInt(size) != size || puzzle["minDigit"].toInt(1) != 1 ||
        puzzle["maxDigit"].toInt(size) != size)
        throw InputError(Tr::tr("only a square grid with the digits from 1 to its size is read"));
    return size;
}

Colour styleColour(const QJsonValue& value, Colour usual) {
    return readColour(value.toString()).value_or(usual);
}

class MakerReader {
public:
    explicit MakerReader(const QJsonObject& puzzle) : puzzle_(puzzle), variant_(makerSize(puzzle)) {
        for (const QJsonValue item : puzzle["constraints"].toArray())
            if (!item["disabled"].toBool())
                items_.push_back(item);
    }

    Variant read() {
        variant_.title = puzzle_["name"].toString();
        variant_.author = puzzle_["author"].toString();
        variant_.ruleset = puzzle_["comment"].toString();
        if (puzzle_["type"] == "custom" && (applied(MakerSudokuRules).empty() ||
                                            !applied(MakerSudokuRules).front()["areas"].toArray().isEmpty()))
            throw InputError(
                Tr::tr("this custom grid does not have the rule that no row or column repeats a digit"));
        const QJsonArray cells = puzzle_["cells"].toArray();
        if (cells.size() > shape().cells())
            throw InputError(Tr::tr("the grid does not have %1 rows of %1 cells").arg(shape().size()));
        for (int cell = 0; cell < cells.size(); ++cell)
            if (cells[cell][u"given"].toBool() && !cells[cell][u"value"].isUndefined())
                variant_.setGiven(cell, toInteger(cells[cell][u"value"]).value_or(0));
        readRegions();
        for (const QJsonValue& item : items_)
            item["solverIgnored"].toBool() ? drawOnly(item) : readItem(item);
        readNegatives();
        return variant_;
    }

private:
    const Shape& shape() const { return variant_.shape; }

    std::vector<QJsonValue> applied(int type) const {
        std::vector<QJsonValue> found = items_;
        std::erase_if(found, [&](const QJsonValue& item) {
            return item["type"] != type || item["solverIgnored"].toBool();
        });
        return found;
    }

    void readRegions() {
        const std::vector<QJsonValue> layouts = applied(MakerRegions);
        std::vector regionOf(shape().cells(), -1);
        const QJsonArray numbers = layouts.empty() ? QJsonArray() : layouts.front()["regions"].toArray();
        if (layouts.size() > 1 || (!layouts.empty() && numbers.size() != shape().cells()))
            throw InputError(Tr::tr("the regions are not one number for each cell"));
        for (int cell = 0; cell < numbers.size(); ++cell)
            regionOf[cell] = numbers[cell].toInt(-1);
        variant_.setRegions(regionOf);
    }

    void drawOnly(const QJsonValue& item) {
        const auto before = std::ssize(variant_.clues);
        const auto* type = std::ranges::find(makerTypes, item["type"].toInt(-1), &MakerType::number);
        if (type != makerTypes.end() || item["type"].toInt() >= MakerDrawnLine)
            readItem(item);
        for (const Clue& clue : std::span(variant_.clues).subspan(before))
            for (const Graphic& graphic : clue.cells.empty() ? Graphics() : graphicsOf(shape(), clue))
                variant_.draw(graphic);
        variant_.clues.resize(before);
    }

    void readItem(const QJsonValue& item) {
        const int number = item["type"].toInt(-1);
        const auto* type = std::ranges::find(makerTypes, number, &MakerType::number);
        if (type == makerTypes.end())
            readOtherItem(number, item);
        else if (type->kind->isSwitch())
            variant_.switchOn(*type->kind);
        else
            for (const QJsonValue clue : item[type->member].toArray())
                readClue(item["slow"].toBool() ? slowThermometers : *type->kind, item, clue);
    }

    void readOtherItem(int number, const QJsonValue& item) {
        switch (number) {
        case MakerGivens:
        case MakerRegions:
        case MakerNonconsecutive:
        case MakerSudokuRules:
        case MakerFog:
        case MakerFogTrigger:
            return;
        case MakerClone:
            readClones(item["groups"].toArray());
            return;
        case MakerExtraRegion:
            variant_.add({&extraRegions, cellsIn(item["cells"])});
            return;
        case MakerEntropyLine:
            readCyclingLines(item);
            return;
        case MakerDrawnLine:
        case MakerDrawnCage:
        case MakerSymbol:
            readDrawings(item);
            return;
        case MakerGlobalEntropy:
            refuseUnknownRule("global entropy");
        case MakerLookAndSay:
            refuseUnknownRule("look-and-say cage");
        case MakerSequence:
            refuseUnknownRule("sequence line");
        case MakerCustom:
            refuseUnknownRule(item["definition"]["name"].toString("custom"));
        default:
            refuseUnknownRule(item["name"].toString("type " + mention(item["type"])));
        }
    }

    Cells cellsIn(const QJsonValue& ids) const {
        Cells cells;
        for (const QJsonValue id : ids.toArray())
            cells.push_back(numberWithin(id, 0, shape().cells() - 1));
        return cells;
    }

    Cells cellsAt(std::initializer_list<QPoint> places) const {
        Cells cells;
        for (const QPoint place : places) {
            if (!shape().contains(place.y(), place.x()))
                throw InputError(Tr::tr("a clue between cells lies on the rim of the grid"));
            cells.push_back(shape().cell(place.y(), place.x()));
        }
        return cells;
    }

    static std::optional<int> optionalNumber(const QJsonValue& value) {
        return value.isUndefined() || value.isNull() || value == ""
                   ? std::nullopt
                   : std::optional(numberWithin(value, 0, 1'000'000));
    }

    void readClue(const ConstraintKind& kind, const QJsonValue& item, const QJsonValue& clue) {
        if (item["singleRegionTotals"].toBool())
            refuseUnknownRule("region sum line with one total for each region");
        const auto value = optionalNumber(&kind == &whispers ? item["minDifference"] : clue["value"]);
        if (&kind == &arrows)
            readArrows(clue);
        else if (kind.gesture == Gesture::Path)
            variant_.add({&kind, cellsIn(clue), value});
        else if (kind.gesture == Gesture::Cell)
            variant_.add({&kind, cellsIn(QJsonArray{clue})});
        else if (kind.gesture == Gesture::Area)
            variant_.add({&kind, cellsIn(clue["cells"]), value == 0 ? std::nullopt : value});
        else if (kind.gesture == Gesture::Edge)
            variant_.add({&kind, edgeOf(clue["edge"]), value});
        else if (kind.gesture == Gesture::Corner)
            readQuadruple(clue);
        else if (value)
            variant_.add({&kind, lineFrom(clue, kind.gesture == Gesture::Diagonal), value});
    }

    /// The rows of edges come in turn: those on the left of a row's cells, and those below them.
    Cells edgeOf(const QJsonValue& id) const {
        const int edge = numberWithin(id, 0, 2 * shape().cells());
        const QPoint cell(edge % shape().size(), edge / shape().size() / 2);
        return edge / shape().size() % 2 == 0 ? cellsAt({cell - QPoint(1, 0), cell})
                                              : cellsAt({cell, cell + QPoint(0, 1)});
    }

    void readQuadruple(const QJsonValue& clue) {
        const int across = shape().size() + 1;
        const int corner = numberWithin(clue["corner"], 0, across * across);
        const QPoint last(corner % across, corner / across);
        Clue quadruple{&quadruples,
                       cellsAt({last - QPoint(1, 1), last - QPoint(0, 1), last - QPoint(1, 0), last})};
        for (const QJsonValue digit : clue["digits"].toArray())
            quadruple.numbers.push_back(numberWithin(digit, 1, shape().size()));
        if (!quadruple.numbers.empty())
            variant_.add(quadruple);
    }

    Cells lineFrom(const QJsonValue& clue, bool diagonal) const {
        const int across = shape().size() + 2;
        const int id = numberWithin(clue["outerCell"], 0, across * across);
        const QPoint place(id % across - 1, id / across - 1);
        const int slope = clue["diagonal"] == 1 ? -1 : 1;
        using Steps = std::vector<QPoint>;
        for (const QPoint step :
             diagonal ? Steps{{1, slope}, {-1, -slope}} : Steps{{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            if (Cells cells =
                    rayFrom(shape(), place.y() + step.y(), place.x() + step.x(), step.y(), step.x());
                !cells.empty())
                return cells;
        throw InputError(Tr::tr("the clue at %1 does not point into the grid").arg(id));
    }

    void readArrows(const QJsonValue& clue) {
        const Cells bulb = cellsIn(clue["bulbCells"]);
        for (const QJsonValue line : clue["arrows"].toArray())
            if (const Cells path = cellsIn(line); path.size() > 1) {
                Cells cells = bulb;
                cells.insert(cells.end(), path.begin() + 1, path.end());
                variant_.add({&arrows, cells, static_cast<int>(bulb.size())});
            }
    }

    /// All the cells of a group hold one digit.
    void readClones(const QJsonArray& groups) {
        for (const QJsonValue group : groups) {
            const Cells cells = cellsIn(group);
            for (std::size_t at = 1; at < cells.size(); ++at)
                variant_.add({&clones, {cells.front(), cells[at]}});
        }
    }

    void readCyclingLines(const QJsonValue& item) {
        std::multiset<qint64> groups;
        for (const QJsonValue group : item["groups"].toArray())
            groups.insert(group.toInteger());
        const int period = static_cast<int>(groups.size());
        const auto divideBy = [&](const std::function<int(int)>& classOf) {
            std::map<int, qint64> masks;
            for (int digit = 1; digit <= shape().size(); ++digit)
                masks[classOf(digit)] |= qint64{1} << digit;
            return std::ssize(masks) == period &&
                   std::ranges::all_of(masks, [&](const auto& mask) { return groups.contains(mask.second); });
        };
        const bool entropic = divideBy([&](int digit) { return entropyClass(shape(), digit); });
        if (!entropic && (period < 2 || !divideBy([&](int digit) { return digit % period; })))
            refuseUnknownRule("entropy line with groups of the setter's own");
        for (const QJsonValue line : item["lines"].toArray())
            variant_.add(entropic ? Clue{&entropicLines, cellsIn(line)}
                                  : Clue{&modularLines, cellsIn(line), period});
    }

    void readNegatives() {
        for (const QJsonValue& item : applied(MakerDifference))
            readNegative(item, {&nonconsecutive, &negativeDifference}, differBy,
                         "overrideNegativeDifferences");
        for (const QJsonValue& item : applied(MakerRatio))
            readNegative(item, {&negativeRatio}, areInRatio, "overrideNegativeRatios");
        for (const QJsonValue& item : applied(MakerXv))
            readNegative(item, {&negativeXv}, addUpTo, "");
        if (!applied(MakerNonconsecutive).empty())
            forbidEverywhere({&nonconsecutive}, {1}, differBy, [](const Cells&) { return false; });
    }

    /// `liftedBy` is the member by which the dots of the other colour say that their edges are exempt too.
    void readNegative(const QJsonValue& item, const std::vector<const ConstraintKind*>& switches,
                      bool (*marked)(int, int, int), const char* liftedBy) {
        std::vector<int> values;
        for (const QJsonValue value : item["negative"].toArray())
            values.push_back(numberWithin(value, 1, 1000));
        std::ranges::sort(values);
        std::set<Cells> exempt;
        for (const QJsonValue& marks : items_) {
            const bool lifts = marks["type"] == item["type"] || marks[liftedBy].toBool();
            for (const QJsonValue clue : lifts ? marks["clues"].toArray() : QJsonArray())
                exempt.insert(edgeOf(clue["edge"]));
        }
        if (!values.empty())
            forbidEverywhere(switches, values, marked,
                             [&](const Cells& edge) { return exempt.contains(edge); });
    }

    /// By a switch where one asks no more than that, and by a clue on each edge that it leaves out.
    void forbidEverywhere(const std::vector<const ConstraintKind*>& switches, const std::vector<int>& values,
                          bool (*marked)(int, int, int), const std::function<bool(const Cells&)>& isExempt) {
        std::vector<Cells> edges = allEdges(shape());
        std::erase_if(edges, isExempt);
        for (const ConstraintKind* rule : switches) {
            const Clues covered = rule->expand(ClueContext(shape(), variant_.clues));
            if (std::ranges::any_of(covered, [&](const Clue& clue) {
                    return clue.numbers != values || isExempt(clue.cells);
                }))
                continue;
            variant_.switchOn(*rule);
            std::erase_if(edges, [&](const Cells& edge) {
                return std::ranges::count(covered, edge, &Clue::cells) > 0;
            });
            break;
        }
        for (const Cells& edge : edges)
            variant_.forbid(edge, values, marked);
    }

    void readDrawings(const QJsonValue& item) {
        const QJsonValue style = item["style"];
        for (const QJsonValue line : item["lines"].toArray()) {
            Graphic stroke{.type = Graphic::Type::Line,
                           .stroke = styleColour(style["color"], midGrey),
                           .width = style["thickness"].toDouble(0.15)};
            for (const QJsonValue point : line.toArray())
                stroke.points.emplace_back(point["x"].toDouble(), point["y"].toDouble());
            variant_.draw(stroke);
        }
        for (const QJsonValue cage : item["cages"].toArray())
            variant_.draw({.type = Graphic::Type::DashedOutline,
                           .cells = cellsIn(cage["cells"]),
                           .label = cage["value"].toString(),
                           .stroke = styleColour(style["cage"]["color"], black),
                           .ink = styleColour(style["text"]["color"], black)});
        for (const QJsonValue symbol : item["symbols"].toArray()) {
            const bool spelt = symbol.isObject();
            readSymbol(spelt ? QPointF(symbol["position"]["x"].toDouble(), symbol["position"]["y"].toDouble())
                             : QPointF(symbol[0].toDouble(), symbol[1].toDouble()),
                       spelt ? symbol["params"] : item["params"][symbol[2].toInt()]);
        }
    }

    void readSymbol(QPointF centre, const QJsonValue& look) {
        const auto length = [&](const char* name) { return look[name].toDouble(); };
        Graphic symbol{.type = Graphic::Type::Rectangle,
                       .points = {centre},
                       .stroke = styleColour(look["stroke"], noColour),
                       .fill = styleColour(look["fill"], noColour),
                       .width = length("strokeWidth"),
                       .size = {length("width"), length("height")},
                       .angle = length("angle")};
        if (look["type"] == "ellipse") {
            symbol.type = Graphic::Type::Ellipse;
            symbol.size = {2 * length("rx"), 2 * length("ry")};
        } else if (look["type"] == "text") {
            symbol = lettering(centre, look["text"].toString(), length("size"));
            symbol.ink = styleColour(look["fill"], black);
            symbol.angle = length("angle");
        } else if (look["type"] == "arrow") {
            const double radians = std::fmod(length("angle"), 360) * std::numbers::pi / 180;
            const QPointF half = QPointF(std::cos(radians), std::sin(radians)) * length("length") / 2;
            symbol = {.type = Graphic::Type::Arrow,
                      .points = {centre - half, centre + half},
                      .stroke = symbol.stroke,
                      .width = symbol.width};
        }
        variant_.draw(symbol);
    }

    const QJsonObject& puzzle_;
    Variant variant_;
    std::vector<QJsonValue> items_;
};

} // namespace

Variant readSudokuMaker(const QJsonObject& json) {
    return MakerReader(json["puzzle"].toObject()).read();
}

} // namespace puzzlebench::sudoku
