// The textbook method: each layer is the one above it and a little more, and the pile is their sum.

#include "solvers/puzzles/briquettes/methods.h"

namespace puzzlebench::briquettes {

const char* const sumInWords = Tr::noop("the top layer holds one\n"
                                        "make each layer from the one above:\n"
                                        "  a triangle gains one more row\n"
                                        "  a square gains two more sides\n"
                                        "  (add the layer to the total)");

namespace {

constexpr Phrase top{StepKind::Forced, Tr::noop("The top layer is a single briquette."), 1};
constexpr Phrase triangle{
    StepKind::Forced,
    Tr::noop("Layer {1} is the layer above with one more row, of {2}: it holds {3}. In all, {4}."), 3};
constexpr Phrase square{
    StepKind::Forced,
    Tr::noop("Layer {1} is the layer above with {2} more along two sides: it holds {3}. In all, {4}."), 4};
constexpr Phrase vast{StepKind::Forced, Tr::noop("Layer {1} is the layer above and {2} more: it holds {3}."),
                      2};

const Phrase& captionFor(Base base, Value layer, bool totalFitsCaption) {
    if (layer == 1)
        return top;
    if (!totalFitsCaption)
        return vast;
    return base == Base::Triangle ? triangle : square;
}

} // namespace

void sumLayers(const Briquettes& pile, Monitor& monitor) {
    Value held = 0;
    Value total = 0;
    Value carried = 0;
    for (Value layer = 1; layer <= pile.layers(); ++layer) {
        const Value more = pile.base() == Base::Triangle ? layer : 2 * layer - 1;
        held += more;
        total += held;
        if (total >= partSize) {
            total -= partSize;
            ++carried;
        }
        monitor.set(CountedSlot, layer);
        monitor.set(TotalSlot, total);
        monitor.set(TotalSlot + 1, carried);
        monitor.setShare(layer, pile.layers());
        monitor.step(captionFor(pile.base(), layer, carried == 0), CountedSlot, {layer, more, held, total});
    }
}

} // namespace puzzlebench::briquettes
