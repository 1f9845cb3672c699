#include "solvers/puzzles/sudoku/formats/literal_grids.h"

#include "solvers/core/base/text.h"
#include "solvers/puzzles/sudoku/formats/text/literal_square.h"
#include "solvers/puzzles/sudoku/formats/variants/forms.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// What a value holds. A damaged grid is one without cells, whose rules are unusable.
struct Findings {
    std::vector<FoundGrid> grids;
    /// The rules around a long list, whose earlier puzzles have been passed on.
    NamedRules shared;
    QString key;
};

Findings faulty(const InputError& error) {
    return {{{.grid = {.lines = {error.line()}}, .rules = {.unusable = error}}}};
}

const Literal* memberOf(const Literal& object, const char* key) {
    const auto found = std::ranges::find(object.items, key, &Literal::key);
    return found == object.items.end() ? nullptr : &*found;
}

bool hasMembers(const Literal& value) {
    return std::ranges::any_of(value.items, [](const Literal& item) { return !item.key.isEmpty(); });
}

/// The editors of variants are known by their members. An empty cell of f-puzzles is an empty object.
QString editorOf(const Literal& object) {
    const auto hasEmptyCell = [&](const char* key) {
        const Literal* rows = memberOf(object, key);
        return rows && std::ranges::any_of(rows->items, [](const Literal& row) {
                   return std::ranges::any_of(
                       row.items, [](const Literal& cell) { return cell.isList() && cell.items.empty(); });
               });
    };
    if (memberOf(object, "formatVersion") && memberOf(object, "puzzle"))
        return "SudokuMaker";
    if (memberOf(object, "cells") && memberOf(object, "cellSize"))
        return "SudokuPad";
    return memberOf(object, "size") && hasEmptyCell("grid") ? "f-puzzles" : "";
}

/// Of a member that holds no grid. A list of numbers or objects could be cages or lines, whatever its name.
NamedRules rulesOfMember(const Literal& member) {
    static const QStringList off{"false", "null", "none", "nil", "0", "no", "off", ""};
    static const QRegularExpression harmless(
        R"(^(?:\w*(?:ids?|dates?|times?|tags?|stats?|statistics|ratings?|scores?|techniques?|authors?|size|shape))$)",
        QRegularExpression::CaseInsensitiveOption);
    if (!member.isList()) {
        if (off.contains(member.text, Qt::CaseInsensitive))
            return {};
        if (variantFormOf(member.text))
            return {.unusable = enclosedVariant(member.line)};
        const bool on = member.text.compare("true", Qt::CaseInsensitive) == 0;
        return rulesIn(on || member.key.isEmpty() ? member.key + (on ? "" : member.text)
                                                  : member.key + ": " + member.text,
                       member.line);
    }
    NamedRules named =
        member.items.empty() ? NamedRules() : rulesIn(member.key + ' ' + member.text, member.line);
    for (Literal item : member.items) {
        // One number in brackets is the size in a declaration.
        const bool data = item.isList() ||
                          (member.items.size() > 1 && !item.text.isEmpty() && !item.text.front().isLetter());
        if (data && item.key.isEmpty() && !member.key.isEmpty() && !member.key.contains(harmless))
            return unusableRule(member.key, member.line);
        item.key = item.key.isEmpty() ? member.key : item.key;
        named += rulesOfMember(item);
    }
    return named;
}

