#include "solvers/core/model/draft.h"
#include "solvers/puzzles/sudoku/formats/variants/iss_items.h"
#include "solvers/puzzles/sudoku/formats/variants/readers.h"

#include <QRegularExpression>

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

int issNumber(const QString& text) {
    if (const QString fault = integerFault(text, -1'000'000, 1'000'000); !fault.isEmpty())
        throw InputError(fault);
    return text.toInt();
}

int issSize(const QList<QStringList>& items) {
    static const QRegularExpression square(R"(^Shape~(\d{1,2})x\1(?:~(?:1-)?\1)?~*$)");
    std::optional<int> size;
    for (const QStringList& item : items) {
        if (item.front() != "Shape")
            continue;
        const auto match = square.match(item.join('~'));
        if (!match.hasMatch() || size.value_or(match.captured(1).toInt()) != match.captured(1).toInt())
            throw InputError(Tr::tr("%1: only a square grid with the digits from 1 to its size is read")
                                 .arg(quoted(item.join('~'))));
        size = match.captured(1).toInt();
    }
    return size.value_or(9);
}

class IssReader {
public:
    explicit IssReader(QList<QStringList> items)
        : items_(std::move(items)), variant_(issSize(items_)), boxes_(variant_.shape) {}

    Variant read() {
        // The regions come first, since they decide what some of the others mean.
        std::ranges::stable_partition(items_,
                                      [](const QStringList& item) { return item.front() == "Jigsaw"; });
        if (has("NoBoxes") && !has("Jigsaw"))
            variant_.setRegions(std::vector(shape().cells(), -1));
        for (const QStringList& item : std::as_const(items_)) {
            try {
                readItem(item.front(), item.sliced(1));
            } catch (const InputError& error) {
                throw InputError(error.cause().contains(quoted(item.front()))
                                     ? error.cause()
                                     : quoted('.' + item.join('~')) + ": " + error.cause());
            }
        }
        // Unlike the switch, this rule holds across dots too.
        for (const Clue& clue : has("AntiConsecutive") ? variant_.clues : Clues())
            if (clue.kind == &whiteDots || clue.kind == &blackDots)
                variant_.forbid(clue.cells, {1}, differBy);
        for (int cell = 0; cell < shape().cells(); ++cell)
            if (isSingle(variant_.allowed[cell]))
                variant_.givens[cell] = lowest(std::exchange(variant_.allowed[cell], shape().allDigits()));
        return variant_;
    }

private:
    const Shape& shape() const { return variant_.shape; }
    bool has(const QString& type) const {
        return std::ranges::any_of(items_, [&](const QStringList& item) { return item.front() == type; });
    }

    int lineNumber(QChar figure) const {
        const int number = QString(figure).toInt(nullptr, 17);
        return number <= shape().size() ? number - 1 : -1;
    }

    int cellNamed(const QString& name) const {
        if (name.size() != 4 || name[0].toUpper() != 'R' || name[2].toUpper() != 'C' ||
            std::min(lineNumber(name[1]), lineNumber(name[3])) < 0)
            throw InputError(Tr::tr("%1 is not a cell of the grid").arg(quoted(name)));
        return shape().cell(lineNumber(name[1]), lineNumber(name[3]));
    }

    Cells cellsNamed(QStringList names) const {
        names.removeAll(QString());
        if (names.isEmpty())
            throw InputError(Tr::tr("it names no cell"));
        Cells cells;
        for (const QString& name : names)
            cells.push_back(cellNamed(name));
        return cells;
    }

    Cells lineNamed(const QString& name) const {
        const int line = name.size() == 2 ? lineNumber(name[1]) : -1;
        if (line < 0 || !QStringView(u"RC").contains(name[0].toUpper()))
            throw InputError(Tr::tr("%1 is not a row or a column of the grid").arg(quoted(name)));
        return name[0].toUpper() == 'R' ? rayFrom(shape(), line, 0, 0, 1) : rayFrom(shape(), 0, line, 1, 0);
    }

    void readItem(const QString& type, const QStringList& parts) {
        using Read = void (IssReader::*)(const QString& type, const QStringList& parts);
        static const QHash<QString, Read> readers{{"", &IssReader::readGivens},
                                                  {"Given", &IssReader::readGivens},
                                                  {"Givens", &IssReader::readGivens},
                                                  {"Jigsaw", &IssReader::readJigsaw},
                                                  {"Diagonal", &IssReader::readDiagonal},
                                                  {"Windoku", &IssReader::readWindoku},
                                                  {"DisjointSets", &IssReader::readDisjointSets},
                                                  {"AntiConsecutive", &IssReader::readNegative},
                                                  {"StrictKropki", &IssReader::readNegative},
                                                  {"Sum", &IssReader::readSum},
                                                  {"PillArrow", &IssReader::readPillArrow},
                                                  {"Quad", &IssReader::readQuadruple},
                                                  {"LittleKiller", &IssReader::readOutside},
                                                  {"Sandwich", &IssReader::readOutside},
                                                  {"Indexing", &IssReader::readIndexers},
                                                  {"Pair", &IssReader::readRelation},
                                                  {"PairX", &IssReader::readRelation},
                                                  {"Binary", &IssReader::readRelation},
                                                  {"BinaryX", &IssReader::readRelation}};
        const auto* item =
            std::ranges::find_if(issItems, [&](const IssItem& each) { return type == each.name; });
        if (item != issItems.end())
            readListed(*item, parts);
        else if (const Read reader = readers.value(type))
            (this->*reader)(type, parts);
        else if (type != "Shape" && type != "NoBoxes")
            refuseUnknownRule(type);
    }

