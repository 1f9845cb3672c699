#include "solvers/puzzles/sudoku/problem.h"

#include "solvers/core/instances.h"
#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {
namespace {

constexpr int mostJudgedGrids = 20;

// Grids are written here as the 81 characters of their lines.

QJsonObject gridOf(const QByteArray& line) {
    return kind().batch.expand(line);
}

/// Empty where there is none.
QByteArray solutionOf(const QByteArray& line) {
    const Outcome outcome = solve(*validate(Draft{&kind(), gridOf(line)}));
    return outcome.solutions == 0 ? QByteArray() : outcome.answer;
}

/// Each has one solution, and no given to spare.
QByteArrayList sparseGrids(int count, Dice& dice) {
    RunControl control({.threads = 1}, {}, dice.roll(std::numeric_limits<int>::max()));
    QByteArrayList lines;
    while (lines.size() < count)
        for (const Draft& draft : kind().generate.make({{&kind()}, {{"symmetry", "none"}}}, control))
            lines.append(kind().batch.shorthandOf(*validate(draft)));
    return lines.first(count);
}

QByteArray withBlanks(QByteArray line, int blanks, Dice& dice) {
    const QByteArray solution = solutionOf(line);
    while (line.count('.') > blanks) {
        const int cell = dice.roll(81);
        line[cell] = solution[cell];
    }
    return line;
}

/// One more given, which is wrong. Unless it `clashes`, no other given shows that.
QByteArray spoilt(QByteArray line, bool clashes, Dice& dice) {
    const QByteArray solution = solutionOf(line);
    while (true) {
        const int cell = dice.roll(81);
        QByteArray changed = line;
        changed[cell] = static_cast<char>('1' + dice.roll(9));
        if (line[cell] == '.' && changed[cell] != solution[cell] &&
            static_cast<const Sudoku&>(*validate(Draft{&kind(), gridOf(changed)})).givensClash() == clashes)
            return changed;
    }
}

/// A solution in which two cells have changed places.
QByteArray withExchange(const QByteArray& line, int first, int second) {
    QByteArray grid = solutionOf(line);
    std::swap(grid[first], grid[second]);
    return grid;
}

/// Each row is the one above it, moved along by one cell.
QByteArray latinSquare(const QByteArray& line) {
    const QByteArray twice = solutionOf(line).first(9).repeated(2);
    QByteArray grid;
    for (int row = 0; row < 9; ++row)
        grid += twice.sliced(row, 9);
    return grid;
}

/// The same puzzle at its worst for a search in reading order: the emptiest rows come first, and the first
/// row's digits are those that it tries last.
QByteArray againstReadingOrder(const QByteArray& line) {
    const auto emptiestFirst = [](const QByteArray& text) {
        const qsizetype third = text.size() / 3;
        QByteArrayList parts{text.first(third), text.sliced(third, third), text.last(third)};
        std::ranges::stable_sort(parts, std::greater(),
                                 [](const QByteArray& part) { return part.count('.'); });
        return parts;
    };
    QByteArray sorted;
    for (const QByteArray& band : emptiestFirst(line))
        sorted += emptiestFirst(band).join();
    const QByteArray firstRow = solutionOf(sorted).first(9);
    for (char& cell : sorted)
        cell = cell == '.' ? cell : static_cast<char>('9' - firstRow.indexOf(cell));
    return sorted;
}

std::vector<QJsonObject> worstForReadingOrder(Dice& dice) {
    QByteArrayList lines = sparseGrids(400, dice);
    std::ranges::transform(lines, lines.begin(), againstReadingOrder);
    std::ranges::stable_sort(lines, std::greater(), [](const QByteArray& line) {
        return line.first(9).count('.') + line.first(18).count('.') + line.first(27).count('.') +
               line.count('.');
    });
    std::vector<QJsonObject> grids(mostJudgedGrids);
    std::ranges::transform(lines.first(mostJudgedGrids), grids.begin(), gridOf);
    return grids;
}

bool isWithinBounds(const Puzzle& puzzle) {
    return !kind().batch.shorthandOf(puzzle).isEmpty() && solve(puzzle).solutions <= 1;
}

QJsonObject randomCase(int size, Dice& dice) {
    // The generator makes hundreds at a time, so its work is shared, and each case renames the digits.
    static const QByteArrayList stock = [] {
        Dice fixed(0);
        return sparseGrids(200, fixed);
    }();
    QByteArray line = stock[dice.roll(static_cast<int>(stock.size()))];
    QByteArray digits = "123456789";
    dice.shuffle(digits);
    for (char& cell : line)
        cell = cell == '.' ? cell : digits[cell - '1'];
    return gridOf(withBlanks(line, 6 * size, dice));
}

/// Fewer blanks make a smaller case.
std::vector<QJsonObject> fullerGrids(const Puzzle& puzzle) {
    const QByteArray line = kind().batch.shorthandOf(puzzle);
    const QByteArray solution = solutionOf(line);
    std::vector<QJsonObject> fuller;
    const auto offer = [&](qsizetype from, const QByteArray& digits) {
        if (const QByteArray filled = QByteArray(line).replace(from, digits.size(), digits); filled != line)
            fuller.push_back(gridOf(filled));
    };
    for (const qsizetype length : {81, 27, 9, 3, 1})
        for (qsizetype from = 0; from < solution.size(); from += length)
            offer(from, solution.sliced(from, length));
    return fuller;
}

Problem::Tests designedTests(Dice& dice) {
    const QByteArrayList lines = sparseGrids(7 + mostJudgedGrids, dice);
    std::vector<QJsonObject> sparse(mostJudgedGrids);
    std::ranges::transform(lines.last(mostJudgedGrids), sparse.begin(), gridOf);
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"two-grids",
                     Tr::tr("A nearly full grid, and one with no solution."),
                     {gridOf(withBlanks(lines[0], 5, dice)),
                      gridOf(spoilt(withBlanks(lines[1], 30, dice), false, dice))}}},
        .edgeCases = {{"full", Tr::tr("No cell is blank."), {gridOf(solutionOf(lines[2]))}},
                      {"one-blank", Tr::tr("One cell is blank."), {gridOf(withBlanks(lines[3], 1, dice))}},
                      {"givens-clash", Tr::tr("Two givens clash."), {gridOf(spoilt(lines[4], true, dice))}},
                      {"full-and-wrong",
                       Tr::tr("No cell is blank, but one is wrong."),
                       {gridOf(spoilt(withBlanks(lines[5], 1, dice), true, dice))}},
                      {"rows-clash",
                       Tr::tr("Only rows repeat a digit."),
                       {gridOf(withExchange(lines[2], 30, 39))}},
                      {"columns-clash",
                       Tr::tr("Only columns repeat a digit."),
                       {gridOf(withExchange(lines[3], 52, 53))}},
                      {"boxes-clash", Tr::tr("Only boxes repeat a digit."), {gridOf(latinSquare(lines[4]))}},
                      {"no-solution",
                       Tr::tr("No givens clash, but only a search shows that there is no solution."),
                       {gridOf(spoilt(lines[6], false, dice))}}},
        .largest = {{"reading-order",
                     Tr::tr("The most grids, each at its worst for filling the cells in reading order."),
                     worstForReadingOrder(dice)},
                    {"sparse", Tr::tr("The most grids, with no given to spare."), sparse}}};
}

} // namespace

Problem problem() {
    return {
        .task =
            Tr::tr("Fill a grid of 9 by 9 cells so that each row, each column and each of the nine boxes of "
                   "3 by 3 holds every digit from 1 to 9 once. Some cells are given. No grid has more than "
                   "one solution, but a grid may have none, and its givens may already break the rule."),
        .input = Tr::tr("The input has from 1 to 20 lines, each a grid of 81 characters, row by row: a digit "
                        "for a given and \".\" for a blank."),
        .output = Tr::tr("For each grid print a line with the 81 digits of its solution, or \"none\"."),
        .format = "line",
        .seconds = 2,
        .mostCases = mostJudgedGrids,
        .allows = isWithinBounds,
        .tests = designedTests,
        .random = randomCase,
        .exercise = [](int size,
                       Dice& dice) { return randomCase(std::min(size + 3, Problem::largestRandom), dice); },
        .simplify = fullerGrids};
}

} // namespace puzzlebench::sudoku
