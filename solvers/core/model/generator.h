#pragma once

#include "solvers/core/model/draft.h"
#include "solvers/core/run/run_control.h"

namespace puzzlebench {

/// What a new puzzle is to be like.
struct GeneratorOptions {
    /// The fields that were asked for, not yet validated.
    Draft draft;
    /// Those of Generator::settings that were given, as text.
    QJsonObject settings;
};

/// How a kind makes new puzzles.
struct Generator {
    struct Setting {
        QString name;
        QString help;
    };

    /// Choices that are no fields of the puzzle. Each is an option of the command `generate`.
    std::vector<Setting> settings;
    /// The form that the command prints.
    QString format = "puzzle";
    /// One puzzle, or more where several come as cheaply. They depend on the options and the run's dice
    /// alone. It throws an InputError for options that cannot be met, and Stopped where it gives up.
    std::function<std::vector<Draft>(const GeneratorOptions&, RunControl&)> make;

    explicit operator bool() const { return static_cast<bool>(make); }
};

} // namespace puzzlebench
