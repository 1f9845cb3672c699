#include "solvers/core/edits.h"
#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/counting/every_order.h"
#include "solvers/puzzles/tiles/commands.h"
#include "solvers/puzzles/tiles/design/generate.h"
#include "solvers/puzzles/tiles/design/painting.h"
#include "solvers/puzzles/tiles/formats/formats.h"
#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "solvers/puzzles/tiles/methods/layers.h"
#include "solvers/puzzles/tiles/methods/methods.h"
#include "solvers/puzzles/tiles/methods/spaces.h"
#include "solvers/puzzles/tiles/model/side_orders.h"
#include "solvers/puzzles/tiles/problem.h"

#include <algorithm>

namespace puzzlebench::tiles {
namespace {

Field sideField(const QString& name, const QString& label, int classic) {
    return {.name = name,
            .label = label,
            .help = Tr::tr("A larger board gets copies of the first tiles; a smaller one drops the last. A "
                           "laid board is continued or cut off."),
            .type = Field::Type::Integer,
            .classic = classic,
            .least = 1,
            .most = Grid::longestSide};
}

std::vector<Option> everySideOrder() {
    std::vector<Option> options;
    for (const SideOrder& order : allSideOrders())
        options.push_back({sideLetters(order), sideWords(order)});
    return options;
}

std::vector<Field> describeFields() {
    const QJsonArray classic{"GYGR", "BGRY", "RRBY", "BGRY", "GRYR", "RYBY",
                             "GYGB", "GYGY", "GYGG", "BGRY", "RYGG", "YBBG"};
    return {
        sideField("rows", Tr::tr("Rows"), 4),
        sideField("columns", Tr::tr("Columns"), 3),
        {.name = "tiles",
         .help = Tr::tr("One for each cell: its edges from the top, clockwise, as four letters or a list of "
                        "four numbers. Up to 64 colours."),
         .classic = classic,
         .role = Field::Role::OnBoard},
        {.name = "sides",
         .label = Tr::tr("Order of sides"),
         .help = Tr::tr(
             R"(The order in which a tile's edges are written, by compass points: "WNES" begins on the left.)"),
         .classic = "NESW",
         .options = everySideOrder()},
        {.name = "match",
         .label = Tr::tr("Edges fit"),
         .help = Tr::tr(
             R"("same" colour, or "opposite", where each edge is half a picture: a head (R, or 3) must meet its tail (r, or -3). The rim is matched as written.)"),
         .type = Field::Type::Choice,
         .classic = "same",
         .options = {{"same", Tr::tr("Colour to colour")}, {"opposite", Tr::tr("Head to tail")}},
         .mentions = {{R"(\bheads?[ -](?:to|and)[ -]tails?\b)", "opposite"}}},
        {.name = "rotate",
         .label = Tr::tr("Turning"),
         .help = Tr::tr("Whether tiles may be turned. Turns of a tile that look alike count once."),
         .type = Field::Type::Flag,
         .classic = false,
         .options = {{false, Tr::tr("Not allowed")}, {true, Tr::tr("Allowed")}},
         .mentions = {{R"(\b(?:rotat\w+|turning|be turned)\b)", true}}},
        {.name = "rim",
         .label = Tr::tr("Rim"),
         .help = Tr::tr("The colour of every outer edge, or null for any."),
         .classic = QJsonValue::Null,
         .options = {{QJsonValue::Null, Tr::tr("Any colour")}}},
        {.name = "count",
         .label = Tr::tr("Count"),
         .help = Tr::tr(
             R"("tiles" counts a swap of two equal tiles as another placement; "pictures" counts boards that look different; )"
             R"("essential" counts those up to turning the board, and needs rotate and no pins.)"),
         .type = Field::Type::Choice,
         .classic = "tiles",
         .options = {{"tiles", Tr::tr("Every placement")},
                     {"pictures", Tr::tr("Different pictures")},
                     {"essential", Tr::tr("Up to turning")}}},
        {.name = "pins",
         .help = Tr::tr(
             R"(Tiles held in place: {"row": 1, "column": 2, "tile": 7, "turns": 0}, turns clockwise.)"),
         .classic = QJsonArray(),
         .role = Field::Role::OnBoard},
        {.name = "board",
         .help = Tr::tr(
             "A whole board, such as the best one found or a design: for each cell, row by row, a tile's "
             "number and its turns, as in [7, 0]. It changes no count."),
         .classic = QJsonArray(),
         .role = Field::Role::Play},
        {.name = "record",
         .help = Tr::tr("A better board than board, written like it, which the window keeps when a move by "
                        "hand loses ground."),
         .classic = QJsonArray(),
         .role = Field::Role::Play},
        {.name = "legend",
         .help = Tr::tr(
             R"(Names and pictures for colours: {"colour": "R", "name": "fox", "picture": a PNG or JPEG file in Base64}.)"),
         .classic = QJsonArray(),
         .role = Field::Role::Play},
        {.name = "previewSides",
         .help = Tr::tr(
             "Whether the board offers every order of sides to choose from. Reading a piece list sets it."),
         .type = Field::Type::Flag,
         .classic = false,
         .role = Field::Role::Play},
        movesField(),
        secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "backtrack",
         .title = Tr::tr("Backtrack"),
         .description = Tr::tr("Fills cell after cell with each tile that fits, and goes back at a dead end. "
                               "Equal tiles are tried once, and the count is multiplied afterwards. It needs "
                               "almost no memory, but visits every arrangement."),
         .run = runs(backtrack),
         .watchable = true,
         .searches = true,
         .lists = true,
         .pseudocode = backtrackInWords,
         .guess = {.subject = "{1:cell}", .choice = "{3:face}", .rejected = "{1:face}"}},
        {.name = "halves",
         .title = Tr::tr("Two halves"),
         .description =
             Tr::tr("Fills each half alone, and tallies the fillings by their tiles and the colours "
                    "on the seam. Tallies that complete each other are multiplied. Two searches of "
                    "half the depth, paid for in memory."),
         .run = runs(joinHalves),
         .watchable = true,
         .searches = true,
         .pseudocode = halvesInWords,
         .guess = {.subject = "{2:cell}", .choice = "{3:face}", .rejected = "{1:face}"}},
        listingBy(cellLayers,
                  {.name = "sweep",
                   .title = Tr::tr("Sweep"),
                   .description =
                       Tr::tr("Advances all partial boards together, a cell at a time, and merges those with "
                              "the same tiles left and the same open edges. Fastest with few colours or many "
                              "equal tiles; each layer must fit in memory."),
                   .run = runs(sweep),
                   .space = cheapestSpace}),
        {.name = "tables",
         .title = Tr::tr("Tuned backtrack"),
         .description = Tr::tr(
             "Looks up the tiles that fit in tables, in the order of filling that a sample finds cheapest. "
             "It meets a picture in only one of its turns, and drops boards whose tiles cannot finish "
             "the rim. Fastest with many colours or a rim."),
         .run = runs(searchByTables)},
        {.name = "seams",
         .title = Tr::tr("Seam by seam"),
         .description = Tr::tr(
             "Fixes the colours along the middle, fills each half outwards from there, and pairs halves "
             "that use complementary tiles. It holds one seam at a time, so it needs little memory. "
             "Fastest with few colours and many different tiles."),
         .run = runs(joinSeamBySeam)},
        {.name = "dense",
         .title = Tr::tr("Dense sweep"),
         .description =
             Tr::tr("Sweeps from both ends to the middle, with a count for every set of tiles and every "
                    "colouring of the open edges in one array. Fastest with few colours and few designs; "
                    "the arrays must fit in memory."),
         .run = runs(sweepDensely)},
        {.name = "lines",
         .title = Tr::tr("Line by line"),
         .description = Tr::tr(
             "Joins whole lines from both ends, and notes in a filter which tiles the last lines can use. "
             "A board that reaches the middle goes on only if the filter has the tiles that it leaves. "
             "Fastest for hard sets of different tiles; the filter must fit in memory."),
         .run = runs(joinLineByLine)},
        {.name = "frames",
         .title = Tr::tr("Frame and interior"),
         .description =
             Tr::tr("Tallies the frames by the colours that they show inwards, and each half of the interior "
                    "by the colours round it and its tiles. Tallies that fit together are multiplied. "
                    "Fastest with a rim and few colours inside; the tallies must fit in memory."),
         .run = runs(joinFrameAndInterior)},
        bruteForceMethod(
            runs(tryBlindly),
            Tr::tr("Lays the tiles in every order, and looks at the edges only when the board is full. "
                   "Twelve different tiles have 479,001,600 orders. Race it against backtracking."),
            {.subject = "{1:cell}", .choice = "{2:face}"})};
}

Method climbing() {
    return {.name = "climb",
            .title = Tr::tr("Hill climbing"),
            .description = Tr::tr(
                "Lays every tile, and then swaps two at a time for as long as that matches more edges."),
            .draws = Draws::WholeBoard,
            .run = runs(climb),
            .watchable = true,
            .pseudocode = climbInWords};
}

void fitToBoard(const Tiles& before, const Grid& grid, QJsonObject& fields) {
    WrittenSet set = before.written();
    set.tiles.resize(grid.cells());
    for (int tile = before.grid().cells(); tile < grid.cells(); ++tile)
        set.tiles[tile] = set.tiles[tile - before.grid().cells()];
    fields.insert("tiles", set.tilesToJson());

    std::vector<Pin> pins;
    for (const Pin& pin : before.pins()) {
        const int row = before.grid().row(pin.cell);
        const int column = before.grid().column(pin.cell);
        if (row < grid.rows && column < grid.columns && pin.tile < grid.cells())
            pins.push_back({row * grid.columns + column, pin.tile, pin.turns});
    }
    fields.insert("pins", pinsToJson(pins, grid));
}

void editField(const Puzzle& puzzle, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    const auto& before = static_cast<const Tiles&>(puzzle);
    fields.insert(name, value);
    if ((name == "rows" || name == "columns") && integerFault(value, 1, Grid::longestSide).isEmpty()) {
        Grid grid = before.grid();
        (name == "rows" ? grid.rows : grid.columns) = static_cast<int>(*toInteger(value));
        if (before.arrangement().empty())
            fitToBoard(before, grid, fields);
        else if (grid.cells() != before.grid().cells())
            fields = withChanges({&kind(), fields}, resizedBoard(before, grid)).fields;
    } else if ((name == "match" || name == "rim") && isBlankBoard(before)) {
        fields = withChanges({&kind(), fields}, blankBoard(*changed(before, fields))).fields;
    } else if (name == "rotate" && !value.toBool()) {
        std::vector<Pin> pins = before.pins();
        std::erase_if(pins, [](const Pin& pin) { return pin.turns != 0; });
        fields.insert("pins", pinsToJson(pins, before.grid()));
        if (std::ranges::any_of(before.arrangement(), &Pin::turns))
            fields.insert("board", QJsonArray());
        if (before.counting() == Counting::Essential)
            fields.insert("count", "pictures");
    }
}

QJsonObject randomFields(int size, Dice& dice) {
    const int rows = randomSide(size, dice);
    const int columns = randomSide(size, dice);
    const bool opposite = dice.roll(6) == 0;
    // One colour is the commonest, or hardly any set would have a solution.
    const QStringView colours = opposite ? u"RRrrGg" : u"RRRRRRGGB";
    QJsonArray tiles;
    while (tiles.size() < rows * columns) {
        QString edges;
        while (edges.size() < 4)
            edges += colours[dice.roll(static_cast<int>(colours.size()))];
        tiles.append(edges);
    }
    const QJsonObject pin{{"row", randomBetween(1, rows, dice)}, {"column", 1}, {"tile", 1}, {"turns", 0}};
    return {{"rows", rows},
            {"columns", columns},
            {"tiles", tiles},
            {"sides", dice.roll(4) == 0 ? randomOption(kind().field("sides"), dice) : "NESW"},
            {"match", opposite ? "opposite" : "same"},
            {"rotate", dice.roll(3) == 0},
            {"rim", dice.roll(6) == 0 ? "R" : QJsonValue()},
            {"count", randomOption(kind().field("count"), dice)},
            {"pins", sometimes(pin, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind tiles{
        .id = "tiles",
        .title = Tr::tr("Tiles"),
        .heading = Tr::tr("Arrange the tiles"),
        .rules = Tr::tr("Place every tile so that touching edges match. In how many ways can it be done?"),
        .answerLabel = Tr::tr("Placements"),
        .listLabel = Tr::tr("Pictures"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .optimisers = {climbing()},
        .formats = {judgeFormat(), bucasFormat(), eternityLinkFormat(), binaryCsvFormat(), pieceJsonFormat(),
                    namedEdgesFormat(), pieceListFormat()},
        .problem = problem(),
        .build = builds<Tiles>,
        .edit = editField,
        .random = randomFields,
        .generate = setGenerator(),
        .commands = commands(),
    };
    return tiles;
}

} // namespace puzzlebench::tiles
