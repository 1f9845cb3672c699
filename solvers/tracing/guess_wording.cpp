#include "solvers/tracing/guess_wording.h"

#include <bit>

namespace puzzlebench::tracing {

GuessWording::GuessWording(PuzzlePtr puzzle, const QString& method)
    : puzzle_(std::move(puzzle)), patterns_(puzzle_->kind().method(method).guess) {}

GuessLabel GuessWording::operator()(const Node& node) const {
    const auto word = [&](const char* pattern) {
        return puzzle_->caption(pattern, {node.values[0], node.values[1], node.values[2]});
    };
    return node.phase ? GuessLabel{{}, word(node.phase)}
                      : GuessLabel{word(patterns_.subject), word(patterns_.choice)};
}

QStringList GuessWording::rejectedBeside(const Node& node) const {
    QStringList candidates;
    for (auto bits = static_cast<std::uint64_t>(node.rejected); bits != 0 && tellsRejected() && !node.phase;
         bits &= bits - 1)
        candidates.append(puzzle_->caption(patterns_.rejected, {std::countr_zero(bits)}));
    return candidates;
}

} // namespace puzzlebench::tracing
