#include "solvers/puzzles/stamps/problem.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/stamps/puzzle.h"

namespace puzzlebench::stamps {
namespace {

constexpr int mostJudgedCells = 24;

QJsonObject cutFrom(int cut, const QJsonArray& sheet) {
    return {{"sheet", sheet}, {"cut", cut}};
}

QJsonArray fullSheet(int rows, int columns) {
    return QJsonArray::fromStringList(QStringList(rows, QString(columns, '#')));
}

QJsonArray tornSheet(int rows, int columns, int gaps, Dice& dice) {
    QStringList sheet(rows, QString(columns, '#'));
    for (; gaps > 0; --gaps) {
        const int cell = dice.roll(rows * columns);
        sheet[cell / columns][cell % columns] = '.';
    }
    return QJsonArray::fromStringList(sheet);
}

bool isWithinBounds(const Puzzle& puzzle) {
    const auto& stamps = static_cast<const Stamps&>(puzzle);
    return stamps.sheet().size() <= mostJudgedCells && stamps.required().empty() &&
           !stamps.stamps().empty() && stamps.cut() && *stamps.cut() <= stamps.sheet().size();
}

QJsonObject randomCase(int size, Dice& dice) {
    const int rows = 2 + dice.roll(1 + size / 4);
    const int columns = 2 + (size + dice.roll(3)) / 4;
    const QJsonArray sheet = tornSheet(rows, columns, dice.roll(1 + rows * columns / 3), dice);
    return cutFrom(randomBetween(2, 2 + size / 2, dice), sheet);
}

/// Every row and column on the rim may go, and every stamp.
std::vector<QJsonObject> smallerSheets(const Puzzle& puzzle) {
    const auto& stamps = static_cast<const Stamps&>(puzzle);
    const QStringList rows = stamps.sheet().toRows();
    std::vector<QStringList> sheets;
    for (const int first : {0, 1}) {
        if (rows.size() > 1)
            sheets.push_back(rows.mid(first, rows.size() - 1));
        if (stamps.sheet().columns > 1)
            for (QString& row : sheets.emplace_back(rows))
                row = row.mid(first, row.size() - 1);
    }
    for (const int cell : stamps.stamps())
        sheets.emplace_back(rows)[stamps.sheet().row(cell)][stamps.sheet().column(cell)] = '.';
    std::vector<QJsonObject> smaller;
    for (int cut = 1; cut < *stamps.cut(); ++cut)
        smaller.push_back({{"cut", cut}});
    for (const QStringList& sheet : sheets)
        if (sheet.join("").contains('#'))
            smaller.push_back({{"sheet", QJsonArray::fromStringList(sheet)}});
    return smaller;
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"torn", Tr::tr("A sheet with a gap."), {cutFrom(3, {"##.", "###"})}}},
        .edgeCases = {{"smallest", Tr::tr("One stamp."), {cutFrom(1, {"#"})}},
                      {"corners",
                       Tr::tr("Stamps that meet at corners do not hold together."),
                       {cutFrom(2, {"#.#", ".#.", "#.#"})}},
                      {"row-ends",
                       Tr::tr("The end of a row does not touch the start of the next."),
                       {cutFrom(2, {"..#", "#.."})}},
                      {"branching", Tr::tr("The one piece is no path."), {cutFrom(5, {".#.", "###", ".#."})}},
                      {"too-few",
                       Tr::tr("The piece is larger than what is left of the sheet."),
                       {cutFrom(4, {"##", "#."})}},
                      {"whole-ring",
                       Tr::tr("The piece is the whole sheet, around a hole."),
                       {cutFrom(8, {"###", "#.#", "###"})}},
                      {"one-column",
                       Tr::tr("A sheet that is one stamp wide."),
                       {cutFrom(3, fullSheet(mostJudgedCells, 1))}}},
        .largest = {{"most-sets",
                     Tr::tr("The most sets to choose from; trying their orders too would never end."),
                     {cutFrom(12, fullSheet(4, 6))}},
                    {"long-rows", Tr::tr("Two long rows."), {cutFrom(7, fullSheet(2, 12))}},
                    {"nearly-all", Tr::tr("Nearly the whole sheet."), {cutFrom(21, fullSheet(8, 3))}},
                    {"large-random",
                     Tr::tr("A large sheet with random gaps."),
                     {cutFrom(9, tornSheet(6, 4, 3, dice))}}}};
}

} // namespace

Problem problem() {
    return {.task = Tr::tr("A piece of k stamps is to be cut from a sheet that may have gaps. The stamps of "
                           "a piece must hold together along their edges; a corner is not enough. Count the "
                           "different pieces. Pieces of the same shape in different places are different."),
            .input =
                Tr::tr("The first line holds the rows r and the columns c of the sheet, with at most 24 "
                       "cells in all, and k, from 1 to the number of cells. Then come r lines of c "
                       "characters: \"#\" for a stamp and \".\" for a gap. There is at least one stamp."),
            .output = Tr::tr("Print the number of pieces, which may be 0."),
            .seconds = 3,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase,
            .simplify = smallerSheets};
}

} // namespace puzzlebench::stamps
