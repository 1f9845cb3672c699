// The hook-length formula. Turned by 45 degrees, a stacking is a standard Young tableau of staircase shape,
// and there are n! / (the product of the hook lengths) of those.

#include "solvers/puzzles/pyramid/methods.h"

namespace puzzlebench::pyramid {

const char* const hooksInWords = Tr::noop("start from all orderings of the blocks\n"
                                          "for each block:\n"
                                          "  measure its hook, down both slopes\n"
                                          "  in the bottom row, the hook is 1\n"
                                          "divide by the product of the hooks");

namespace {

constexpr Phrase allOrderings{
    StepKind::Note, Tr::noop("Without the rule, there would be {1}! ways to number {1:blocks}."), 1};
constexpr Phrase measureHook{
    StepKind::Note,
    Tr::noop("The hook of {1:block} runs down both slopes: {2:blocks}. Its top is the "
             "smallest in 1 of {2} orderings, so divide by {2}."),
    3};
constexpr Phrase bottomHook{
    StepKind::Note, Tr::noop("Nothing lies under {1:block}: its hook is itself, and divides by 1."), 4};
constexpr Phrase divide{StepKind::Note,
                        Tr::noop("The hooks overlap, yet a theorem says that their chances multiply: the "
                                 "count is {1}! over the product of these numbers."),
                        5};

} // namespace

void divideByHooks(const Pyramid& pyramid, Monitor& monitor) {
    const int blocks = pyramid.blocks();
    monitor.step(allOrderings, noSlot, {blocks});
    BigInt product = 1;
    for (int block = 0; block < blocks; ++block) {
        const int hook = 2 * (pyramid.levels() - Place::of(block).row) - 1;
        product *= hook;
        monitor.set(pyramid.noteSlot(block), hook);
        monitor.setShare(block, blocks);
        monitor.step(hook > 1 ? measureHook : bottomHook, pyramid.noteSlot(block), {block, hook});
    }
    monitor.addFound(BigInt::factorial(blocks) / product);
    monitor.step(divide, noSlot, {blocks});
}

} // namespace puzzlebench::pyramid
