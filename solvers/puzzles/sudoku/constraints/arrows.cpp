#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <QLineF>

#include <algorithm>
#include <numeric>

namespace puzzlebench::sudoku {
namespace {

Cells bulbOf(const Clue& arrow) {
    return {arrow.cells.begin(), arrow.cells.begin() + *arrow.value};
}

Cells shaftOf(const Clue& arrow) {
    return {arrow.cells.begin() + *arrow.value, arrow.cells.end()};
}

/// In a grid above 9 × 9, a cell of a pill may give two figures, so the pill is no sum of its digits.
void stateLargePill(Conditions& rule, const Clue& clue) {
    const int last = static_cast<int>(clue.cells.size()) - 1;
    const Automaton::State most = Automaton::State{last} * rule.shape.size();
    rule.requireSequence(clue.cells, [&](Automaton::State number, int place, int digit) {
        number = place < *clue.value ? number * (digit > 9 ? 100 : 10) + digit : number - digit;
        return number >= 0 && number <= (place == last ? 0 : most) ? std::optional(number) : std::nullopt;
    });
}

void stateArrow(Conditions& rule, const Clue& clue, const ClueContext&) {
    if (*clue.value > 1 && rule.shape.size() > 9) {
        stateLargePill(rule, clue);
        return;
    }
    std::vector weights(clue.cells.size(), -1);
    for (int place = *clue.value - 1, worth = 1; place >= 0; --place, worth *= 10)
        weights[place] = worth;
    rule.requireSum(clue.cells, 0, weights);
}

Graphics drawArrow(const Shape& shape, const Clue& clue) {
    Graphic shaft = lineThrough(shape, arrowPath(shape, clue), midGrey, 0.05);
    shaft.type = Graphic::Type::Arrow;
    const auto heading = [](QPointF from, QPointF to) {
        return (to - from) / std::max(QLineF(from, to).length(), 1.0);
    };
    shaft.points.back() += heading(shaft.points[shaft.points.size() - 2], shaft.points.back()) * 0.15;
    shaft.points.front() += heading(shaft.points[0], shaft.points[1]) * 0.4;
    if (*clue.value > 1)
        return {shaft, lineThrough(shape, bulbOf(clue), midGrey, 0.84),
                lineThrough(shape, bulbOf(clue), white, 0.74)};
    Graphic circle = disc(centreOf(shape, clue.cells.front()), 0.8, noColour, midGrey);
    circle.width = 0.05;
    return {shaft, circle};
}

QString explainArrow(const Loss& loss) {
    const Cells shaft = shaftOf(loss.clue());
    const QString made = rangeText(sumRange(loss.layout, shaft, loss.candidates));
    if (*loss.clue().value > 1)
        return Tr::tr("The pill is read as one number, and its arrow adds up to %1.").arg(made);
    const QString bySum = explainBySum(loss);
    return loss.cell == loss.clue().cells.front() && !bySum.isEmpty()
               ? Tr::tr("The circle is %1, as that is what %2 can make.")
                     .arg(made, termsText(loss.layout.shape(), shaft))
               : bySum;
}

} // namespace

Cells arrowPath(const Shape& shape, const Clue& arrow) {
    Cells path = shaftOf(arrow);
    const auto distance = [&](int cell) {
        return QLineF(centreOf(shape, cell), centreOf(shape, path.front())).length();
    };
    path.insert(path.begin(), std::ranges::min(bulbOf(arrow), {}, distance));
    return path;
}

/// The first cells are the circle or the pill, and the value says how many.
constinit const ConstraintKind arrows{
    .id = "arrow",
    .title = Tr::noop("arrows"),
    .noun = Tr::noop("arrow"),
    .sentence = Tr::noop("The digits along an arrow add up to the number that its round end holds."),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .value = {.noun = Tr::noop("length of the pill"),
              .range =
                  [](const Shape&, const Cells& cells) {
                      return std::pair(1, std::min(3, static_cast<int>(cells.size()) - 1));
                  },
              .usual = [](const Shape&) { return 1; }},
    .refusal = refuseValueOutOfRange,
    .state = stateArrow,
    .draw = drawArrow,
    .explain = explainArrow,
    .combinations = sumCombinations,
    .random = {"arrow",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomLines(arrows, layout, solution, dice, [](const std::vector<int>& digits) {
                       return std::reduce(digits.begin(), digits.end()) <= 2 * digits.front();
                   });
               }},
};

constinit const ConstraintKind doubleArrows{
    .id = "double-arrow",
    .title = Tr::noop("double arrows"),
    .noun = Tr::noop("double arrow"),
    .sentence = Tr::noop("The digits along a double arrow add up to the sum of its two circles."),
    .gesture = Gesture::Path,
    .leastCells = 3,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireEqualSums({clue.cells.front(), clue.cells.back()}, innerCells(clue));
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return lineWithEnds(shape, clue.cells, 0xFFD88AB4, 0.08, disc({}, 0.82, 0xFFF2F2F2, 0xFFC54B8B));
    },
    .letter = 'D',
    .explain = explainBySum,
    .combinations = sumCombinations,
};

} // namespace puzzlebench::sudoku
