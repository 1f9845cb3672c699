#include "solvers/puzzles/sudoku/constraints/kinds.h"
#include "solvers/puzzles/sudoku/constraints/pictures.h"
#include "solvers/puzzles/sudoku/constraints/random_clues.h"
#include "solvers/puzzles/sudoku/constraints/reasons.h"

#include <algorithm>

namespace puzzlebench::sudoku {
namespace {

std::vector<Digits> runsOf(const Shape& shape, const Clue& clue) {
    const int length = static_cast<int>(withoutRepeats(clue.cells).size());
    std::vector<Digits> runs;
    for (int first = 1; first + length - 1 <= shape.size(); ++first)
        runs.push_back(digitsFromTo(first, first + length - 1));
    return runs;
}

QStringList runsLeft(const Layout& layout, const Constraint& line, const Candidates& candidates, int most) {
    QStringList texts;
    for (const Digits run : runsOf(layout.shape(), line.clue())) {
        Candidates left = candidates;
        if (Narrower narrower(left);
            texts.size() < most && SetCondition{line.cells(), {run}}.narrow(narrower))
            texts.append(rangeText({lowest(run), highest(run)}));
    }
    return texts;
}

} // namespace

constinit const ConstraintKind renbanLines{
    .id = "renban",
    .title = Tr::noop("renban lines"),
    .noun = Tr::noop("renban line"),
    .sentence = Tr::noop("A renban line holds a run of consecutive digits, in any order."),
    .synonyms = Tr::noop("purple pink"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .state = [](Conditions& rule, const Clue& clue,
                const ClueContext&) { rule.requireOneOf(clue.cells, runsOf(rule.shape, clue)); },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {lineThrough(shape, clue.cells, 0xFFF5A3F5, 0.2)};
    },
    .letter = 'R',
    .explain = [](const Loss& loss) -> QString {
        const QStringList runs = runsLeft(loss.layout, loss.constraint, loss.candidates, Shape::largestSize);
        return Tr::
            tr("With its candidates, the line can only hold the run %1, and each digit of it needs a cell.")
                .arg(runs.join(Tr::tr(" or ")));
    },
    .combinations = runsLeft,
    .random = {"renban",
               [](const Layout& layout, const Solution& solution, Dice& dice) {
                   return randomLines(renbanLines, layout, solution, dice,
                                      [](const std::vector<int>& digits) {
                                          const auto [low, high] = std::ranges::minmax(digits);
                                          return high - low <= std::ssize(digits) &&
                                                 std::ranges::count(digits, digits.back()) == 1;
                                      });
               }},
};

constinit const ConstraintKind nabnerLines{
    .id = "nabner",
    .title = Tr::noop("nabner lines"),
    .noun = Tr::noop("nabner line"),
    .sentence = Tr::noop("No two digits anywhere on a nabner line are equal or consecutive."),
    .synonyms = Tr::noop("yellow gold"),
    .gesture = Gesture::Path,
    .leastCells = 2,
    .refusal = refuseTooManyCells,
    .state =
        [](Conditions& rule, const Clue& clue, const ClueContext&) {
            rule.requireAmong(clue.cells, [](int one, int other) { return std::abs(one - other) > 1; });
        },
    .draw = [](const Shape& shape, const Clue& clue) -> Graphics {
        return {lineThrough(shape, clue.cells, 0xFFD9D892, 0.2)};
    },
    .letter = 'N',
    .explain = [](const Loss& loss) -> QString {
        return explainByPartner(loss, Tr::tr("%1 and %2 differ by at least 2"));
    },
};

} // namespace puzzlebench::sudoku
