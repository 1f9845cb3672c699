#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

namespace puzzlebench::sudoku {
namespace {

void stateQuadruple(Conditions& rule, const Clue& clue, const ClueContext&) {
    // The state has a bit for each listed digit that has been met.
    const int listed = static_cast<int>(clue.numbers.size());
    rule.requireSequence(clue.cells, [&](Automaton::State met, int place, int digit) {
        for (int at = 0; at < listed; ++at)
            if (clue.numbers[at] == digit && !(met >> at & 1)) {
                met |= 1 << at;
                break;
            }
        return listed - countOf(static_cast<Digits>(met)) <= 3 - place ? std::optional(met) : std::nullopt;
    });
}

Graphics drawQuadruple(const Shape& shape, const Clue& clue) {
    const QPointF corner = centreOf(shape, clue.cells);
    Graphics graphics{disc(corner, 0.56, white, black)};
    QStringList digits;
    for (const int digit : clue.numbers)
        digits.append(QString::number(digit));
    const QPointF lineHeight(0, digits.size() > 2 ? 0.1 : 0);
    graphics.push_back(lettering(corner - lineHeight, digits.mid(0, 2).join(' '), 0.2));
    graphics.push_back(lettering(corner + lineHeight, digits.mid(2).join(' '), 0.2));
    return graphics;
}

} // namespace

constinit const ConstraintKind quadruples{
    .id = "quadruple",
    .title = Tr::noop("quadruples"),
    .noun = Tr::noop("quadruple"),
    .sentence = Tr::noop("The digits in a circle on a corner all stand in the four cells around it."),
    .gesture = Gesture::Corner,
    .numbers = ConstraintKind::Numbers::SomeDigits,
    .state = stateQuadruple,
    .draw = drawQuadruple,
    .explain = [](const Loss& loss) -> QString {
        return Tr::tr("The four cells must hold %1, and that needs %2.")
            .arg(sumText(loss.clue().numbers).replace(" + ", ", "), cellText(loss, loss.cell));
    },
};

} // namespace puzzlebench::sudoku
