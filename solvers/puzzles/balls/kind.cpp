#include "solvers/core/instances.h"
#include "solvers/core/model/game_fields.h"
#include "solvers/puzzles/balls/formats.h"
#include "solvers/puzzles/balls/methods.h"
#include "solvers/puzzles/balls/problem.h"

namespace puzzlebench::balls {
namespace {

constexpr int mostBalls = 10'000'000;
constexpr int mostPiles = 100'000;

std::vector<Field> describeFields() {
    return {{.name = "takes",
             .label = Tr::tr("Amounts that may be taken"),
             .help = Tr::tr("A move takes exactly one of these amounts. Repeats change nothing."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{1, 2, 3},
             .least = 1,
             .most = mostBalls,
             .shortest = 1,
             .longest = 100},
            {.name = "piles",
             .label = Tr::tr("Piles"),
             .help = Tr::tr("The balls at the start. Each pile is a game of its own."),
             .type = Field::Type::Integers,
             .classic = QJsonArray{1, 2, 3, 4, 5},
             .least = 0,
             .most = mostBalls,
             .shortest = 1,
             .longest = mostPiles},
            {.name = "game",
             .help = Tr::tr(
                 "Which of the piles is played by hand, counting from 1; 0 is the last. No method reads it."),
             .type = Field::Type::Integer,
             .classic = 0,
             .role = Field::Role::Play,
             .least = 0,
             .most = mostPiles},
            {.name = "playerBegins",
             .help = Tr::tr("Whether the player moves first in that game, or the perfect opponent."),
             .type = Field::Type::Flag,
             .classic = true,
             .role = Field::Role::Play},
            {.name = "moves",
             .help = Tr::tr("The amounts taken so far in that game, by both sides in turn."),
             .type = Field::Type::Integers,
             .classic = QJsonArray(),
             .role = Field::Role::Play,
             .least = 1,
             .most = mostBalls,
             .longest = mostBalls},
            secondsField()};
}

std::vector<Method> describeMethods() {
    return {
        {.name = "minimax",
         .title = Tr::tr("Minimax with a memo"),
         .description = Tr::tr("Tries each move and takes the one that is worst for the other player. It "
                               "remembers each result by the balls left and both parities, so it searches at "
                               "most four positions for each size. Games of up to 5,000 moves."),
         .run = runs(searchMinimax),
         .watchable = true,
         .searches = true,
         .pseudocode = minimaxInWords,
         .guess = {.subject = Tr::noop("{3:mover}, {2} left"),
                   .choice = Tr::noop("take {1}"),
                   .isGame = true}},
        {.name = "table",
         .title = Tr::tr("Table, bottom up"),
         .description =
             Tr::tr("Settles every size from the empty pile upwards, all four pairs of parities at "
                    "once. The time is the largest pile times the number of amounts."),
         .run = runs(fillTable),
         .watchable = true,
         .pseudocode = tableInWords}};
}

void editField(const Puzzle& /*before*/, const QString& name, const QJsonValue& value, QJsonObject& fields) {
    fields.insert(name, value);
    fields.insert("moves", QJsonArray());
    if (name == "piles")
        fields.insert("game", 0);
}

QJsonObject randomFields(int size, Dice& dice) {
    return {{"takes", randomIntegers(randomBetween(1, 3, dice), 1, std::min(size, 100), dice)},
            {"piles", randomIntegers(randomBetween(1, 5, dice), 0, size, dice)}};
}

} // namespace

const Kind& kind() {
    static const Kind balls{
        .id = "balls",
        .title = Tr::tr("Balls"),
        .heading = Tr::tr("Take the balls"),
        .rules =
            Tr::tr("Two players in turn take an allowed amount from a pile and keep it, until no amount "
                   "fits. An odd "
                   "holding beats an even one; equal parity is a draw. Does the first player win (+), draw "
                   "(0) or lose (−)?"),
        .answerLabel = Tr::tr("First player's results"),
        .fields = describeFields(),
        .methods = describeMethods(),
        .formats = formats(),
        .problem = problem(),
        .build = builds<Balls>,
        .edit = editField,
        .random = randomFields,
    };
    return balls;
}

} // namespace puzzlebench::balls
