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

    struct Option {
        QString name;
        QString help;
        /// What the help calls its value; empty for a flag.
        QString value;
    };

    QString name;
    QString help;
    /// It gets the options that were given, by their names: their text, or true for a flag.
    std::function<Result(const Puzzle&, const QJsonObject& options, RunControl&)> run;
    /// It prints several lines for a puzzle, so an empty line follows each puzzle of a file that has many.
    bool printsParagraphs = false;
    /// It rolls the run's dice, so it takes `--seed`.
    bool usesChance = false;
    std::vector<Option> options;
};

} // namespace puzzlebench