    void readListed(const IssItem& item, const QStringList& parts) {
        using enum IssItem::Form;
        if (item.form == Nothing)
            variant_.switchOn(*item.kind);
        else if (item.form == CellsAlone)
            variant_.add({item.kind, cellsNamed(parts)});
        else if (item.form == Edges)
            readEdges(item, cellsNamed(parts));
        else if (item.form == BothEnds)
            readBothEnds(*item.kind, parts);
        else if (item.kind == &whispers && parts.value(0).startsWith('R', Qt::CaseInsensitive))
            variant_.add({item.kind, cellsNamed(parts), 5});
        else
            readValued(*item.kind, issNumber(parts.value(0)), cellsNamed(parts.mid(1)));
    }

    void readValued(const ConstraintKind& kind, int value, const Cells& cells) {
        if (&kind == &sameValues && value == std::ssize(cells))
            for (const int cell : std::span(cells).subspan(1))
                variant_.add({&clones, {cells.front(), cell}});
        else
            variant_.add(
                {&kind, cells, &kind == &killerCages && value == 0 ? std::nullopt : std::optional(value)});
    }

    void readEdges(const IssItem& item, const Cells& listed) {
        const Cells cells = withoutRepeats(listed);
        for (std::size_t later = 1; later < cells.size(); ++later)
            for (std::size_t at = 0; at < later; ++at)
                if (shareEdge(shape(), cells[at], cells[later]))
                    variant_.add({item.kind, {cells[at], cells[later]}, item.value});
    }

    void readBothEnds(const ConstraintKind& kind, const QStringList& parts) {
        Cells cells = lineNamed(parts.value(0));
        for (const QString& value : {parts.value(1), parts.value(2)}) {
            if (!value.isEmpty())
                variant_.add({&kind, cells, issNumber(value)});
            std::ranges::reverse(cells);
        }
    }

    void readGivens(const QString&, const QStringList& parts) {
        for (const QString& part : parts) {
            const QStringList words = part.split('_');
            if (part.isEmpty())
                continue;
            const int cell = cellNamed(words.front());
            Digits digits = 0;
            for (const QString& word : words.sliced(1)) {
                if (const QString fault = integerFault(word, 1, shape().size()); !fault.isEmpty())
                    throw InputError(fault);
                digits |= only(word.toInt());
            }
            if (!(variant_.allowed[cell] &= digits))
                throw InputError(Tr::tr("no digit is left for %1; if these are several puzzles, begin each "
                                        "with .Shape~9x9 or its own size")
                                     .arg(cellNames(shape(), {cell})));
        }
    }

    void readJigsaw(const QString&, const QStringList& parts) {
        const QString layout = parts.isEmpty() ? QString() : parts.back();
        if (layout.size() != shape().cells())
            throw InputError(Tr::tr("it has %1, not %2")
                                 .arg(Tr::tr("%Ln cells", nullptr, layout.size()))
                                 .arg(shape().cells()));
        // One group of another size stands for the cells that are in no region.
        std::vector<int> regionOf;
        std::map<int, Cells> regions;
        QSet<QChar> others;
        for (const QChar label : layout) {
            regionOf.push_back(layout.count(label) == shape().size() ? label.unicode() : -1);
            regions[regionOf.back()].push_back(static_cast<int>(regionOf.size()) - 1);
            if (regionOf.back() < 0)
                others.insert(label);
        }
        if (others.size() > 1)
            throw InputError(
                Tr::tr("%1 of its regions do not have %2 cells").arg(others.size()).arg(shape().size()));
        regions.erase(-1);
        if ((has("NoBoxes") || !boxes_.hasBoxes()) && !std::exchange(hasRegions_, true))
            variant_.setRegions(regionOf);
        else
            for (const auto& [label, cells] : regions)
                variant_.add({&looseRegions, cells});
    }

    void readDiagonal(const QString&, const QStringList& parts) {
        variant_.switchOn(issNumber(parts.value(0)) > 0 ? risingDiagonal : fallingDiagonal);
    }

    void readWindoku(const QString&, const QStringList&) {
        const int height = boxes_.boxRows;
        const int width = boxes_.boxColumns;
        for (int top = 1; top + height < shape().size(); top += height + 1)
            for (int left = 1; left + width < shape().size(); left += width + 1) {
                Cells window;
                for (int at = 0; at < shape().size(); ++at)
                    window.push_back(shape().cell(top + at / width, left + at % width));
                variant_.add({&extraRegions, window});
            }
    }

