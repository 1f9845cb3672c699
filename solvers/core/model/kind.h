#pragma once

#include "solvers/core/model/batch_solver.h"
#include "solvers/core/model/column.h"
#include "solvers/core/model/command.h"
#include "solvers/core/model/format.h"
#include "solvers/core/model/generator.h"
#include "solvers/core/model/method.h"
#include "solvers/core/model/problem.h"

#include <memory>

namespace puzzlebench {

using PuzzlePtr = std::shared_ptr<const Puzzle>;

/// All that the shared parts know about one kind of puzzle.
struct Kind {
    QString id;
    QString title;
    QString heading;
    QString rules;
    /// Stands above the answer, as in "Placements".
    QString answerLabel;
    /// What `list` gives, as in "Pictures". Empty where `list` and `count` are wrong calls.
    QString listLabel;

    std::vector<Field> fields;
    /// The first that is watchable is the textbook method.
    std::vector<Method> methods;
    /// Methods that seek the best board rather than the answer, and report it by Monitor::score.
    std::vector<Method> optimisers;
    std::vector<Format> formats;
    /// Empty where the kind cannot be set as homework.
    Problem problem;

    std::function<PuzzlePtr(const Fields&)> build;
    /// Applies a change from the form where other fields must follow, as the tiles follow the board's
    /// size. `fields` starts as those of `before`; without this, the named field is simply set.
    std::function<void(const Puzzle& before, const QString& name, const QJsonValue& value,
                       QJsonObject& fields)>
        edit;
    /// The fields of a random instance with about `size` cells, values or members, in which every field but
    /// the player's varies. They need not be valid, since randomPuzzle draws again.
    std::function<QJsonObject(int size, Dice&)> random;
    /// Changes that make the puzzle smaller, beyond those that `shrink` works out from the fields'
    /// descriptions.
    std::function<std::vector<QJsonObject>(const Puzzle&)> simplify;
    /// Empty where the kind makes no new puzzles.
    Generator generate;
    BatchSolver batch;
    /// Commands of the command line that only this kind has.
    std::vector<Command> commands;
    std::vector<Column> columns;

    /// The answer is not a count or a value but one solution, and whether it is the only one, so a run ends
    /// at the second.
    bool answerIsSolution = false;
    /// Where solutions can be counted by size: the field that asks for one size.
    QString sizeField;
    /// What `list` gives are the steps of one solution, so a solved board begins before the first.
    bool listsSteps = false;

    bool lists() const { return !listLabel.isEmpty(); }
    bool countsBySize() const { return !sizeField.isEmpty(); }
    bool isPlayable() const;
    const Field& field(const QString& name) const;
    /// Throws a UsageError that names the methods there are.
    const Method& method(const QString& name) const;
    const Method& textbookMethod() const;
};

using Catalogue = std::vector<const Kind*>;

/// Null where there is none.
const Kind* findKind(const Catalogue& catalogue, const QString& id);
/// Throws a UsageError that names the puzzles there are.
const Kind& kindNamed(const Catalogue& catalogue, const QString& id);
QStringList idsOf(const Catalogue& catalogue);

/// For Kind::build.
template <class Concrete>
PuzzlePtr builds(const Fields& fields) {
    return std::make_shared<const Concrete>(fields);
}

/// Throws an InputError with the field and the cause.
PuzzlePtr validate(Draft draft);
/// The same for what a reader gave, with the line. `overrides` replace fields first.
PuzzlePtr validate(const Entry& entry, const QJsonObject& overrides = {});

} // namespace puzzlebench
