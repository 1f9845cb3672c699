#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

Graphics thermometerPicture(const Shape& shape, const Clue& clue, Colour colour) {
    return {lineThrough(shape, clue.cells, colour, 0.3),
            disc(centreOf(shape, clue.cells.front()), 0.8, colour)};
}

/// The cell that holds this one down the most (`side` is 1), or up (-1), and the limit that it sets.
std::pair<int, int> tightestBound(const Loss& loss, int place, int side, int rise) {
    const Cells& path = loss.clue().cells;
    std::pair<int, int> bound{place, side > 0 ? loss.layout.shape().size() : 1};
    for (int other = place + side; other >= 0 && other < std::ssize(path); other += side) {
        const Digits digits = loss.candidates[path[other]];
        const int limit = (side > 0 ? highest(digits) : lowest(digits)) - (other - place) * rise;
        if (limit * side <= bound.second * side)
            bound = {other, limit};
    }
    return bound;
}

QString explainThermometer(const Loss& loss, int rise) {
    const Cells& path = loss.clue().cells;
    const auto place = static_cast<int>(std::ranges::find(path, loss.cell) - path.begin());
    const auto [above, most] = tightestBound(loss, place, 1, rise);
    const auto [below, least] = tightestBound(loss, place, -1, rise);
    QStringList limits;
    if (lowest(loss.digits) < least) {
        const int digit = lowest(loss.candidates[path[below]]);
        limits.append(digit == 1
                          ? Tr::tr("at least %1, as %Ln cells come before it", nullptr, place).arg(least)
                          : Tr::tr("at least %1, as %2, nearer the bulb, is at least %3")
                                .arg(least)
                                .arg(cellText(loss, path[below]))
                                .arg(digit));
    }
    if (highest(loss.digits) > most) {
        const int digit = highest(loss.candidates[path[above]]);
        limits.append(digit == loss.layout.shape().size()
                          ? Tr::tr("at most %1, as %Ln cells follow it", nullptr, above - place).arg(most)
                          : Tr::tr("at most %1, as %2, nearer the tip, is at most %3")
                                .arg(most)
                                .arg(cellText(loss, path[above]))
                                .arg(digit));
    }
    const QString subject = place == 0 ? Tr::tr("The bulb") : cellText(loss, loss.cell);
    return limits.isEmpty() ? QString() : Tr::tr("%1 is %2.").arg(subject, limits.join(Tr::tr(", and ")));
}

} // namespace

constinit const ConstraintKind thermometers{
    .id = "thermometer",
    .title = Tr::noop("thermometers"),
    .noun = Tr::noop("thermometer"),
    .sentence = Tr::noop("Along a thermometer, the digits rise from the bulb."),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireDifferent(clue.cells);
            rule.requireAlong(clue.cells, std::less());
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return thermometerPicture(shape, clue, lightGrey);
    },
    .explain = [](const Loss& loss) -> QString { return explainThermometer(loss, 1); },
    .random = {"thermo",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomLines(
                       thermometers, layout, solution, dice, [](const std::vector<int>& digits) {
                           return std::ranges::adjacent_find(digits, std::greater_equal()) == digits.end();
                       });
               }},
};

constinit const ConstraintKind slowThermometers{
    .id = "slow-thermometer",
    .title = Tr::noop("slow thermometers"),
    .noun = Tr::noop("slow thermometer"),
    .sentence = Tr::noop("Along a slow thermometer, the digits never fall from the bulb on."),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireAlong(clue.cells, std::less_equal()); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return thermometerPicture(shape, clue, 0xFFA9C4F5);
    },
    .letter = 'S',
    .explain = [](const Loss& loss) -> QString { return explainThermometer(loss, 0); },
};

} // namespace puzzlebench::sudoku
