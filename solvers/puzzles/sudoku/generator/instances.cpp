#include "solvers/puzzles/sudoku/generator/instances.h"

#include "solvers/core/instances.h"
#include "solvers/puzzles/sudoku/constraints/rule_fields.h"
#include "solvers/puzzles/sudoku/generator/digging.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

namespace puzzlebench::sudoku {
namespace {

/// Of the largest grid that has no more cells, with boxes of either direction.
Shape randomShape(int cells, Dice& dice) {
    Shape shape{2, 2};
    for (int size = shape.size(); size * size <= cells && size <= Shape::largestSize; ++size)
        shape = Shape::forSize(size).value_or(shape);
    return dice.roll(4) == 0 ? Shape{shape.boxColumns, shape.boxRows} : shape;
}

} // namespace

QJsonObject randomFields(int size, Dice& dice) {
    const Shape shape = randomShape(size, dice);
    const auto rarely = [&] { return dice.roll(5) == 0; };
    QJsonObject fields{
        {"box", QJsonArray{shape.boxRows, shape.boxColumns}},
        {"grid", QJsonArray::fromStringList(QStringList(shape.size(), QString(shape.size(), '.')))}};
    if (rarely() && shape.size() <= 9) // a larger grid with such a rule is slow to fill
        fields.insert("rules",
                      QJsonArray{switchKinds()[dice.roll(static_cast<int>(switchKinds().size()))]->id});
    if (rarely())
        fields.insert("alphabet", QStringView(dice.roll(2) == 0 ? u"0123456789ABCDEFGHIJKLMNO"
                                                                : u"ZYWVUTSRQPONMLKJIHGFEDCBA")
                                      .first(shape.size())
                                      .toString());
    try {
        const Sudoku blank(Fields({&kind(), fields}));
        RunControl control;
        const Solution solution = randomSolution(blank.layout(), dice, control);
        Clues clues = blank.layout().clues();
        for (const ConstraintKind* drawn : drawnKinds())
            if (drawn->random.draw && rarely() && (drawn->gesture != Gesture::Side || shape.size() <= 9))
                std::ranges::move(drawn->random.draw(blank.layout(), solution, dice),
                                  std::back_inserter(clues));
        const QJsonObject rules = writeClues(shape, clues);
        for (const QString& name : rules.keys())
            fields.insert(name, rules[name]);
        std::vector<int> givens = solution;
        Candidates marks(shape.cells(), shape.allDigits());
        const int percentGiven = randomBetween(30, 60, dice);
        for (int cell = 0; cell < shape.cells(); ++cell) {
            givens[cell] = dice.roll(100) < percentGiven ? solution[cell] : 0;
            marks[cell] = (marks[cell] & ~only(randomBetween(1, shape.size(), dice))) | only(solution[cell]);
        }
        fields.insert("grid", blank.toRows(givens));
        if (rarely())
            fields.insert("candidates", blank.setsToRows(marks));
    } catch (const InputError&) {
        return fields; // a rule that allows no grid is an instance too
    }
    return fields;
}

std::vector<QJsonObject> smallerInstances(const Puzzle& puzzle) {
    const auto& sudoku = static_cast<const Sudoku&>(puzzle);
    std::vector<QJsonObject> smaller;
    for (const auto& [from, to] : stretchesOf(sudoku.shape().cells())) {
        std::vector<int> givens = sudoku.givens();
        std::fill(givens.begin() + from, givens.begin() + to, 0);
        smaller.push_back({{"grid", sudoku.toRows(givens)}});
    }
    return smaller;
}

} // namespace puzzlebench::sudoku
