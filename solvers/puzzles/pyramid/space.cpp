// A state is the number of open blocks in each column. Column c holds the cth block of each row, and is never
// longer than the one before it. A choice is a block.

#include "solvers/puzzles/pyramid/space.h"

#include "solvers/counting/layered_space.h"
#include "solvers/puzzles/pyramid/methods.h"

#include <algorithm>

namespace puzzlebench::pyramid {
namespace {

/// With an empty column after the last.
std::vector<std::uint8_t> allOpen(const Pyramid& pyramid) {
    std::vector<std::uint8_t> open;
    for (int length = pyramid.levels(); length >= 0; --length)
        open.push_back(static_cast<std::uint8_t>(length));
    return open;
}

bool endsInCorner(StateView open, int column) {
    return open[column] > open[column + 1];
}

int lastBlockOf(StateView open, int column) {
    return Place{column + open[column] - 1, column}.block();
}

class NumberLayers : public Layers {
public:
    explicit NumberLayers(const Pyramid& pyramid) : pyramid_(pyramid), pinned_(pyramid.blocks()) {
        for (const int block : pyramid.pinnedBlocks())
            pinned_[pyramid.pins()[block]] = true;
    }

    int depth() const override { return pyramid_.blocks(); }
    std::vector<std::uint8_t> start() const override { return allOpen(pyramid_); }

    void addMoves(int layer, StateView state, Moves& moves, Monitor& monitor) const override {
        const int number = depth() - 1 - layer;
        const int pin = pinned_[number] ? number : noNumber;
        for (int column = 0; column < pyramid_.levels(); ++column)
            if (endsInCorner(state, column) && pyramid_.pins()[lastBlockOf(state, column)] == pin)
                --moves.add({lastBlockOf(state, column), number == 0}, state)[column];
        monitor.work(pyramid_.levels() / 8);
    }

    Changes changes(int layer, int choice) const override { return {Change{choice, depth() - 1 - layer}}; }

private:
    const Pyramid& pyramid_;
    std::vector<bool> pinned_; ///< for each number
};

/// The share of a shape's stackings that have their largest number in this column's corner. Taking the corner
/// away shortens each hook that ends in it by one. Along a run of equal columns or rows those ratios cancel,
/// so only the shape's corners and notches are left, each as its distance from this corner in diagonals.
mpq_class shareOfCorner(StateView open, int column, int blocks) {
    const int diagonal = open[column] - 1 - column;
    mpq_class share(1, blocks);
    for (int other = 0; other < std::ssize(open); ++other) {
        const int notch = open[other] - other;
        if (other == 0 || endsInCorner(open, other - 1))
            share.get_num() *= std::abs(notch - diagonal);
        if (open[other] == 0)
            break;
        if (other != column && endsInCorner(open, other))
            share.get_den() *= std::abs(notch - 1 - diagonal);
    }
    share.canonicalize();
    return share;
}

} // namespace

LayersPtr numberLayers(const Puzzle& puzzle) {
    return std::make_unique<NumberLayers>(static_cast<const Pyramid&>(puzzle));
}

HookSpace::HookSpace(const Pyramid& pyramid, Monitor& /*monitor*/)
    : pyramid_(pyramid), size_(BigInt::factorial(pyramid.blocks())) {
    BigInt hooks;
    for (int row = 0; row < pyramid.levels(); ++row) {
        mpz_ui_pow_ui(hooks.get_mpz_t(), 2 * (pyramid.levels() - row) - 1, row + 1);
        size_ /= hooks;
    }
}

Board HookSpace::at(BigInt rank, Monitor& monitor) const {
    Board board = pyramid_.start();
    std::vector<std::uint8_t> open = allOpen(pyramid_);
    BigInt stackings = size_;
    BigInt inCorner;
    for (int number = pyramid_.blocks() - 1; number >= 0; --number) {
        int column = 0;
        for (;; ++column) {
            if (!endsInCorner(open, column))
                continue;
            const mpq_class share = shareOfCorner(open, column, number + 1);
            mpz_divexact(inCorner.get_mpz_t(), stackings.get_mpz_t(), share.get_den_mpz_t());
            inCorner *= share.get_num();
            monitor.work(1 + number / 256);
            if (rank < inCorner)
                break;
            rank -= inCorner;
        }
        board[lastBlockOf(open, column)] = number;
        --open[column];
        stackings = inCorner;
        monitor.setShare(pyramid_.blocks() - number, pyramid_.blocks());
    }
    return board;
}

std::vector<BigInt> HookSpace::frequencies(const Trait& trait, Monitor& monitor) const {
    return LayeredSpace(pyramid_, numberLayers(pyramid_), monitor).frequencies(trait, monitor);
}

Traits Pyramid::traits() const {
    if (levels_ > mostSweptLevels)
        return {Tr::tr("Shading needs a table of every shape, so it has a limit of %1 levels.")
                    .arg(mostSweptLevels)};
    Traits result{Tr::tr("Shade by where a number lies"), blocks()};
    for (int number = 0; number < blocks(); ++number)
        if (std::ranges::count(pins_, number) == 0)
            result.choices.push_back({Tr::tr("Number %1").arg(number), number});
    return result;
}

} // namespace puzzlebench::pyramid
