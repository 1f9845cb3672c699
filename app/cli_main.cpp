#include "app/cli/command_line.h"
#include "app/cli/exit_status.h"
#include "solvers/core/base/platform/platform.h"

#include <QCoreApplication>

#include <clocale>
#include <iostream>

int main(int argc, char** argv) {
    using namespace puzzlebench;
    platform::prepareForMemoryLimits(cli::OutOfBudget);
    platform::prepareStandardStreams();
    int noArguments = 1; // they are all for this program, and none for Qt
    const QCoreApplication application(noArguments, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just taken the user's, under which 0.5 may be no number
    cli::Console console(platform::writeOutput, std::cerr,
                         {platform::outputIsTerminal(), platform::errorIsTerminal()});
    return cli::run({argv + 1, argv + argc}, console);
}
