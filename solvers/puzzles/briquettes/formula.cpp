// The closed forms: tetrahedral numbers for a triangular base, and square pyramidal numbers for a square one.
// The steps prove them, by three triangles of numbers whose sum is the same at every place.

#include "solvers/puzzles/briquettes/methods.h"

namespace puzzlebench::briquettes {

const char* const formulaInWords = Tr::noop("write the layers as rows of a triangle\n"
                                            "turn a copy of it, and then another\n"
                                            "add the three, place by place\n"
                                            "multiply that sum by the places\n"
                                            "divide by 3");

namespace {

constexpr Phrase triangleRows{StepKind::Note,
                              Tr::noop("Layer k has rows of 1, 2, … k briquettes. Write those as row k of a "
                                       "triangle, whose numbers then add up to the pile."),
                              1};
constexpr Phrase squareRows{StepKind::Note,
                            Tr::noop("Layer k has k rows of k briquettes. Write those as row k of a "
                                     "triangle, whose numbers then add up to the pile."),
                            1};
constexpr Phrase turnOnce{
    StepKind::Note, Tr::noop("Turn a copy by a third of a circle. Its numbers still add up to the pile."), 2};
constexpr Phrase turnTwice{StepKind::Note,
                           Tr::noop("Turn a copy once more. Together, the three hold three piles."), 2};
constexpr Phrase addTop{StepKind::Forced, Tr::noop("Add the three at the top place: {1} + {2} + {3} = {4}."),
                        3};
constexpr Phrase addAll{StepKind::Forced,
                        Tr::noop("A move to a neighbouring place raises one of the three by 1 and lowers "
                                 "another by 1. So every place has the sum {1}."),
                        3};
constexpr Phrase timesPlaces{
    StepKind::Forced,
    Tr::noop("A triangle of {1} rows has {1} × {2} ÷ 2 places, and each holds {3}. That is three piles."), 4};
constexpr Phrase oneOfThree{StepKind::Forced, Tr::noop("Divide by 3: one pile is {1} × {2} × {3} ÷ 6."), 5};

} // namespace

std::array<Value, 3> inTriangles(Base base, Value layers, Value row, Value place) {
    if (base == Base::Triangle)
        return {place, layers + 1 - row, row + 1 - place};
    return {row, layers + 1 - place, layers - row + place};
}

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
    const auto reach = [&](Stage stage, const Phrase& phrase, const StepValues& values = {}) {
        monitor.set(StageSlot, static_cast<Value>(stage));
        monitor.setShare(static_cast<Value>(stage), static_cast<Value>(Stage::Divided));
        monitor.step(phrase, noSlot, values);
    };
    const auto [first, second, last] = inTriangles(pile.base(), n, 1, 1);
    reach(Stage::Written, pile.base() == Base::Triangle ? triangleRows : squareRows);
    reach(Stage::TurnedOnce, turnOnce);
    reach(Stage::TurnedTwice, turnTwice);
    reach(Stage::TopAdded, addTop, {first, second, last, third});
    reach(Stage::AllAdded, addAll, {third});
    reach(Stage::Multiplied, timesPlaces, {n, n + 1, third});
    BigInt total = downToLayer(pile.base(), n);
    monitor.set(CountedSlot, n);
    for (int slot = TotalSlot; slot < slotCount; ++slot) {
        monitor.set(slot, toInt64(total % partSize));
        total /= partSize;
    }
    reach(Stage::Divided, oneOfThree, {n, n + 1, third});
}

} // namespace puzzlebench::briquettes
