#include "solvers/puzzles/pyramid/problem.h"

#include "solvers/core/instances.h"
#include "solvers/files/number_lists.h"
#include "solvers/puzzles/pyramid/puzzle.h"

namespace puzzlebench::pyramid {
namespace {

constexpr int mostJudgedLevels = 5;

/// Each pin is its row, its column and its number.
QJsonObject pinnedPyramid(qint64 levels, const std::vector<std::array<qint64, 3>>& pins = {}) {
    QJsonArray records;
    for (const auto& [row, column, value] : pins)
        records.append(QJsonObject{{"row", row}, {"column", column}, {"value", value}});
    return {{"levels", levels}, {"pins", records}};
}

/// The pins come from one stacking, so there is at least that one.
QJsonObject randomlyPinned(int levels, int count, Dice& dice) {
    std::vector<std::array<qint64, 3>> pins;
    std::vector<bool> filled(blocksIn(levels));
    while (std::ssize(pins) < blocksIn(levels)) {
        const Place place = Place::of(dice.roll(blocksIn(levels)));
        bool isNext = !filled[place.block()];
        for (int block = 0; block < place.block(); ++block)
            isNext = isNext && (filled[block] || !Place::of(block).restsOn(place));
        if (isNext) {
            filled[place.block()] = true;
            pins.push_back({place.row + 1, place.column + 1, std::ssize(pins)});
        }
    }
    pins.erase(pins.begin()); // the top is always 0
    dice.shuffle(pins);
    pins.resize(std::min<std::size_t>(count, pins.size()));
    return pinnedPyramid(levels, pins);
}

bool isWithinBounds(const Puzzle& puzzle) {
    return static_cast<const Pyramid&>(puzzle).levels() <= mostJudgedLevels;
}

QJsonObject randomCase(int size, Dice& dice) {
    const int levels = std::min(2 + (size + 1) / 3, mostJudgedLevels);
    return randomlyPinned(levels, randomBetween(levels - 2, levels, dice), dice);
}

Problem::Tests designedTests(Dice& dice) {
    return {.samples = {{"classic", Tr::tr("The classic instance."), {QJsonObject()}},
                        {"pinned",
                         Tr::tr("Three levels, with 2 in the middle row."),
                         {pinnedPyramid(3, {{2, 2, 2}})}}},
            .edgeCases = {{"smallest", Tr::tr("One block."), {pinnedPyramid(1)}},
                          {"top-pinned",
                           Tr::tr("Only 0 can be on top, so there is no stacking."),
                           {pinnedPyramid(3, {{1, 1, 1}})}},
                          {"all-pinned",
                           Tr::tr("Every block is pinned, in no order."),
                           {pinnedPyramid(2, {{2, 2, 1}, {1, 1, 0}, {2, 1, 2}})}},
                          {"zero-pinned", Tr::tr("The pinned number is 0."), {pinnedPyramid(3, {{3, 2, 0}})}},
                          {"pins-clash",
                           Tr::tr("One pin rests on a smaller one."),
                           {pinnedPyramid(4, {{3, 2, 5}, {2, 1, 6}})}},
                          {"bounds",
                           Tr::tr("The largest number in the last block."),
                           {pinnedPyramid(4, {{4, 4, 9}})}}},
            .largest = {{"largest",
                         Tr::tr("Five levels: there are far too many orders to try them all."),
                         {pinnedPyramid(mostJudgedLevels)}},
                        {"late-failure",
                         Tr::tr("The last block is pinned to a number that never fits."),
                         {pinnedPyramid(mostJudgedLevels, {{5, 5, 3}})}},
                        {"large-random",
                         Tr::tr("Five levels, with a random pin."),
                         {randomlyPinned(mostJudgedLevels, 1, dice)}}}};
}

} // namespace

Format judgeFormat() {
    const auto read = [](const TakeNumber& take) {
        const qint64 levels = take("levels", 1, Pyramid::mostLevels);
        const int blocks = blocksIn(static_cast<int>(levels));
        std::vector<std::array<qint64, 3>> pins(take("pins", 0, blocks));
        for (auto& pin : pins)
            pin = {take("pins", 1, levels), take("pins", 1, levels), take("pins", 0, blocks - 1)};
        return pinnedPyramid(levels, pins);
    };
    return judgeFormatOfNumbers(read, [](const Puzzle& puzzle) {
        const auto& pyramid = static_cast<const Pyramid&>(puzzle);
        QByteArray text =
            writeNumberLine(std::array<qint64, 2>{pyramid.levels(), std::ssize(pyramid.pinnedBlocks())});
        for (const int block : pyramid.pinnedBlocks())
            text += writeNumberLine(std::array<qint64, 3>{
                Place::of(block).row + 1, Place::of(block).column + 1, pyramid.pins()[block]});
        return text;
    });
}

Problem problem() {
    return {.task = Tr::tr("A pyramid of n rows has one block in its top row, two in the next, and so on, so "
                           "that each block rests on two others. Its m blocks get the numbers 0 to m - 1, "
                           "each once, and every block must be smaller than the two under it. Some blocks "
                           "are pinned to a number. Count the ways to number the pyramid."),
            .input = Tr::tr("The first line holds n, from 1 to 5, and the number of pins, from 0 to m. Each "
                            "pin follows on a line: its row from the top and its place from the left, both "
                            "counting from 1, and its number. No block and no number is pinned twice."),
            .output = Tr::tr("Print the number of ways, which may be 0."),
            .seconds = 2,
            .allows = isWithinBounds,
            .tests = designedTests,
            .random = randomCase};
}

} // namespace puzzlebench::pyramid
