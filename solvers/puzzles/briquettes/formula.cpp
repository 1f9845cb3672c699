// The closed forms: tetrahedral numbers for a triangular base, and square pyramidal numbers for a square one.

#include "solvers/puzzles/briquettes/methods.h"

namespace puzzlebench::briquettes {

const char* const formulaInWords = Tr::noop("multiply n by n + 1\n"
                                            "for triangles, multiply by n + 2\n"
                                            "for squares, multiply by 2n + 1\n"
                                            "divide by 6");

namespace {

constexpr Phrase firstFactors{StepKind::Note, Tr::noop("The height is n = {1}. Start with {1} × {2}."), 1};
constexpr Phrase forTriangles{StepKind::Note,
                              Tr::noop("The layers are triangles, so multiply by n + 2 = {3}."), 2};
constexpr Phrase forSquares{StepKind::Note, Tr::noop("The layers are squares, so multiply by 2n + 1 = {3}."),
                            3};
constexpr Phrase sixth{StepKind::Forced, Tr::noop("{1} × {2} × {3} is six times the pile, so divide by 6."),
                       4};

} // namespace

Value thirdFactor(Base base, Value layers) {
    return base == Base::Triangle ? layers + 2 : 2 * layers + 1;
}

BigInt inLayer(Base base, Value layer) {
    const BigInt n = layer;
    return base == Base::Triangle ? BigInt(n * (n + 1) / 2) : BigInt(n * n);
}

BigInt downToLayer(Base base, Value layer) {
    const BigInt n = layer;
    return n * (n + 1) * thirdFactor(base, layer) / 6;
}

void applyFormula(const Briquettes& pile, Monitor& monitor) {
    const Value n = pile.layers();
    const Value third = thirdFactor(pile.base(), n);
    monitor.step(firstFactors, noSlot, {n, n + 1});
    monitor.step(pile.base() == Base::Triangle ? forTriangles : forSquares, noSlot, {n, n + 1, third});
    BigInt total = downToLayer(pile.base(), n);
    monitor.set(CountedSlot, n);
    for (int slot = TotalSlot; slot < SlotCount; ++slot) {
        monitor.set(slot, BigInt(total % partSize).get_si());
        total /= partSize;
    }
    monitor.step(sixth, CountedSlot, {n, n + 1, third});
}

} // namespace puzzlebench::briquettes
