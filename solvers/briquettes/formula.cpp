// The closed forms: tetrahedral numbers for a triangular base, and square pyramidal numbers for a square one.

#include "solvers/briquettes/methods.h"

namespace puzzlebench::briquettes {

BigInt inLayer(Base base, Value layer) {
    const BigInt n = layer;
    return base == Base::Triangle ? BigInt(n * (n + 1) / 2) : BigInt(n * n);
}

BigInt downToLayer(Base base, Value layer) {
    const BigInt n = layer;
    return n * (n + 1) * (base == Base::Triangle ? BigInt(n + 2) : BigInt(2 * n + 1)) / 6;
}

void applyFormula(const Briquettes& pile, Monitor& monitor) {
    BigInt total = downToLayer(pile.base(), pile.layers());
    monitor.set(CountedSlot, pile.layers());
    for (int slot = TotalSlot; slot < SlotCount; ++slot) {
        monitor.set(slot, BigInt(total % partSize).get_si());
        total /= partSize;
    }
}

} // namespace puzzlebench::briquettes
