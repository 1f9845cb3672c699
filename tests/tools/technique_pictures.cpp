// Draws the manual's picture for each family of Sudoku techniques into a folder, and prints the words of its
// step.

#include "solvers/core/solve.h"
#include "solvers/puzzles/sudoku/logic/families.h"
#include "solvers/puzzles/sudoku/logic/hint.h"
#include "solvers/puzzles/sudoku/logic/wording.h"
#include "solvers/puzzles/sudoku/play/practice.h"
#include "ui/puzzles/sudoku/coach/step_view.h"

#include <QGuiApplication>
#include <QImage>
#include <QTextStream>

using namespace puzzlebench;
using namespace sudoku;

namespace {

QString drawExample(logic::Technique technique, const QString& folder) {
    constexpr int side = 460;
    QJsonObject settings{{"technique", logic::infoOf(technique).id}};
    if (technique == logic::Technique::RuleOf45)
        settings.insert("random", "killer");
    RunControl control({.threads = 1}, {}, 1);
    const PuzzlePtr puzzle = validate(kind().generate.make({{&kind()}, settings}, control).front());
    const Exercise exercise = makeExercise(static_cast<const Sudoku&>(*puzzle), technique, control).value();
    const Sudoku& sudoku = *exercise.puzzle;
    const logic::Position position =
        logic::positionOf(sudoku, sudoku.play().entries, Attempt(sudoku, true).candidates(), true);

    QImage picture(side, side, QImage::Format_RGB32);
    picture.fill(Theme::light().paper);
    QPainter device(&picture);
    paintInto(device, picture.rect(), SudokuPainter(exercise.puzzle),
              sceneOfStep(sudoku, position, &exercise.steps.front()), Theme::light());
    device.end();
    const QString family = logic::familyOf(technique).id;
    picture.save(folder + "/technique-" + family + ".png");
    return family + ": " + logic::word(sudoku, exercise.steps.front()).explanation;
}

} // namespace

int main(int count, char** arguments) try {
    using enum logic::Technique;
    const QGuiApplication application(count, arguments);
    for (const logic::Technique technique :
         {HiddenSingle, Pointing, NakedTriple, RuleOf45, Swordfish, Skyscraper, XYWing, UniqueRectangle1,
          AlternatingChain, AlsXYWing, CellForcingChain, Exocet})
        QTextStream(stdout) << drawExample(technique, QGuiApplication::arguments().value(1, ".")) << '\n';
} catch (const std::exception& error) {
    QTextStream(stderr) << error.what() << '\n';
    return 1;
}
