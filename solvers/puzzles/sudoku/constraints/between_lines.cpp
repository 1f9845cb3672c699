#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

/// The ends are read first, and then each inner digit must fit them.
void stateByEnds(Conditions& rule, const Clue& clue, const std::function<bool(int low, int high)>& endsFit,
                 bool (*fits)(int digit, int low, int high)) {
    constexpr int base = Shape::largestSize + 1;
    Cells cells = withoutRepeats(innerCells(clue));
    cells.insert(cells.begin(), {clue.cells.front(), clue.cells.back()});
    rule.requireDifferent({cells[0], cells[1]});
    for (const int inner : innerCells(clue))
        for (const int end : {cells[0], cells[1]})
            rule.requireDifferent({inner, end});
    rule.requireSequence(
        cells, [&](Automaton::State ends, int place, int digit) -> std::optional<Automaton::State> {
            const auto first = static_cast<int>(ends % base);
            if (place == 0)
                return digit;
            if (place > 1)
                return fits(digit, first, static_cast<int>(ends / base)) ? std::optional(ends) : std::nullopt;
            const auto [low, high] = std::minmax(first, digit);
            return endsFit(low, high) ? std::optional(high * base + low) : std::nullopt;
        });
}

QString explainByEnds(const Loss& loss, const QString& ofInner, const QString& ofEnd) {
    const Cells& path = loss.clue().cells;
    const auto options = [&](int cell) { return digitsText(loss.candidates[cell]); };
    if (loss.cell != path.front() && loss.cell != path.back())
        return ofInner.arg(cellText(loss, loss.cell), options(path.front()), options(path.back()));
    return ofEnd.arg(cellText(loss, loss.cell),
                     options(loss.cell == path.front() ? path.back() : path.front()));
}

} // namespace

constinit const ConstraintKind betweenLines{
    .id = "between-line",
    .title = Tr::noop("between lines"),
    .noun = Tr::noop("between line"),
    .sentence = Tr::noop("The digits along a between line lie strictly between those in its circles."),
    .gesture = Gesture::Path,
    .leastCells = 3,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateByEnds(rule, clue, std::less(),
                        [](int digit, int low, int high) { return low < digit && digit < high; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return lineWithEnds(shape, clue.cells, lightGrey, 0.08, disc({}, 0.82, 0xFFF2F2F2, midGrey));
    },
    .explain = [](const Loss& loss) -> QString {
        return explainByEnds(loss,
                             Tr::tr("%1 lies between the circles, of which one is %2 and the other %3."),
                             Tr::tr("The whole line must fit between %1 and the other circle, which is %2."));
    },
};

constinit const ConstraintKind lockoutLines{
    .id = "lockout-line",
    .title = Tr::noop("lockout lines"),
    .noun = Tr::noop("lockout line"),
    .sentence = Tr::noop("A lockout line's diamonds differ by at least its number, or 4 in a 9 × 9, and its "
                         "other digits lie outside their range."),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .value = {.noun = Tr::noop("gap"),
              .range = differences,
              .usual = [](const Shape& shape) { return shape.size() / 2; }},
    .refusal = refuseValueOutOfRange,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            stateByEnds(
                rule, clue, [&](int low, int high) { return high - low >= *clue.value; },
                [](int digit, int low, int high) { return digit < low || digit > high; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        const Graphic diamond{.type = Graphic::Type::Rectangle,
                              .stroke = 0xFF5A6CE0,
                              .fill = 0xFFE7E6FF,
                              .size = {0.6, 0.6},
                              .angle = 45};
        return withUnusualValue(shape, clue, lineWithEnds(shape, clue.cells, 0xFFAABEEF, 0.1, diamond));
    },
    .explain = [](const Loss& loss) -> QString {
        return explainByEnds(
            loss, Tr::tr("%1 lies outside the range of the diamonds, of which one is %2 and the other %3."),
            Tr::tr("%1 is far enough from the other diamond, which is %2, and leaves the line its digits."));
    },
};

} // namespace puzzlebench::sudoku