/// Takes `box: [3, 2]`, `boxWidth: 2` and the like.
bool takeBoxSide(const Literal& member, Shape& box) {
    static const QRegularExpression name(R"(^(?:box|block)_?(?:(rows|height|h)|(cols|columns|width|w))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = name.match(member.key);
    if (match.hasCaptured(1) || match.hasCaptured(2)) {
        (match.hasCaptured(1) ? box.boxRows : box.boxColumns) = member.text.toInt();
        return true;
    }
    if (!match.hasMatch() || member.items.size() != 2)
        return false;
    const bool widthFirst = member.items[0].key.startsWith('w') || member.items[0].key.startsWith("col");
    box = {member.items[widthFirst ? 1 : 0].text.toInt(), member.items[widthFirst ? 0 : 1].text.toInt()};
    return true;
}

void applyBox(Shape box, FoundGrid& found, qint64 line) {
    const int size = found.grid.shape.size();
    box.boxRows = box.boxRows == 0 ? size / std::max(box.boxColumns, 1) : box.boxRows;
    box.boxColumns = box.boxColumns == 0 ? size / std::max(box.boxRows, 1) : box.boxColumns;
    if (std::min(box.boxRows, box.boxColumns) > 1 && qint64{box.boxRows} * box.boxColumns == size)
        found.grid.regions = boxLabels(box);
    else
        found.rules += {.unusable = InputError(Tr::tr("boxes of %1 × %2 do not fit a grid of %3 × %3")
                                                   .arg(box.boxRows)
                                                   .arg(box.boxColumns)
                                                   .arg(size),
                                               line)};
}

bool isPuzzle(const FoundGrid& found) {
    return found.grid.cells.isEmpty() || (hasBlanks(found.grid.cells) && !isLayout(found.grid.cells));
}

/// Puts the members of an object that are a solution, a position or regions beside those that are puzzles.
/// Lists of the same length pair up, and a single block goes with every puzzle.
void joinMembers(std::vector<Findings>& members) {
    static const QRegularExpression usualKey(
        "^(?:puzzle|grid|board|given|clue|quiz|question|problem|initial|value)s?$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression positionKey("current|state|progress|entries|user|player",
                                                QRegularExpression::CaseInsensitiveOption);
    const Findings& best = *std::ranges::max_element(members, {}, [&](const Findings& member) {
        const FoundGrid& first = member.grids.front();
        return std::tuple(isPuzzle(first), member.key.contains(usualKey),
                          std::ranges::count_if(first.grid.cells, marksBlank));
    });
    if (!isPuzzle(best.grids.front()))
        return;
    const auto standsAlone = [key = best.key, count = best.grids.size()](const Findings& member) {
        const bool puzzle = isPuzzle(member.grids.front());
        if (member.key.isEmpty() || member.key == key ||
            (member.grids.size() != count && (puzzle || member.grids.size() > 1)))
            return true;
        return puzzle && !member.key.contains(positionKey) &&
               (!key.contains(usualKey) || member.key.contains(key));
    };
    const auto blocks = std::ranges::stable_partition(members, standsAlone);
    for (Findings& puzzles : std::ranges::subrange(members.begin(), blocks.begin()))
        for (const Findings& other : blocks)
            for (std::size_t at = 0; at < puzzles.grids.size(); ++at) {
                const FoundGrid& block = other.grids[at % other.grids.size()];
                puzzles.grids[at].beside.push_back(block.grid);
                puzzles.grids[at].rules += block.rules;
            }
    members.erase(blocks.begin(), blocks.end());
}

Findings findGrids(const Literal& value);

Findings findAmongItems(const Literal& list) {
    Findings found;
    std::vector<Findings> members;
    NamedRules rules;
    Shape box{0, 0};
    for (const Literal& item : list.items) {
        Findings inner = findGrids(item);
        if (inner.grids.empty() && !members.empty() && item.key.isEmpty() && hasMembers(item) &&
            !item.shortened)
            inner =
                faulty(InputError(Tr::tr("this object holds no grid, unlike those before it"), item.line));
        if (inner.grids.empty() && !takeBoxSide(item, box))
            rules += rulesOfMember(item);
        found.shared += inner.shared;
        inner.key = item.key;
        if (!inner.grids.empty())
            members.push_back(std::move(inner));
    }
    if (members.size() > 1 && hasMembers(list))
        joinMembers(members);
    else if (std::ranges::count_if(members, [](const Findings& one) { return isPuzzle(one.grids[0]); }) > 1)
        rules = rules.inDoubt();
    rules += rulesIn(list.key + ' ' + list.text, list.line);
    for (Findings& member : members)
        for (FoundGrid& grid : member.grids) {
            grid.rules += rules;
            if (box != Shape{0, 0})
                applyBox(box, grid, list.line);
            found.grids.push_back(std::move(grid));
        }
    if (list.shortened)
        found.shared += rules;
    return found;
}

Findings findGrids(const Literal& value) {
    try {
        if (auto grid = squareIn(value))
            return {{{.grid = std::move(*grid),
                      .rules = rulesIn(value.key + ' ' + (value.isList() ? value.text : ""), value.line)}}};
    } catch (const InputError& error) {
        return faulty(error);
    }
    if (!value.isList())
        return {};
    if (const QString editor = editorOf(value); !editor.isEmpty())
        return faulty(editor == "SudokuPad" ? unreadForm(editor, value.line) : enclosedVariant(value.line));
    return findAmongItems(value);
}

void collect(std::vector<FoundGrid> grids, Collector& collector) {
    for (FoundGrid& found : grids) {
        if (found.grid.cells.isEmpty())
            collector.addEntry(refusal(*found.rules.unusable));
        else
            collector.add(std::move(found));
    }
}

qsizetype numbersIn(const Literal& value) {
    qsizetype numbers = !value.isList() && !value.text.isEmpty() && value.text.front().isDigit() ? 1 : 0;
    for (const Literal& item : value.items)
        numbers += numbersIn(item);
    return numbers;
}

} // namespace

