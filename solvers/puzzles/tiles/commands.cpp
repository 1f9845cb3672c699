#include "solvers/puzzles/tiles/commands.h"

#include "solvers/files/writing.h"
#include "solvers/puzzles/tiles/methods/best/best_board.h"
#include "solvers/puzzles/tiles/model/side_orders.h"

namespace puzzlebench::tiles {
namespace {

Command::Result scoreOf(const Tiles& tiles, const Board& board) {
    const int matched = tiles.matchedEdges(board);
    const QString score = QString("%1/%2").arg(matched).arg(tiles.grid().innerEdges());
    return {{score}, {{"answer", score}, {"matched", matched}, {"edges", tiles.grid().innerEdges()}}};
}

Command::Result printScore(const Puzzle& puzzle, const QJsonObject& /*options*/, RunControl& /*control*/) {
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    const bool pinsOnly = tiles.arrangement().empty() && !tiles.pins().empty();
    std::vector<Pin> laid = pinsOnly ? tiles.pins() : tiles.arrangement();
    if (laid.empty())
        laid = inListedOrder(tiles.grid());
    Command::Result result = scoreOf(tiles, tiles.boardOf(laid));
    QStringList remarks;
    if (std::ssize(laid) < tiles.grid().cells())
        remarks.append(Tr::tr("the input lays only its pins, so only those are scored"));
    if (!pinsOnly && tiles.boardOf(withPinsKept(laid, tiles.pins())) != tiles.boardOf(laid))
        remarks.append(Tr::tr("the board does not keep the pins"));
    const auto breaksRim = [&](const Pin& pin) { return !tiles.keepsRim(tiles.faceOf(pin), pin.cell); };
    if (const auto broken = std::ranges::find_if(laid, breaksRim); broken != laid.end())
        remarks.append(Tr::tr("the rim is broken, first at %1").arg(tiles.name(u"cell", broken->cell)));
    result.message = remarks.join("; ");
    return result;
}

Command::Result printBest(const Puzzle& puzzle, const QJsonObject& options, RunControl& control) {
    constexpr double usualSeconds = 10;
    const auto& tiles = static_cast<const Tiles&>(puzzle);
    const QString form = options["to"].toString().toLower();
    const auto written = [&](const Board& board) {
        const auto laid = changed(tiles, {{"board", arrangementToJson(tiles.tilesOn(board))}});
        return QString::fromUtf8(PuzzleWriter(form).write(*laid).trimmed());
    };
    if (form == "pieces" || form == "judge")
        throw UsageError(Tr::tr("the format %1 holds no board; use puzzle, bucas or eternity2").arg(form));
    if (!form.isEmpty())
        written(firstFullBoard(tiles)); // a refusal must not wait until the search is over

    Budget budget = control.budgetLeft();
    budget.seconds = budget.seconds.value_or(usualSeconds);
    RunControl search(budget, control.stopToken(), control.dice().roll(1 << 30));
    const Board board = findBestBoard(tiles, search);
    Command::Result result = scoreOf(tiles, board);
    result.json.insert("method", "beam");
    result.json.insert("board", form.isEmpty() ? tiles.describe(board) : written(board));
    if (!form.isEmpty()) // alone, so that it can be read again
        result.message = result.lines.takeFirst();
    result.lines.append(result.json["board"].toString());
    if (tiles.previewsSides() && !objectionTo(tiles, tiles.written().order).isEmpty())
        result.message = QStringList{result.message, otherSideOrders(tiles)}.join('\n').trimmed();
    return result;
}

} // namespace

std::vector<Command> commands() {
    return {
        {.name = "best",
         .help = "print the board with the most matched edges that is found in the time limit, or in 10 s",
         .run = printBest,
         .printsParagraphs = true,
         .usesChance = true,
         .options = {{"to", "print the board as puzzle, bucas or eternity2, and its score as a message",
                      "FORMAT"}}},
        {.name = "score",
         .help = "print the matched edges of the board as the input lays it",
         .run = printScore}};
}

} // namespace puzzlebench::tiles