    /// They go by the usual boxes, even in a jigsaw.
    void readDisjointSets(const QString&, const QStringList&) {
        const Clues none;
        if (!has("NoBoxes") && boxes_.hasBoxes())
            variant_.switchOn(disjointGroups);
        else
            for (const Clue& group : disjointGroups.expand(ClueContext(boxes_, none)))
                variant_.add({&extraRegions, group.cells});
    }

    void readNegative(const QString& type, const QStringList&) {
        variant_.switchOn(nonconsecutive);
        if (type == "StrictKropki")
            variant_.switchOn(negativeRatio);
    }

    void readSum(const QString&, const QStringList& parts) {
        const QStringList sides = parts.value(0).split("_=_");
        const Cells cells = cellsNamed(parts.mid(1));
        const QStringList weights =
            sides.size() > 1 ? sides[1].split('_') : QStringList(std::ssize(cells), "1");
        if (weights.size() != std::ssize(cells))
            throw InputError(Tr::tr("it needs a weight for each cell"));
        std::map<int, int> weightOf;
        for (int at = 0; at < weights.size(); ++at)
            weightOf[cells[at]] =
                std::clamp(weightOf[cells[at]] + issNumber(weights[at]), -1'000'000, 1'000'000);
        Clue sum{&plainSums, {}, issNumber(sides.front())};
        for (const auto& [cell, weight] : weightOf) {
            sum.cells.push_back(cell);
            sum.numbers.push_back(weight);
        }
        variant_.add(sum);
    }

    void readPillArrow(const QString&, const QStringList& parts) {
        const int length = issNumber(parts.value(0));
        Cells cells = cellsNamed(parts.mid(1));
        std::sort(cells.begin(), cells.begin() + std::clamp<std::ptrdiff_t>(length, 0, std::ssize(cells)));
        if (shape().size() <= 9 || length < 2 || length > 3 || std::ssize(cells) <= length) {
            variant_.add({&arrows, cells, length});
            return;
        }
        // Here a cell of the pill counts as one figure even where it has two.
        QStringList weights(std::ssize(cells), "-1");
        QStringList names;
        for (int at = 0; at < std::ssize(cells); ++at) {
            weights[at] = at < length ? '1' + QString(length - 1 - at, '0') : weights[at];
            names.append(issCellName(shape(), cells[at]));
        }
        readSum({}, QStringList("0_=_" + weights.join('_')) + names);
    }

    void readQuadruple(const QString&, const QStringList& parts) {
        const int first = cellNamed(parts.value(0));
        if (!shape().contains(shape().row(first) + 1, shape().column(first) + 1))
            throw InputError(Tr::tr("a clue between cells lies on the rim of the grid"));
        Clue clue{&quadruples, {first, first + 1, first + shape().size(), first + shape().size() + 1}};
        for (const QString& digit : parts.mid(1))
            clue.numbers.push_back(issNumber(digit));
        variant_.add(clue);
    }

    void readOutside(const QString& type, const QStringList& parts) {
        const int value = issNumber(parts.value(0));
        variant_.add(type == "Sandwich"
                         ? Clue{&sandwiches, lineNamed(parts.value(1)), value}
                         : Clue{&littleKillers, issDiagonal(shape(), cellNamed(parts.value(1))), value});
    }

    void readIndexers(const QString&, const QStringList& parts) {
        if (parts.value(0) != "R" && parts.value(0) != "C")
            throw InputError(Tr::tr("%1 is neither R nor C").arg(quoted(parts.value(0))));
        for (const int cell : cellsNamed(parts.mid(1)))
            variant_.add({parts.front() == "R" ? &rowIndexers : &columnIndexers, {cell}});
    }

    void readRelation(const QString& type, const QStringList& parts) {
        const QString key = parts.value(0);
        if (!std::ranges::all_of(key, [](QChar symbol) { return issKeySymbols.contains(symbol); }))
            throw InputError(Tr::tr("%1 is not the key of a relation").arg(quoted(key)));
        const std::vector<int> pairs = pairsWhere(shape(), [&](int first, int second) {
            const int entry = (first - 1) * shape().size() + second - 1;
            return entry / 6 < key.size() && (issKeySymbols.indexOf(key[entry / 6]) >> entry % 6 & 1);
        });
        // A name, or an empty part, begins another group.
        Cells cells;
        for (const QString& part : parts.mid(1) + QStringList(QString())) {
            if (part.isEmpty() || part.startsWith('_'))
                variant_.add({type.endsWith('X') ? &relationGroups : &relationLines,
                              std::exchange(cells, {}),
                              {},
                              pairs});
            else
                cells.push_back(cellNamed(part));
        }
    }

    QList<QStringList> items_;
    Variant variant_;
    /// The usual ones, whatever the puzzle has.
    Shape boxes_;
    bool hasRegions_ = false;
};

} // namespace

Variant readIss(const QString& text) {
    QList<QStringList> items;
    for (const QString& item : text.simplified().remove(' ').split('.', Qt::SkipEmptyParts))
        items.append(item.split('~'));
    if (items.isEmpty())
        throw InputError(Tr::tr("this link holds no puzzle"));
    return IssReader(items).read();
}

} // namespace puzzlebench::sudoku
