#include "solvers/puzzles/tiles/problem.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/tiles/model/puzzle.h"

namespace puzzlebench::tiles {
namespace {

constexpr int mostJudgedCases = 19;
constexpr Grid contestGrid{4, 3};
constexpr QStringView contestColours = u"RGBY";

QJsonObject setOf(const QStringList& tiles) {
    return {{"tiles", QJsonArray::fromStringList(tiles)}};
}

/// A random picture, cut up and shuffled. The colours are drawn from the text, so one may be commoner.
QStringList cutPicture(const Grid& grid, QStringView colours, Dice& dice) {
    QStringList tiles;
    for (int cell = 0; cell < grid.cells(); ++cell) {
        QString edges;
        for (const Side side : sides) {
            const int neighbour = grid.neighbour(cell, side);
            edges += neighbour != Grid::outside && neighbour < cell
                         ? tiles[neighbour][opposite(side)]
                         : colours[dice.roll(static_cast<int>(colours.size()))];
        }
        tiles.append(edges);
    }
    dice.shuffle(tiles);
    return tiles;
}

QJsonObject equalBut(const QString& common, const QStringList& others) {
    return setOf(QStringList(contestGrid.cells() - others.size(), common) + others);
}

std::vector<QJsonObject> mostCasesOf(const std::function<QJsonObject(QChar colour, QChar other)>& make) {
    std::vector<QJsonObject> cases(mostJudgedCases);
    for (int number = 0; number < mostJudgedCases; ++number)
        cases[number] = make(contestColours[number % 4], contestColours[(number + 1 + number / 4 % 3) % 4]);
    return cases;
}

QJsonObject randomCase(int size, Dice& dice) {
    const QStringList palettes{"RGBY", "RGB", "RRGBY", "RRRGB", "RG"};
    QStringList tiles = cutPicture(contestGrid, palettes[dice.roll(1 + size * 2 / 5)], dice);
    if (dice.roll(4) == 0)
        tiles[0] = tiles[1]; // which often leaves no solution
    return setOf(tiles);
}

QJsonObject smallBoard(int size, Dice& dice) {
    const Grid grid{2, size <= 3 ? 2 : 3};
    QJsonObject fields = setOf(cutPicture(grid, size <= 5 ? u"RGB" : u"RG", dice));
    fields.insert("rows", grid.rows);
    fields.insert("columns", grid.columns);
    return fields;
}

/// Every change makes more edges red: those of a colour, of a tile, or just one.
std::vector<QJsonObject> redderSets(const Puzzle& puzzle) {
    const QStringList tiles = puzzle.draft().fields["tiles"].toVariant().toStringList();
    std::vector<QStringList> sets{QStringList(tiles.size(), "RRRR")};
    for (const QChar colour : contestColours.sliced(1))
        sets.emplace_back(tiles).replaceInStrings(QString(colour), "R");
    for (qsizetype tile = 0; tile < tiles.size(); ++tile)
        sets.emplace_back(tiles)[tile] = "RRRR";
    for (qsizetype edge = 0; edge < 4 * tiles.size(); ++edge)
        sets.emplace_back(tiles)[edge / 4][edge % 4] = 'R';
    std::erase(sets, tiles);
    std::vector<QJsonObject> changes(sets.size());
    std::ranges::transform(sets, changes.begin(), setOf);
    return changes;
}

Problem::Tests designedTests(Dice& dice) {
    return {
        .samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                    {"two-cases",
                     Tr::tr("Twelve equal tiles that fit, and twelve that do not."),
                     {equalBut("BBBB", {}), equalBut("RGBY", {})}}},
        .edgeCases =
            {{"no-turning", Tr::tr("The tiles would fit if they could be turned."), {equalBut("RRGG", {})}},
             {"stripes", Tr::tr("All tiles are equal, and have two colours."), {equalBut("RGRG", {})}},
             {"three-columns",
              Tr::tr("Three tiles fit only along the top row."),
              {equalBut("RRRR", {"GRRR", "BRRR", "YRRR"})}},
             {"four-rows",
              Tr::tr("Four tiles fit only down the left column."),
              {equalBut("RRRR", {"RRRG", "RRRG", "RRRB", "RRRY"})}},
             {"two-designs",
              Tr::tr("Two groups of equal tiles, whose orders multiply."),
              {equalBut("RRGR", QStringList(6, "GRRR"))}},
             {"same-twice",
              Tr::tr("The same case twice, after another."),
              {QJsonObject(), equalBut("YYYY", {}), equalBut("YYYY", {})}}},
        .largest = {
            {"all-equal",
             Tr::tr("The most cases of twelve equal tiles. Trying each tile by itself meets all 479,001,600 "
                    "orders."),
             mostCasesOf([](QChar colour, QChar) { return equalBut(QString(4, colour), {}); })},
            {"one-misfit", Tr::tr("Eleven equal tiles and one that fits nowhere, so every order fails late."),
             mostCasesOf([](QChar colour, QChar other) {
                 return equalBut(QString(4, colour), {QString(4, other)});
             })},
            {"two-colours", Tr::tr("The most cases, with two colours and so with many pictures."),
             mostCasesOf([&](QChar colour, QChar other) {
                 return setOf(cutPicture(contestGrid, QString(3, colour) + other, dice));
             })},
            {"free-rim", Tr::tr("Different tiles that fit nearly everywhere."), mostCasesOf([](QChar, QChar) {
                 return equalBut("RRRR", {"GRRR", "BRRR", "RRGR", "RRBR", "RGRR", "RRRG"});
             })}}};
}

} // namespace

Problem problem() {
    return {.task = Tr::tr("Twelve square tiles are to be laid on a board of 4 rows and 3 columns. Each edge "
                           "of a tile has one of four colours, and edges that touch must have the same "
                           "colour. Tiles may not be turned. Count the ways to lay them. Tiles that look "
                           "alike are still told apart, so swapping two of them gives another way."),
            .input = Tr::tr("The first line holds the number of cases, from 1 to 19. Each case is a line of "
                            "twelve tiles, with spaces between them. A tile is four of the letters \"R\", "
                            "\"G\", \"B\" and \"Y\": the "
                            "colours of its top, right, bottom and left edge."),
            .output = Tr::tr("For each case print a line such as \"Case 1: 732\", with the number of the "
                             "case and the number of ways."),
            .seconds = 4,
            .mostCases = mostJudgedCases,
            .allows = [](const Puzzle&) { return true; },
            .tests = designedTests,
            .random = randomCase,
            .exercise = smallBoard,
            .simplify = redderSets};
}

} // namespace puzzlebench::tiles
