#pragma once

#include "solvers/core/run/run_control.h"

#include <QJsonObject>
#include <QStringList>

namespace puzzlebench {

class Puzzle;

/// A command of the command line that a kind brings along. It answers each puzzle of the input by itself.
struct Command {
    struct Result {
        QStringList lines;
        /// What `--json` prints, apart from `puzzle` and `stats`.
        QJsonObject json;
        /// For standard error.
        QString message;
    };

    QString name;
    QString help;
    std::function<Result(const Puzzle&, RunControl&)> run;
    /// It prints several lines for a puzzle, so an empty line follows each puzzle of a file that has many.
    bool printsParagraphs = false;
    /// It rolls the run's dice, so it takes `--seed`.
    bool usesChance = false;
};

} // namespace puzzlebench
