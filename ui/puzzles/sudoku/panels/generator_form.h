#pragma once

#include "solvers/puzzles/sudoku/constraints/registry.h"
#include "solvers/puzzles/sudoku/model/puzzle.h"

#include <QWidget>

#include <deque>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace puzzlebench::sudoku {

struct SeededOptions {
    GeneratorOptions options;
    std::uint64_t seed = 0;
};

/// The puzzles that `generate` prints for the same options, one at a time.
class PuzzleSequence {
public:
    explicit PuzzleSequence(const SeededOptions& seeded) : options_(seeded.options), seed_(seeded.seed) {}
    /// Every call must bring the same control.
    PuzzlePtr next(RunControl& control);

private:
    GeneratorOptions options_;
    std::optional<std::uint64_t> seed_; ///< until the first puzzle is asked for
    std::deque<Draft> made_;
};

/// What new puzzles are to be like. It starts from the open puzzle's size and rules, and the last choices.
class GeneratorForm : public QWidget {
public:
    explicit GeneratorForm(std::shared_ptr<const Sudoku> open);

    /// The fields of a puzzle with the chosen size and rules, and no givens.
    QJsonObject emptyGrid() const;
    /// Without it, whoever takes the options sets the level.
    void offerLevel(bool offered);
    /// Empty where something is wrong, which the form then says.
    std::optional<SeededOptions> takeOptions();

private:
    static void addTechniquesByFamily(QComboBox& list);
    QComboBox* makeSizeList() const;
    QWidget* makeRuleSwitches();
    QWidget* makeClueSwitches();
    void followSize();
    void describeChoice();
    QJsonObject fields() const;

    std::shared_ptr<const Sudoku> open_;
    QComboBox* size_;
    std::vector<std::pair<const ConstraintKind*, QCheckBox*>> switches_;
    /// For the regions and the cages.
    std::vector<std::pair<const ConstraintKind*, QComboBox*>> drawings_;
    /// For the other values of the setting `random`.
    QMap<QString, QCheckBox*> newClues_;
    QComboBox* level_;
    QComboBox* technique_;
    QComboBox* symmetry_;
    QLineEdit* seed_;
    QLabel* note_;
};

QComboBox* makeList(const QString& name, const QStringList& labels);
QFormLayout* makeFormLayout(QWidget* box);

} // namespace puzzlebench::sudoku
