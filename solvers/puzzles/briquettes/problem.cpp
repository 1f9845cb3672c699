#include "solvers/puzzles/briquettes/problem.h"

#include "solvers/core/instances.h"
#include "solvers/files/number_lists.h"
#include "solvers/puzzles/briquettes/puzzle.h"

namespace puzzlebench::briquettes {
namespace {

constexpr int mostJudged = 2'000'000;

QJsonObject pileOf(qint64 layers, qint64 sides) {
    return {{"layers", layers}, {"base", sides == 3 ? "triangle" : "square"}};
}

bool isWithinBounds(const Puzzle& puzzle) {
    return static_cast<const Briquettes&>(puzzle).layers() <= mostJudged;
}

QJsonObject randomCase(int size, Dice& dice) {
    const int layers = randomBetween(size + 1, size * size + 2, dice);
    return pileOf(layers, randomBetween(3, 4, dice));
}

QString inWords(const Puzzle& puzzle) {
    const auto& pile = static_cast<const Briquettes&>(puzzle);
    return Tr::tr("A pile of %1 layers.").arg(pile.layers());
}

Problem::Tests designedTests(Dice& dice) {
    return {.samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                        {"squares", Tr::tr("Square layers."), {pileOf(4, 4)}}},
            .edgeCases = {{"smallest", Tr::tr("One briquette."), {pileOf(1, 3)}},
                          {"smallest-square", Tr::tr("One briquette, on a square base."), {pileOf(1, 4)}},
                          {"past-32-bits",
                           Tr::tr("The first total that does not fit a signed 32-bit number."),
                           {pileOf(2344, 3)}},
                          {"layer-past-32-bits",
                           Tr::tr("Even the bottom layer does not fit 32 bits."),
                           {pileOf(70'000, 4)}}},
            .largest = {{"largest-square",
                         Tr::tr("The total fits a signed 64-bit number, but six times the total does not."),
                         {pileOf(mostJudged, 4)}},
                        {"largest-triangle",
                         Tr::tr("Adding up each layer anew would take far too long."),
                         {pileOf(mostJudged, 3)}},
                        {"large-random",
                         Tr::tr("A total with more digits than a floating-point number holds."),
                         {pileOf(randomBetween(mostJudged / 2, mostJudged, dice), 4)}}}};
}

} // namespace

Format judgeFormat() {
    const auto read = [](const TakeNumber& take) {
        const qint64 layers = take("layers", 1, kind().field("layers").most);
        return pileOf(layers, take("base", 3, 4));
    };
    return judgeFormatOfNumbers(read, [](const Puzzle& puzzle) {
        const auto& pile = static_cast<const Briquettes&>(puzzle);
        return writeNumberLine(std::array<qint64, 2>{pile.layers(), pile.base() == Base::Triangle ? 3 : 4});
    });
}

Problem problem() {
    return {
        .task = Tr::tr("Briquettes are piled up in layers. On a triangular base the layers hold 1, 3, 6, 10 "
                       "and so on from the top, each with one row more than the layer above. On a square "
                       "base they hold 1, 4, 9, 16 and so on. Count the briquettes in the pile."),
        .input = Tr::tr(
            "One line holds the number of layers, from 1 to 2,000,000, and the sides of the base, 3 or 4."),
        .output = Tr::tr("Print the number of briquettes."),
        .seconds = 1,
        .allows = isWithinBounds,
        .tests = designedTests,
        .random = randomCase,
        .inWords = inWords};
}

} // namespace puzzlebench::briquettes
