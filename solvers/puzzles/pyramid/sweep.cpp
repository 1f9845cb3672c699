// A layered count. Place the numbers in rising order: the next may go on any block whose upper neighbours
// are filled. What can follow depends only on the shape that is filled, so orders with one shape merge.
//
//         #           A shape is how many blocks are filled in each column, counted from the top.
//        # #          Column c holds the cth block of each row, so it runs down to the left.
//       # . .         Here: 3, 1, 0, 0. No column is ever longer than the one before it.
//      . . . .

#include "solvers/counting/hash_table.h"
#include "solvers/puzzles/pyramid/methods.h"

#include <algorithm>

namespace puzzlebench::pyramid {

const char* const sweepInWords = Tr::noop("for each number, from 0 upwards:\n"
                                          "  for each shape that is filled so far:\n"
                                          "    pass its count to each next shape\n"
                                          "    if pins leave none, drop its count\n"
                                          "    (equal shapes add their counts)\n"
                                          "read the count of the whole pyramid");

namespace {

constexpr Phrase extendShape{StepKind::Note,
                             Tr::noop("The numbers below {1} fill this shape in {2:ways}. Pass that count on "
                                      "to each shape that {1} can make of it: {3} here."),
                             3};
constexpr Phrase extendLargeShape{StepKind::Note,
                                  Tr::noop("The numbers below {1} fill this shape. Pass its count on to each "
                                           "shape that {1} can make of it: {3} here."),
                                  3};
constexpr Phrase blockedShape{
    StepKind::DeadEnd, Tr::noop("The pins leave no block for {1} beside this shape, so its count is lost."),
    4};
constexpr Phrase fullShape{StepKind::Note,
                           Tr::noop("One shape is left, the whole pyramid. Its count is the answer."), 6};

/// Four bits for each column.
using Shape = std::uint64_t;

int filledIn(Shape shape, int column) {
    return static_cast<int>(shape >> (4 * column)) & 15;
}

struct Move {
    int block;
    Shape result;
};

/// Where the number can go, if the shape holds all smaller ones.
void findMoves(const Pyramid& pyramid, Shape shape, int number, std::vector<Move>& moves) {
    const auto& pins = pyramid.pins();
    const bool pinned =
        std::ranges::any_of(pyramid.pinnedBlocks(), [&](int block) { return pins[block] == number; });
    moves.clear();
    for (int column = 0; column < pyramid.levels(); ++column) {
        const int filled = filledIn(shape, column);
        const Place place{column + filled, column};
        const bool open =
            place.row < pyramid.levels() && (column == 0 || filledIn(shape, column - 1) > filled);
        if (open && pins[place.block()] == (pinned ? number : noNumber))
            moves.push_back({place.block(), shape + (Shape{1} << (4 * column))});
    }
}

void showShape(const Pyramid& pyramid, Monitor& monitor, Shape shape) {
    for (int row = 0; row < pyramid.levels(); ++row)
        for (int column = 0; column <= row; ++column)
            monitor.set(pyramid.noteSlot(Place{row, column}.block()),
                        row - column < filledIn(shape, column) ? inShape : 0);
}

struct Tally {
    Shape shape;
    BigInt ways;
};

void reportShape(Monitor& monitor, const Tally& tally, int number, std::int64_t moves) {
    if (moves == 0)
        monitor.step(blockedShape, noSlot, {number});
    else
        monitor.step(fitsInt64(tally.ways) ? extendShape : extendLargeShape, noSlot,
                     {number, toInt64(tally.ways), moves});
}

} // namespace

void sweepShapes(const Pyramid& pyramid, Monitor& monitor) {
    constexpr double bytesPerShape = 128;
    std::vector<Tally> layer{{0, 1}};
    std::vector<Move> moves;
    for (int number = 0; number < pyramid.blocks(); ++number) {
        std::vector<Tally> next;
        HashTable<Shape, std::size_t> positions;
        monitor.setShare(number, pyramid.blocks());
        for (const Tally& tally : layer) {
            findMoves(pyramid, tally.shape, number, moves);
            monitor.requireMemory(bytesPerShape *
                                  static_cast<double>(layer.size() + next.size() + moves.size()));
            for (const Move& move : moves) {
                const auto [position, isNew] = positions.findOrAdd(move.result, next.size());
                if (isNew)
                    next.push_back({move.result, 0});
                next[position].ways += tally.ways;
                monitor.addMerges(isNew ? 0 : 1);
            }
            if (monitor.watched() || &tally == &layer.front())
                showShape(pyramid, monitor, tally.shape);
            monitor.addStates(1);
            reportShape(monitor, tally, number, std::ssize(moves));
        }
        layer = std::move(next);
    }
    if (!layer.empty()) {
        showShape(pyramid, monitor, layer.front().shape);
        monitor.addFound(layer.front().ways);
        monitor.step(fullShape, noSlot, {pyramid.blocks()});
    }
    showShape(pyramid, monitor, 0);
}

} // namespace puzzlebench::pyramid
