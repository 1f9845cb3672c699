#pragma once

#include "solvers/core/base/text.h"
#include "solvers/core/run/request.h"

#include <QCommandLineOption>

namespace puzzlebench {

/// The options of `puzzlebench`. The command line knows them too, since it completes them in the shells.
inline QList<QCommandLineOption> windowOptions() {
    return {{"export",
             Tr::tr("Solve, write OUT by its extension (png, svg, pdf, txt, csv, json; gif for the run), and "
                    "exit."),
             "OUT"},
            {"puzzle", Tr::tr("What the input is, or the tab to open on."), "ID"},
            {"method", Tr::tr("For --export. A GIF shows the textbook method unless this one takes steps."),
             "NAME", automaticMethod},
            {"limit", Tr::tr("For --export: write only the first N solutions."), "N"},
            {"classic", Tr::tr("For --export: the puzzle's classic instance, instead of input.")}};
}

} // namespace puzzlebench
