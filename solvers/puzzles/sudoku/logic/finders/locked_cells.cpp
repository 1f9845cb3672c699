// A house gives some cells at most one copy of a digit. Where all the copies that the cells can get are just
// as many as the cells, each is needed, and the rest of its house loses the digit.

#include "solvers/puzzles/sudoku/logic/finders/finders.h"

namespace puzzlebench::sudoku::logic {
namespace {

/// Says that the house must give the cells its copy of each of the digits.
void lockIn(const TechniqueFinder& finder, Deduction& step, const CellSet& cells, int house, Digits digits) {
    if (digits == 0)
        return;
    step.covers.push_back(house);
    step.combinations.push_back(digits);
    step.digits |= digits;
    finder.mark(step, cells & finder.cellsOf(house), digits,
                finder.typeOf(house) == House::Type::Row ? Mark::Role::Pattern : Mark::Role::Second);
    finder.eliminate(step, finder.cellsOf(house) - cells, digits);
}

struct CellGroup {
    CellSet cells;
    int count = 0;
    Digits digits = 0;
};

/// The sets of up to four blanks among some cells of a house, with at most `spare` more digits than cells.
std::vector<CellGroup> groupsAmong(const TechniqueFinder& finder, int house, const CellSet& among,
                                   int spare) {
    constexpr int largest = 4;
    auto sets = candidatesIn(finder, house);
    for (int place = 0; place < finder.size(); ++place)
        sets[place] = among.has(finder.cellAt(house, place)) ? sets[place] : 0;
    std::vector<CellGroup> groups;
    for (int count = 1; count <= largest; ++count)
        forEachChoice(std::span(sets).first(finder.size()), count, count + spare,
                      [&](Places places, Digits digits) {
                          groups.push_back({finder.cellsAt(house, places), count, digits});
                      });
    finder.work(std::ssize(groups));
    return groups;
}

void completeSueDeCoq(TechniqueFinder& finder, int line, int block, const CellGroup& core) {
    const int spare = countOf(core.digits) - core.count;
    const auto wings = [&](int house) {
        std::vector<CellGroup> groups = groupsAmong(finder, house, finder.cellsOf(house) - core.cells, spare);
        std::erase_if(groups, [&](const CellGroup& group) {
            return countOf(group.digits & ~core.digits) >= group.count;
        });
        return groups;
    };
    const std::vector<CellGroup> inBlock = wings(block);
    for (const CellGroup& one : wings(line))
        for (const CellGroup& other : inBlock) {
            const Digits ofCoreAlone = core.digits & ~one.digits & ~other.digits;
            const int count = core.count + one.count + other.count;
            if (countOf(one.digits) + countOf(other.digits) + countOf(ofCoreAlone) != count ||
                (one.digits & other.digits & core.digits) || one.cells.meets(other.cells) ||
                !finder.wants(infoOf(Technique::SueDeCoq).least, count))
                continue;
            const CellSet cells = core.cells | one.cells | other.cells;
            Deduction step{.cells = cells.list()};
            lockIn(finder, step, core.cells | one.cells, line, one.digits | ofCoreAlone);
            lockIn(finder, step, core.cells | other.cells, block, other.digits);
            finder.eliminate(step, finder.cellsOf(block) - cells, ofCoreAlone);
            finder.report(std::move(step), count);
        }
}

/// The cells where the rows cross the columns. Each digit is counted by rows or by columns, whichever are
/// fewer.
void tryCrossings(TechniqueFinder& finder, Places rows, Places columns, int blanks) {
    const int size = finder.size();
    std::array<std::pair<Places, Places>, Shape::largestSize> lines{};
    int copies = 0;
    for (int digit = 1; digit <= size && copies <= blanks; ++digit) {
        auto& [inRows, inColumns] = lines[digit - 1];
        for (const int row : eachBit(rows))
            if (const Places places = finder.places(row, digit) & columns) {
                inRows |= 1U << row;
                inColumns |= places;
            }
        (countOf(inRows) <= countOf(inColumns) ? inColumns : inRows) = 0;
        copies += countOf(inRows | inColumns);
    }
    if (copies != blanks)
        return;
    CellSet cells;
    for (const int row : eachBit(rows))
        cells |= finder.cellsAt(row, columns);
    Deduction step;
    for (int house = 0; house < 2 * size; ++house) {
        Digits digits = 0;
        for (int digit = 1; digit <= size; ++digit)
            digits |= ((house < size ? lines[digit - 1].first : lines[digit - 1].second) >> house % size & 1)
                          ? only(digit)
                          : 0;
        lockIn(finder, step, cells, house, digits);
    }
    std::ranges::copy_if(cells.list(), std::back_inserter(step.cells),
                         [&](int cell) { return finder.candidates(cell) != 0; });
    finder.report(std::move(step), blanks);
}

} // namespace

void findSueDeCoqs(TechniqueFinder& finder) {
    constexpr int mostSpare = 5;
    for (int block = 0; block < finder.houseCount(); ++block)
        for (int line = 0; line < finder.houseCount() && finder.isBlock(block); ++line) {
            const CellSet crossing = finder.cellsOf(line) & finder.cellsOf(block);
            if (finder.isBlock(line) || crossing.size() < 2)
                continue;
            for (const CellGroup& core : groupsAmong(finder, line, crossing, mostSpare))
                if (core.count >= 2 && countOf(core.digits) >= core.count + 2)
                    completeSueDeCoq(finder, line, block, core);
        }
}

void findMultiSectorLockedSets(TechniqueFinder& finder) {
    if (finder.size() > 9)
        return; // there are too many ways to choose the lines
    std::vector<Places> choices;
    for (Places lines = 0; lines < 1U << finder.size(); ++lines)
        if (countOf(lines) >= 3 && countOf(lines) <= 5)
            choices.push_back(lines);
    std::vector<Places> blanksOfRow(finder.size());
    for (int row = 0; row < finder.size(); ++row)
        for (const Places places : finder.placesIn(row))
            blanksOfRow[row] |= places;
    for (const Places rows : choices) {
        finder.work(std::ssize(choices));
        for (const Places columns : choices) {
            int blanks = 0;
            bool eachRowCounts = true;
            for (const int row : eachBit(rows)) {
                blanks += countOf(blanksOfRow[row] & columns);
                eachRowCounts &= countOf(blanksOfRow[row] & columns) >= 2;
            }
            if (eachRowCounts && finder.wants(infoOf(Technique::MultiSectorLockedSet).least, blanks))
                tryCrossings(finder, rows, columns, blanks);
        }
    }
}

} // namespace puzzlebench::sudoku::logic