bool literalHoldsGrid(TextSource& source, std::size_t ahead) {
    constexpr std::size_t mostLines = 5000;
    constexpr qsizetype mostCharacters = 200'000;
    LiteralParser parser;
    try {
        for (qsizetype left = mostCharacters; left > 0 && ahead < mostLines && source.peek(ahead); ++ahead) {
            const Line& line = *source.peek(ahead);
            parser.feed({line.text.left(left), line.number});
            left -= line.text.size();
            if (parser.openSince() == 0)
                break;
        }
    } catch (const InputError&) {
        return false;
    }
    return std::ranges::any_of(findGrids(parser.value()).grids, [](const FoundGrid& found) {
        return found.grid.cells.isEmpty() || fitsItsSize(found.grid);
    });
}

void readLiteral(const Line& first, TextSource& source, Collector& collector) {
    LiteralParser parser;
    std::optional<NamedRules> applied;
    parser.onLongList = [&](std::vector<Literal>& open) {
        Findings found = findGrids(parser.value());
        if (!found.grids.empty() && !applied)
            applied = found.shared;
        collect(std::move(found.grids), collector);
        for (Literal& list : open)
            std::erase_if(list.items, [](const Literal& item) { return !findGrids(item).grids.empty(); });
    };
    parser.feed(first);
    while (parser.openSince() > 0 && source.peek())
        parser.feed(*source.next());
    if (parser.openSince() > 0) {
        collector.addEntry(
            refusal(InputError(Tr::tr("a bracket on this line is never closed"), parser.openSince())));
        return;
    }

    const Literal value = parser.value();
    Findings found = findGrids(value);
    constexpr qsizetype fewestCells = 16;
    if (!found.grids.empty())
        collect(std::move(found.grids), collector);
    else if (!applied && (numbersIn(value) >= fewestCells || first.text.trimmed().startsWith("{\"")))
        collector.addEntry(refusal(
            InputError(Tr::tr("this value is in a form that is not read: no square of cells was found in it"),
                       first.number)));
    else if (!applied)
        collector.addText(first.text, rulesIn(first.text, first.number));
    if (applied && (found.shared.rules != applied->rules || (found.shared.unusable && !applied->unusable)))
        collector.addEntry(refusal(InputError(
            Tr::tr("%1 comes after a long list of puzzles, which were answered without it; put it first")
                .arg(quoted(found.shared.words)),
            found.shared.line)));
}

} // namespace puzzlebench::sudoku
