#include "solvers/puzzles/sudoku/formats/variants/variant.h"

#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/model/drawings.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"
#include "solvers/puzzles/sudoku/play/region_draft.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Shape checkedShape(qint64 size) {
    if (size < Shape::smallestSize || size > Shape::largestSize)
        throw InputError(Tr::tr("a grid of %1 × %1 is outside the limit of 4 × 4 to 25 × 25").arg(size));
    return Shape::usual(static_cast<int>(size));
}

/// Where all the parts are there, the whole takes their place.
void mergeInto(Clues& clues, const Clues& parts, const ConstraintKind& whole) {
    if (parts.empty() ||
        !std::ranges::all_of(parts, [&](const Clue& part) { return std::ranges::count(clues, part) > 0; }))
        return;
    std::erase_if(
        clues, [&](const Clue& clue) { return clue.kind == &whole || std::ranges::count(parts, clue) > 0; });
    clues.push_back({&whole});
}

} // namespace

Variant::Variant(qint64 size)
    : shape(checkedShape(size)), givens(shape.cells()), allowed(shape.cells(), shape.allDigits()) {}

void Variant::setGiven(int cell, qint64 digit) {
    if (digit < 1 || digit > shape.size())
        throw InputError(Tr::tr("the given in %1 is not a digit from 1 to %2")
                             .arg(cellNames(shape, {cell}))
                             .arg(shape.size()));
    givens[cell] = static_cast<int>(digit);
}

void Variant::setRegions(const std::vector<int>& regionOf) {
    const int size = shape.size();
    std::map<int, Cells> regions;
    for (int cell = 0; cell < shape.cells(); ++cell)
        if (regionOf[cell] >= 0)
            regions[regionOf[cell]].push_back(cell);
    for (const auto& [number, cells] : regions)
        if (std::ssize(cells) != size)
            throw InputError(
                Tr::tr("the region at %1 has %2, not %3")
                    .arg(cellNames(shape, {cells.front()}), Tr::tr("%Ln cells", nullptr, std::ssize(cells)))
                    .arg(size));
    const bool isPartition = std::ssize(regions) == size;
    for (int rows = 1; rows < size && isPartition; ++rows)
        if (const Shape boxes{rows, size / rows}; size % rows == 0 && divideAlike(regionOf, boxesOf(boxes))) {
            shape = boxes;
            return;
        }
    const bool isJigsaw = isPartition && std::ranges::all_of(regions, [&](const auto& region) {
                              return piecesOf(shape, region.second).size() == 1;
                          });
    if (!isJigsaw)
        shape = {1, size};
    for (const auto& [number, cells] : regions)
        clues.push_back({isJigsaw ? &jigsawRegions : &looseRegions, cells});
}

void Variant::add(Clue clue) {
    if (clue.kind->gesture == Gesture::Area && clue.numbers.empty())
        clue.cells = withoutRepeats(clue.cells);
    if (clue.cells.empty())
        return;
    if (std::ssize(clue.cells) < clue.kind->leastCells) {
        draw(lineThrough(shape, clue.cells, lightGrey, 0.2));
        return;
    }
    clue = normalised(shape, std::move(clue));
    if (const QString fault = faultOf(shape, clue); !fault.isEmpty())
        throw InputError(fault);
    clues.push_back(std::move(clue));
}

void Variant::switchOn(const ConstraintKind& kind) {
    if (std::ranges::count(clues, &kind, &Clue::kind) == 0)
        clues.push_back({&kind});
}

void Variant::draw(const Graphic& drawing) {
    if (!drawing.cells.empty() || !drawing.points.empty())
        drawings.push_back(withinLimits(drawing));
}

void Variant::forbid(const Cells& edge, const std::vector<int>& values, bool (*marked)(int, int, int)) {
    add({&relationLines, edge, {}, pairsWhere(shape, [&](int one, int other) {
             return std::ranges::none_of(values, [&](int value) { return marked(one, other, value); });
         })});
}

QJsonObject Variant::fields() const {
    Clues merged = clues;
    mergeInto(merged, {{&risingDiagonal}, {&fallingDiagonal}}, diagonals);
    if (windoku.fits(shape)) {
        Clues windows = windoku.expand(ClueContext(shape, merged));
        for (Clue& window : windows)
            window.kind = &extraRegions;
        mergeInto(merged, windows, windoku);
    }
    QStringList rows(shape.size());
    QStringList marks(shape.size());
    for (int cell = 0; cell < shape.cells(); ++cell) {
        rows[shape.row(cell)] += givens[cell] == 0 ? QChar('.') : standardSymbols[givens[cell] - 1];
        QString& words = marks[shape.row(cell)];
        words += QString(words.isEmpty() ? "" : " ") + (allowed[cell] == 0 ? "." : "");
        for (const int digit : eachBit(allowed[cell]))
            words += standardSymbols[digit];
    }
    QJsonObject all = writeClues(shape, merged);
    all.insert("box", QJsonArray{shape.boxRows, shape.boxColumns});
    all.insert("grid", QJsonArray::fromStringList(rows));
    if (std::ranges::count(allowed, shape.allDigits()) < shape.cells())
        all.insert("candidates", QJsonArray::fromStringList(marks));
    all.insert("drawings", writeDrawings(shape, drawings));
    all.insert("extras", extras.isEmpty() ? QString() : QString::fromUtf8(toJsonText(extras)));
    all.insert("ruleset", ruleset == describeRules(shape, merged) ? "" : ruleset);
    for (const auto& [name, text] : {std::pair("title", title), {"author", author}})
        if (!text.trimmed().isEmpty())
            all.insert(name, text);
    return all;
}

void refuseUnknownRule(const QString& name) {
    throw InputError(Tr::tr("the rule %1 is not one that this version knows").arg(quoted(name)));
}

QString describeRules(const Shape& shape, const Clues& clues) {
    const bool hasBoxes = shape.hasBoxes() && std::ranges::count(clues, &jigsawRegions, &Clue::kind) == 0;
    QStringList sentences{hasBoxes ? Tr::tr("Normal Sudoku rules apply.")
                                   : Tr::tr("Each row and each column holds every digit once.")};
    for (const Clue& clue : sortedByKind(clues))
        sentences.append(Tr::tr(clue.kind->sentence));
    sentences.removeDuplicates();
    return sentences.join('\n');
}

std::vector<int> pairsWhere(const Shape& shape, const Conditions::Relation& holds) {
    std::vector<int> pairs;
    for (int first = 1; first <= shape.size(); ++first)
        for (int second = 1; second <= shape.size(); ++second)
            if (holds(first, second))
                pairs.insert(pairs.end(), {first, second});
    return pairs;
}

} // namespace puzzlebench::sudoku
